"""Prints how often the levels keep each habit of a game, and what it is worth."""

import argparse
from collections.abc import Iterator
from statistics import fmean

from ai.habits import study
from ai.habits.study import EXPERT, MIDDLE, Worth
from ai.registry import games_with, load


def _share(kept: list[bool]) -> str:
    return f"{fmean(kept):.0%} of {len(kept)}" if kept else "never met"


def _worth(worth: Worth) -> str:
    return f"{worth.wins:.1f} ({worth.low:.1f} to {worth.high:.1f})"


def table(game: str, games: int, deals: int, seed: int) -> Iterator[list[str]]:
    watched = {number: study.watch(game, number, games, seed) for number in MIDDLE}
    middle = [each for number in MIDDLE for each in watched[number]]
    watched[EXPERT] = study.watch(game, EXPERT, games // 2, seed)
    yield ["habit", *(f"level {number}" for number in MIDDLE), "expert", "worth"]
    yield ["---"] * (len(watched) + 2)
    habits = load(game, "habits")
    for habit in habits.HABITS:
        if not hasattr(habits, "player"):
            worth = _worth(study.priced(middle, habit))
        elif study.is_the_experts(habit, watched[EXPERT], middle):
            worth = _worth(study.played_out(game, habit, deals, seed))
        else:
            worth = "not the expert's"
        shares = (_share(study.kept(each, habit)) for each in watched.values())
        yield [f"`{habit}`", *shares, worth]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.habits", description=__doc__)
    parser.add_argument("game", choices=games_with("habits"))
    parser.add_argument("--games", type=int, default=60, help="watched of each middle level")
    parser.add_argument("--deals", type=int, default=200, help="for a habit that is played out")
    parser.add_argument("--seed", type=int, default=2026)
    given = parser.parse_args()
    if given.games < 2 or given.deals < 1:
        parser.error("it takes at least 2 games and 1 deal")
    for row in table(given.game, given.games, given.deals, given.seed):
        print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
