"""The badges, and what earns each. Every one is earned by finishing a round, and stays earned."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.match.levels import LADDER
from game.progress.parts import Part, Who, parts_of
from game.progress.protocol import PROGRESS, Badge, Career
from game.rules.phrase import Phrase
from game.storage.summary import Summary


def _beat_the_best(part: Part, _: Career) -> bool:
    facts, players = part.facts, part.summary.players
    may_be_uneven = PROGRESS[part.summary.game].handicap is not None
    return part.won and any(
        players[other].level == LADDER[-1]
        and other not in facts.winners
        and not (may_be_uneven and facts.began[part.seat] < facts.began[other])
        for other in part.opponents
    )


def _caught_up_in_this_game(part: Part, career: Career) -> bool:
    own = part.summary.game
    return part.won and any(n >= career.wins[own] for game, n in career.wins.items() if game != own)


_FOR_ANY_GAME = (
    Badge(
        1,
        "sprout",
        Phrase("Seedling"),
        Phrase("Play a round to its end."),
        Phrase("Played a round to its end"),
        lambda p, c: True,
        more=(30, 100),
    ),
    Badge(
        2,
        "train",
        Phrase("Little train"),
        Phrase("Play 3 cards in one turn."),
        Phrase("Played 3 cards in one turn"),
        lambda p, c: p.facts.longest_run[p.seat] >= 3,
        more=(12, 60),
    ),
    Badge(
        3,
        "cake",
        Phrase("Tall cake"),
        Phrase("Finish a pile with its 12."),
        Phrase("Finished a pile with its 12"),
        lambda p, c: p.facts.piles[p.seat],
        more=(15, 50),
    ),
    Badge(
        7,
        "cup",
        Phrase("First win"),
        Phrase("Win a round."),
        Phrase("Won a round"),
        lambda p, c: p.won,
        more=(10, 40),
    ),
    Badge(
        8,
        "house",
        Phrase("Full house"),
        Phrase("Play a round with at least two other people."),
        Phrase("Played a round with at least two other people"),
        lambda p, c: sum(not player.level for player in p.summary.players) >= 3,
        more=(5, 25),
    ),
    Badge(
        10,
        "sun",
        Phrase("Sunshine"),
        Phrase("Play a deal of the day to its end."),
        Phrase("Played a deal of the day to its end"),
        lambda p, c: p.summary.daily,
        more=(5, 20),
    ),
    Badge(
        11,
        "snail",
        Phrase("Keep going"),
        Phrase("Play again after losing 3 rounds in a row."),
        Phrase("Played on after losing 3 rounds in a row"),
        lambda p, c: c.losses_before and c.losses_before % 3 == 0,
    ),
    Badge(
        12,
        "butterfly",
        Phrase("Butterfly"),
        Phrase("Win a round of each of the two games."),
        Phrase("Won a round of each of the two games"),
        _caught_up_in_this_game,
        more=(5, 15),
    ),
    Badge(
        13,
        "bee",
        Phrase("Busy bee"),
        Phrase("Play 1000 cards altogether."),
        Phrase("Played 1000 cards"),
        lambda p, c: c.cards % 1000 < p.facts.laid[p.seat],
        more=(2, 5),
    ),
    Badge(
        14,
        "mouse",
        Phrase("By a whisker"),
        Phrase("Win a round by just one card."),
        Phrase("Won a round by just one card"),
        lambda p, c: p.lead == 1,
    ),
    Badge(
        15,
        "hat",
        Phrase("Hat trick"),
        Phrase("Win 3 rounds in a row."),
        Phrase("Won 3 rounds in a row"),
        lambda p, c: p.won and c.wins_in_a_row % 3 == 0,
    ),
    Badge(
        20,
        "rocket",
        Phrase("Rocket"),
        Phrase("Win a round after being 6 cards behind."),
        Phrase("Won a round after being 6 cards behind"),
        lambda p, c: p.facts.comeback[p.seat] >= 6,
        unaided=True,
    ),
    Badge(
        21,
        "mountain",
        Phrase("On the summit"),
        Phrase("Beat Alma with no head start."),
        Phrase("Beat Alma with no head start"),
        _beat_the_best,
        unaided=True,
    ),
)


def all_badges() -> list[Badge]:
    own = [each._replace(game=game) for game in PROGRESS for each in PROGRESS[game].badges]
    return sorted([*_FOR_ANY_GAME, *own], key=lambda badge: badge.place)


BRONZE, SILVER, GOLD = 1, 2, 3


def times_for(badge: Badge, metal: int) -> int:
    return (1, *badge.more)[metal - BRONZE]


@dataclass
class Held:
    metal: int = 0
    times: int = 0
    rounds: list[Part] = field(default_factory=list)
    """Those that earned each metal."""

    def add(self, badge: Badge, part: Part) -> None:
        self.times += 1
        if self.metal < GOLD and self.times == times_for(badge, self.metal + 1):
            self.metal += 1
            self.rounds.append(part)


Earned = dict[str, dict[str, Held]]
"""By badge and person, in the order of earning."""


def badges_of(results: Iterable[Summary], who: Who) -> Earned:
    badges = all_badges()
    earned: Earned = {badge.name: {} for badge in badges}
    careers = defaultdict[str, Career](Career)
    for part in parts_of(results, who):
        career, facts = careers[part.person], part.facts
        if part.seat in facts.handed_over:  # a computer's feats are not theirs
            career.wins_in_a_row = 0
            continue
        career.add(part)
        unaided = part.unaided
        for badge in badges if facts.finished else ():
            if (
                badge.game in (None, part.summary.game)
                and (unaided or not badge.unaided)
                and badge.earned_by(part, career)
            ):
                if not (held := earned[badge.name].get(part.person)):
                    held = earned[badge.name][part.person] = Held()
                held.add(badge, part)
    return earned
