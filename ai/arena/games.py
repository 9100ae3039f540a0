"""Plays one deal from every seat."""

import time
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from ai.arena.plan import DealResult, Entrant, GameResult, Performance, Plan
from ai.arena.program import EXIT_GRACE, Forfeit, Program
from ai.bot import Bot
from ai.registry import make_bot
from game.match.levels import number_of, read_level
from game.match.match import Match
from game.match.record import GUEST, Player, encode, plain_name
from game.match.round import Round
from game.rules.errors import Refusal
from game.rules.places import Place
from game.rules.protocol import Move

_LONGEST_NAME = 60


def new_match(plan: Plan, index: int) -> Match:
    """Raises a Refusal if the plan's options do not fit its game and table."""
    players = [Player(entrant.name) for entrant in plan.entrants]
    return Match.new(plan.game, players, plan.options, plan.deal_number(index))


def play_deal(plan: Plan, index: int) -> DealResult:
    # Programs start afresh for each deal: what one remembers must not depend on which other
    # deals the same worker happened to get.
    programs = {
        number: Program(entrant.command, plan.timeout, plan.folder)
        for number, entrant in enumerate(plan.entrants)
        if entrant.command
    }
    try:
        return tuple(
            _play_rotation(plan, index, rotation, programs)
            for rotation in range(len(plan.entrants))
        )
    finally:
        for program in programs.values():
            program.close(EXIT_GRACE)


def _play_rotation(
    plan: Plan, index: int, rotation: int, programs: dict[int, Program]
) -> GameResult:
    seats = len(plan.entrants)
    seated = [(seat - rotation) % seats for seat in range(seats)]
    bots: list[Bot | Program] = [
        programs.get(number)
        or make_bot(plan.game, plan.entrants[number].name, plan.bot_seed(index, rotation, seat))
        for seat, number in enumerate(seated)
    ]
    match = new_match(plan, index)
    by_seat = play_round(match.round, bots, plan.max_moves)
    while match.round.outcome and not match.over:
        play_round(match.next_round(), bots, plan.max_moves, by_seat)
    _score(match, by_seat)
    cut_off = not match.round.outcome and not any(each.forfeit for each in by_seat)
    by_entrant = tuple(by_seat[seated.index(number)] for number in range(seats))
    record = _record(match, plan, seated) if plan.records else b""
    return GameResult(match.deal, cut_off, by_entrant, record)


def _record(match: Match, plan: Plan, seated: Sequence[int]) -> bytes:
    """Entrants with one name are told apart by their place on the command line."""
    players = [_player(entrant) for entrant in plan.entrants]
    names = [each.name for each in players]
    told_apart = [
        replace(each, name=f"{each.name} ({number})") if names.count(each.name) > 1 else each
        for number, each in enumerate(players, 1)
    ]
    return encode(replace(match.to_record(), players=tuple(told_apart[n] for n in seated)))


def _player(entrant: Entrant) -> Player:
    """A program sits as a guest, so that it gets no profile in a family's folder."""
    if not entrant.command:
        return Player(f"Level {number_of(entrant.name)}", read_level(entrant.name))
    name = plain_name(" ".join(Path(word).name for word in entrant.command))
    return Player(name[:_LONGEST_NAME], profile=GUEST)


def play_round(
    current: Round,
    bots: Sequence[Bot | Program],
    max_moves: int,
    so_far: Sequence[Performance] = (),
) -> list[Performance]:
    """Play to the end, a forfeit or the cap on moves. Returns each seat's times and forfeit."""
    performances = list(so_far) or [Performance() for _ in bots]
    turn_time = 0.0
    while not current.outcome and len(current.steps) < max_moves:
        seat, view = current.turn, current.view()
        bot, performance = bots[seat], performances[seat]
        # A level's own CPU time is unaffected by a busy machine; a program's cannot be seen.
        clock = time.perf_counter if isinstance(bot, Program) else time.thread_time
        starting_up = isinstance(bot, Program) and not bot.started
        began = clock()
        try:
            move = bot.choose(view)
            seconds = clock() - began
            _make(current, move)
        except Forfeit as forfeit:
            performance.forfeit = f"at move {len(current.steps) + 1} it {forfeit}"
            if isinstance(bot, Program):
                bot.close()
            break
        if not starting_up:
            turn_time += seconds
            if len(view.legal) > 1:
                performance.decisions.add(seconds)
        if current.outcome or current.turn != seat:
            performance.turns.add(turn_time)
            turn_time = 0.0
    return performances


def _make(current: Round, answer: Move | str) -> None:
    """A program's answer is still text."""
    try:
        current.play(current.rules.parse_move(answer) if isinstance(answer, str) else answer)
    except Refusal as refusal:
        raise Forfeit(f"answered with the illegal move {str(answer)[:24]!r} ({refusal})") from None


def _score(match: Match, by_seat: Sequence[Performance]) -> None:
    outcome = match.round.outcome
    if outcome:
        winners = [side for side in match.sides if side[0] in match.leaders]
    else:
        winners = [side for side in match.sides if not any(by_seat[s].forfeit for s in side)]
    table, kind = match.rules.table(match.round.state), match.rules.race_pile
    left = {side: sum(len(table.get(Place(kind, s), ())) for s in side) for side in match.sides}
    for side in match.sides:
        nearest_rival = min(count for other, count in left.items() if other != side)
        for seat in side:
            by_seat[seat].win = (side in winners) / len(winners)
            by_seat[seat].margin = nearest_rival - left[side] if outcome else None
