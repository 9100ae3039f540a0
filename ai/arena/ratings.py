"""Fits ratings to two-seat arena results: `python -m ai.arena.ratings FILE...`.

Each file holds the output of one or more `twelves arena --json`. The scale is Elo's: a lead of 100
points wins 64% of games, and one of 400 wins ten games for each one lost.
"""

import argparse
import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from ai.arena.report import Z95, Report

ANCHOR, ANCHOR_RATING = "1", 1000
POINTS = 400 / math.log(10)
"""For each unit of log-odds."""
IMAGINED_WINS = 0.5
"""Given to both players of each pairing, so that a clean sweep still has a finite rating."""


class Rating(NamedTuple):
    player: str
    points: float
    margin: float
    """Half the 95% interval of the distance from level 1, taking the games as independent."""


def fit(reports: Sequence[Report]) -> list[Rating]:
    """The ratings under which the results are most likely, lowest first."""
    if any(len(report.players) != 2 for report in reports):
        raise ValueError("every result must be of two seats")
    if any((each.game, each.options) != (reports[0].game, reports[0].options) for each in reports):
        raise ValueError("the results are of different games or options")
    names = sorted({each.player for report in reports for each in report.players} - {ANCHOR})
    pairs = [[each.player for each in report.players] for report in reports]
    sides = np.array([[(name == a) - (name == b) for name in names] for a, b in pairs], float)
    if not names or np.linalg.matrix_rank(sides) < len(names):
        raise ValueError(f"a chain of results must link every player to level {ANCHOR}")
    wins = np.array([report.players[0].wins for report in reports]) + IMAGINED_WINS
    games = np.array([report.games for report in reports]) + 2 * IMAGINED_WINS
    strengths = np.zeros(len(names))
    for _ in range(30):  # Newton's method
        expected = 1 / (1 + np.exp(-sides @ strengths))
        covariance = np.linalg.inv(sides.T * (games * expected * (1 - expected)) @ sides)
        strengths += covariance @ sides.T @ (wins - games * expected)
    points, margins = (
        ANCHOR_RATING + POINTS * strengths,
        POINTS * Z95 * covariance.diagonal() ** 0.5,
    )
    ratings = [Rating(ANCHOR, ANCHOR_RATING, 0), *map(Rating, names, points, margins)]
    return sorted(ratings, key=lambda rating: rating.points)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    files, decoder = parser.parse_args(argv).files, msgspec.json.Decoder(Report)
    try:
        ratings = fit([each for path in files for each in decoder.decode_lines(path.read_bytes())])
    except (OSError, ValueError, msgspec.DecodeError) as error:
        parser.error(str(error))
    for rating in ratings:
        print(f"{rating.player}  {rating.points:.0f} ± {rating.margin:.0f}")


if __name__ == "__main__":
    main()
