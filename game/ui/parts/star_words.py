"""The journey's figures, as a child would read them."""

from game.progress.journey import WINS_FOR_A_STAR
from game.progress.protocol import PROGRESS
from game.rules.phrase import Phrase

_FRACTIONS = (
    *((1, 20), (1, 10), (1, 7), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2)),
    *((3, 5), (2, 3), (3, 4), (4, 5), (9, 10)),
)
_RARELY, _NEARLY_ALWAYS = 0.03, 0.94


def feats(game: str) -> tuple[Phrase, ...]:
    """One for each star."""
    return (
        Phrase("Win without help"),
        Phrase("Win {count} rounds without help", count=WINS_FOR_A_STAR),
        Phrase("Win by {count} cards without help", count=PROGRESS[game].clear_win),
    )


def odds(chance: float) -> Phrase:
    if chance < _RARELY:
        return Phrase("A win would be a big surprise")
    if chance > _NEARLY_ALWAYS:
        return Phrase("You should win nearly every round")
    wins, rounds = min(_FRACTIONS, key=lambda each: abs(each[0] / each[1] - chance))
    return Phrase("You should win about {wins} of {rounds} rounds", wins=wins, rounds=rounds)
