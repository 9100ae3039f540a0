"""A review for people to read in a terminal: first what to take from it, then the details."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.match.analysis import Decision, Review, SeatReport, Swing
from game.match.levels import number_of
from game.match.marks import played_like
from game.match.match import Match
from game.match.round import Round
from game.rules.protocol import AnyRules, Move

GRAPH_WIDTH = 50
GRAPH_LEVELS = "_.-=*#"


def text(match: Match, reviews: Sequence[Review]) -> Iterator[str]:
    names = match.names
    side_of = {seat: side for side, seats in enumerate(match.sides) for seat in seats}
    yield f"{match.rules.title}: {', '.join(names)}"
    for number, (each, review) in enumerate(zip(match.rounds, reviews, strict=True), 1):
        winners = " and ".join(names[seat] for seat in each.outcome.winners) if each.outcome else ""
        yield f"\nRound {number}, {f'won by {winners}' if winners else 'unfinished'}"
        for seat, report in enumerate(review.seats):
            chances = [row[side_of[seat]] for row in review.chances]
            yield from _summary(names[seat], report, chances)
            for mistake in review.mistakes:
                if mistake.seat == seat:
                    yield from _mistake(each, mistake)
        if review.swings:
            yield "\nLarge swings:"
        for swing in review.swings:
            gainers = " and ".join(names[seat] for seat in match.sides[swing.side])
            yield f"  {_swing(swing, [row[swing.side] for row in review.chances], f'{gainers} ')}"


def _summary(name: str, report: SeatReport, chances: Sequence[float]) -> Iterator[str]:
    accuracy = "" if report.accuracy is None else f"accuracy {report.accuracy:.0%}. "
    yield f"\n{name}: {accuracy}{report.verdict}."
    if level := played_like([report.likeness]):
        yield f"  played like level {number_of(level)}"
    if report.turning_point:
        yield f"  turning point: {_swing(report.turning_point, chances)}"
    if habit := report.habit:
        times = "once" if len(habit.steps) == 1 else f"{len(habit.steps)} times"
        yield f"  costliest habit ({times}, {habit.cost:.0%} in all): {habit.advice}."
    yield f"  chance from deal to end: {_graph(chances)}"
    yield (
        f"  luck {report.luck:+.0%}, given away {report.given_away:.0%},"
        f" decisions {report.decisions}"
    )


def off_the_ends(chance: float, digits: int) -> float:
    """Rounded, but only a certainty to 0 or 1."""
    least = 10.0**-digits * (0 < chance < 1)
    return round(min(max(chance, least), 1 - least), digits)


def percent(chance: float, decimals: int = 0) -> str:
    return f"{off_the_ends(chance, 2 + decimals):.{decimals}%}"


def _swing(swing: Swing, chances: Sequence[float], whose: str = "") -> str:
    change = f"from {percent(chances[swing.step])} to {percent(chances[swing.end])}"
    return f"move {swing.step + 1}, {whose}{change}. {swing.text}."


def _graph(chances: Sequence[float]) -> str:
    width, top = min(GRAPH_WIDTH, len(chances)), len(GRAPH_LEVELS) - 1
    shown = (chances[column * (len(chances) - 1) // max(width - 1, 1)] for column in range(width))
    line = "".join(GRAPH_LEVELS[round(chance * top)] for chance in shown)
    return f"{percent(chances[0])} {line} {percent(chances[-1])}"


def in_words(rules: AnyRules, state: object, moves: Sequence[Move]) -> str:
    words = []
    for move in moves:
        words.append(str(rules.describe(state, move)))
        state = rules.apply(state, move, tuple)[0]
    return ", ".join(words)


def _mistake(played: Round, mistake: Decision) -> Iterator[str]:
    said = partial(in_words, played.rules, played.steps[mistake.step].before)
    yield f"  move {mistake.step + 1} cost {mistake.cost:.0%}: {said(mistake.played)}"
    yield f"    better: {said(mistake.best.moves)}"
    yield f"    {mistake.reason}."
