"""A seat's round in one line, to stand under the player's name."""

from game.rules.phrase import Phrase

NOTABLE_LUCK = 0.15
COSTLY = 0.25
"""Both in shares of a win."""

_CLEAN = (
    Phrase("No clear mistake, but the cards were unkind"),
    Phrase("No clear mistake, with ordinary cards"),
    Phrase("No clear mistake, and the cards were kind"),
)
_SLIPS = (
    Phrase("Gave a little away, and the cards were unkind"),
    Phrase("Gave a little away, with ordinary cards"),
    Phrase("Gave a little away, but the cards were kind"),
)
_COSTLY = (
    Phrase("Costly choices, and the cards were unkind too"),
    Phrase("Costly choices, with ordinary cards"),
    Phrase("Costly choices, though the cards were kind"),
)


def verdict(luck: float, given_away: float, decisions: int, erred: bool) -> Phrase:
    if not decisions:
        return Phrase("No choice to make so far")
    by_luck = _CLEAN if not erred else _SLIPS if given_away < COSTLY else _COSTLY
    return by_luck[1 + (luck >= NOTABLE_LUCK) - (luck <= -NOTABLE_LUCK)]
