"""Prints a game's table of docs/course.md."""

import argparse
from collections.abc import Iterator
from statistics import fmean

from ai.course import study
from ai.course.study import EXPERT, MIDDLE, SUBJECTS, Worth


def _share(kept: list[bool]) -> str:
    return f"{fmean(kept):.0%} of {len(kept)}" if kept else "never met"


def _worth(worth: Worth) -> str:
    return f"{worth.wins:.1f} ({worth.low:.1f} to {worth.high:.1f})"


def table(game: str, games: int, deals: int, seed: int) -> Iterator[list[str]]:
    watched = {rung: study.watch(game, rung, games, seed) for rung in MIDDLE}
    middle = [each for rung in MIDDLE for each in watched[rung]]
    watched[EXPERT] = study.watch(game, EXPERT, games // 2, seed)
    yield ["habit", *(f"rung {rung}" for rung in MIDDLE), "expert", "worth"]
    yield ["---"] * (len(watched) + 2)
    for habit in SUBJECTS[game].HABITS:
        if game == "skipbo":
            worth = _worth(study.priced(middle, habit))
        elif study.is_the_experts(habit, watched[EXPERT], middle):
            worth = _worth(study.played_out(habit, deals, seed))
        else:
            worth = "not the expert's"
        shares = (_share(study.kept(each, habit)) for each in watched.values())
        yield [f"`{habit}`", *shares, worth]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.course", description=__doc__)
    parser.add_argument("game", choices=SUBJECTS)
    parser.add_argument("--games", type=int, default=60, help="watched of each middle rung")
    parser.add_argument("--deals", type=int, default=200, help="played out for a habit of stopgo")
    parser.add_argument("--seed", type=int, default=2026)
    given = parser.parse_args()
    if given.games < 2 or given.deals < 1:
        parser.error("it takes at least 2 games and 1 deal")
    for row in table(given.game, given.games, given.deals, given.seed):
        print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
