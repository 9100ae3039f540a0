"""The badges, and what earns each. Every one is earned by finishing a round, and stays earned."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.match.levels import LADDER
from game.progress.parts import Part, Who, parts_of
from game.rules.phrase import Phrase
from game.storage.summary import Summary


@dataclass
class Career:
    """A person's rounds, up to and including the one in question."""

    cards: int = 0
    wins_in_a_row: int = 0
    losses_in_a_row: int = 0
    losses_before: int = 0
    """In a row, just before this round."""
    games_won: set[str] = field(default_factory=set)

    def add(self, part: Part) -> None:
        self.cards += part.facts.laid[part.seat]
        self.losses_before = self.losses_in_a_row
        self.wins_in_a_row = self.wins_in_a_row + 1 if part.won else 0
        self.losses_in_a_row = 0 if part.won else self.losses_in_a_row + 1
        if part.won:
            self.games_won.add(part.summary.game)


class Badge(NamedTuple):
    name: str
    """Also that of its picture."""
    title: Phrase
    feat: Phrase
    earned_by: Callable[[Part, Career], object]
    game: str | None = None
    """None for either."""
    unaided: bool = False
    """Whether only an unaided round earns it."""


def _lead(part: Part) -> int:
    """How many more cards the nearest opponent had left, if the round was won."""
    left = part.facts.left
    return min(left[other] for other in part.opponents) - left[part.seat] if part.won else 0


def _has_partner(part: Part) -> bool:
    return len(part.opponents) < len(part.summary.players) - 1


def _beat_the_best(part: Part, _: Career) -> bool:
    facts, players = part.facts, part.summary.players
    has_stocks = part.summary.game == "skipbo"  # a head start is a smaller stock
    return part.won and any(
        players[other].level == LADDER[-1]
        and other not in facts.winners
        and not (has_stocks and facts.began[part.seat] < facts.began[other])
        for other in part.opponents
    )


BADGES = (
    Badge("sprout", Phrase("Seedling"), Phrase("Play a round to its end."), lambda p, c: True),
    Badge(
        "train",
        Phrase("Little train"),
        Phrase("Play 3 cards in one turn."),
        lambda p, c: p.facts.longest_run[p.seat] >= 3,
    ),
    Badge(
        "cake",
        Phrase("Tall cake"),
        Phrase("Finish a pile with its 12."),
        lambda p, c: p.facts.piles[p.seat],
    ),
    Badge(
        "acorn",
        Phrase("Acorn"),
        Phrase("Play a card from your stock."),
        lambda p, c: p.facts.from_stock[p.seat],
        "skipbo",
    ),
    Badge(
        "balloon",
        Phrase("Empty hands"),
        Phrase("Play your whole hand, and get five new cards."),
        lambda p, c: p.facts.hands[p.seat],
        "skipbo",
    ),
    Badge(
        "light",
        Phrase("Red light"),
        Phrase("Stop a pile with an S."),
        lambda p, c: p.facts.stops[p.seat],
        "stopgo",
    ),
    Badge("cup", Phrase("First win"), Phrase("Win a round."), lambda p, c: p.won),
    Badge(
        "house",
        Phrase("Full house"),
        Phrase("Play a round with at least two other people."),
        lambda p, c: sum(not player.level for player in p.summary.players) >= 3,
    ),
    Badge(
        "cherries",
        Phrase("Good team"),
        Phrase("Win a round with a partner."),
        lambda p, c: p.won and _has_partner(p),
        "skipbo",
    ),
    Badge(
        "sun",
        Phrase("Sunshine"),
        Phrase("Play a deal of the day to its end."),
        lambda p, c: p.summary.daily,
    ),
    Badge(
        "snail",
        Phrase("Keep going"),
        Phrase("Play again after losing 3 rounds in a row."),
        lambda p, c: c.losses_before >= 3,
    ),
    Badge(
        "butterfly",
        Phrase("Butterfly"),
        Phrase("Win a round of each of the two games."),
        lambda p, c: len(c.games_won) >= 2,
    ),
    Badge(
        "bee",
        Phrase("Busy bee"),
        Phrase("Play 1000 cards altogether."),
        lambda p, c: c.cards >= 1000,
    ),
    Badge(
        "mouse",
        Phrase("By a whisker"),
        Phrase("Win a round by just one card."),
        lambda p, c: _lead(p) == 1,
    ),
    Badge(
        "hat",
        Phrase("Hat trick"),
        Phrase("Win 3 rounds in a row."),
        lambda p, c: c.wins_in_a_row >= 3,
    ),
    Badge(
        "fireworks",
        Phrase("Fireworks"),
        Phrase("Play 7 stock cards in one turn."),
        lambda p, c: p.facts.most_stock[p.seat] >= 7,
        "skipbo",
        unaided=True,
    ),
    Badge(
        "caterpillar",
        Phrase("Caterpillar"),
        Phrase("Play 20 cards in one turn."),
        lambda p, c: p.facts.longest_run[p.seat] >= 20,
        "skipbo",
        unaided=True,
    ),
    Badge(
        "kite",
        Phrase("High flyer"),
        Phrase("Play 7 cards in one turn."),
        lambda p, c: p.facts.longest_run[p.seat] >= 7,
        "stopgo",
        unaided=True,
    ),
    Badge(
        "whale",
        Phrase("Big splash"),
        Phrase("Win a round by 5 cards or more."),
        lambda p, c: _lead(p) >= 5,
        "stopgo",
        unaided=True,
    ),
    Badge(
        "rocket",
        Phrase("Rocket"),
        Phrase("Win a round after being 6 cards behind."),
        lambda p, c: p.facts.comeback[p.seat] >= 6,
        unaided=True,
    ),
    Badge(
        "mountain",
        Phrase("On the summit"),
        Phrase("Beat Alma with no head start."),
        _beat_the_best,
        unaided=True,
    ),
)

Earned = dict[str, dict[str, Part]]
"""By badge and person, in the order of earning: the round that first earned it."""


def badges_of(results: Iterable[Summary], who: Who) -> Earned:
    earned: Earned = {badge.name: {} for badge in BADGES}
    careers = defaultdict[str, Career](Career)
    for part in parts_of(results, who):
        career, facts = careers[part.person], part.facts
        if part.seat in facts.handed_over:  # a computer's feats are not theirs
            career.wins_in_a_row = 0
            continue
        career.add(part)
        for badge in BADGES if facts.finished else ():
            if (
                part.person not in earned[badge.name]
                and badge.game in (None, part.summary.game)
                and (part.unaided or not badge.unaided)
                and badge.earned_by(part, career)
            ):
                earned[badge.name][part.person] = part
    return earned
