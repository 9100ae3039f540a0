"""Who wins the family cup in made-up months, beside two simpler rules."""

import argparse
from collections import Counter
from random import Random
from typing import NamedTuple

from game.match.facts import RoundFacts
from game.match.record import Player
from game.progress.cup import champions, months_of
from game.storage.summary import Summary
from tests.fixtures.clock import START

NAMES = "ABCD"


class Habit(NamedTuple):
    """Of the first of four people. The others are as these defaults."""

    keenness: float = 0.5
    """The chance of joining a round."""
    speed: float = 1
    stock: int = 20
    stops: str = ""
    """After a "lucky" first round that is won, or when "ahead" after five or more."""


HABITS = {
    "like the others": Habit(),
    "plays every round": Habit(keenness=1),
    "plays a third as often": Habit(keenness=0.15),
    "stops after a lucky first win": Habit(stops="lucky"),
    "stops when ahead": Habit(stops="ahead"),
    "a child, with a head start": Habit(speed=0.6, stock=12),
    "a child, without": Habit(speed=0.6),
    "better": Habit(speed=1.15),
    "better, and plays every round": Habit(keenness=1, speed=1.15),
    "better, a third as often": Habit(keenness=0.15, speed=1.15),
}


def who(player):
    return None if player.level or player.profile == "guest" else player.name


def summary(players, left, when=START, **facts):
    """Of one round, which those with no cards left have won."""
    winners = tuple(seat for seat, cards in enumerate(left) if not cards)
    played = RoundFacts(bool(winners), True, winners, left=left, ended=when.timestamp(), **facts)
    time = when.isoformat()
    return Summary("", "skipbo", players, left, winners, 1, False, time, False, facts=(played,))


def _round(table, dice):
    times = [each.stock / each.speed * dice.lognormvariate(0, 0.3) for each in table.values()]
    left = (
        max(round(each.stock * (1 - min(times) / time)), time > min(times))
        for each, time in zip(table.values(), times, strict=True)
    )
    return summary(tuple(map(Player, table)), tuple(map(int, left)))


def month(habit, dice, rounds):
    family, games = dict.fromkeys(NAMES, Habit()) | {"A": habit}, []
    while len(games) < rounds:
        table = {name: each for name, each in family.items() if dice.random() < each.keenness}
        if len(table) > 1:
            games.append(_round(table, dice))
            if "A" in table and _stops(habit, games):
                del family["A"]
    return games


def _stops(habit, games):
    own = [each for each in games if each.players[0].name == "A"]
    if habit.stops == "ahead":
        return len(own) >= 5 and by_the_cup(games) == ["A"]
    return habit.stops == "lucky" and own[0].winners == (0,)


def by_the_cup(games):
    (ranks,) = months_of(games, who).values()
    return champions(ranks)


def _best(games, merit):
    won = Counter(each.players[each.winners[0]].name for each in games)
    played = Counter(player.name for each in games for player in each.players)
    merits = {name: merit(won[name], played[name]) for name in played}
    return [name for name in merits if merits[name] == max(merits.values())]


def by_wins(games):
    return _best(games, lambda won, played: won)


def by_share_won(games):
    return _best(games, lambda won, played: won / played)


def cups_won(habit, months, rounds=24, rules=(by_the_cup, by_wins, by_share_won)):
    """The first person's share of the cups under each rule. A fair one is a quarter."""
    played = [month(habit, Random(seed), rounds) for seed in range(months)]
    winners = (map(rule, played) for rule in rules)
    return [sum(("A" in names) / len(names) for names in each) / months for each in winners]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--months", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=24, help="in each month")
    args = parser.parse_args()
    print(f"{'':32}{'the cup':>12}{'most wins':>12}{'share won':>12}")
    for name, habit in HABITS.items():
        shares = cups_won(habit, args.months, args.rounds)
        print(f"{name:32}" + "".join(f"{each:12.0%}" for each in shares))


if __name__ == "__main__":
    main()
