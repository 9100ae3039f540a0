"""Where a review stands: the round, the position, whose eyes, and the line on the table."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from game.match.analysis import Decision, Swing
from game.match.match import Match
from game.match.trail import trail_of
from game.match.undo import ends_decision
from game.rules.phrase import Phrase
from game.rules.places import Moved, covered
from game.rules.protocol import Move
from game.ui.coaching import lines
from game.ui.coaching.board import Board
from game.ui.coaching.lines import Piece
from game.ui.coaching.options import Option
from game.ui.kit.characters import faces_of
from game.ui.parts.coach_words import PLAYED, rank_name
from game.ui.screens.review.findings import Findings
from game.ui.table import Needs


class Study:
    """A position counts the moves made. A span is a decision, or moves that left no choice."""

    def __init__(self, app: Needs, match: Match, game_id: str, index: int) -> None:
        self._app, self.match, self._game_id = app, match, game_id
        self.faces = faces_of(match.first_players)
        self.board = Board(match, match.first_players, app.settings)
        self.board.bottom = next((n for n, p in enumerate(match.first_players) if not p.level), 0)
        self.detailed = False
        """Whether the moves are shown, and not the summary."""
        self._open(index)

    def _open(self, index: int) -> None:
        self.index, self.round = index, self.match.rounds[index]
        self.findings = Findings(self._app, self.match, self._game_id, index)
        steps = self.round.steps
        ends = (made for made, step in enumerate(steps, 1) if ends_decision(step))
        self.spans = [range(*pair) for pair in pairwise(sorted({0, *ends, len(steps)}))]
        self.pieces = cache(self._pieces)
        self._trail = cache(self._laid)
        self.position = 0
        self.refresh()

    def change_round(self, by: int) -> None:
        self.findings.stop()
        self._open((self.index + by) % len(self.match.rounds))

    # Whose eyes

    @property
    def seat(self) -> int:
        return self.board.bottom

    def choose_seat(self, seat: int) -> None:
        self.board.bottom = seat
        self.refresh()

    def flip_hands(self) -> None:
        self.board.open_hands = not self.board.open_hands
        self.refresh()

    @property
    def eyes(self) -> Sequence[int]:
        return range(self.round.seats) if self.board.open_hands else [self.seat]

    def words_for(self, swing: Swing) -> Phrase:
        return swing.text if self.board.open_hands else swing.veiled

    # The position

    def state_at(self, position: int) -> Any:
        return self.round.steps[position - 1].after if position else self.round.start

    @property
    def at_end(self) -> bool:
        return self.position == len(self.round.steps)

    @property
    def row(self) -> int:
        """The index of the span that the next move is in. At the end, of the last."""
        return bisect_right(self.spans, self.position, key=lambda span: span.start) - 1

    @property
    def decision(self) -> Decision | None:
        return None if self.at_end else self.findings.decisions.get(self.spans[self.row].start)

    def refresh(self) -> None:
        self.playing: Option | None = None
        """The line that is played out on the table, in place of the position."""
        self.drawn = False
        state = self.state_at(self.position)
        self.board.show(covered(self.match.rules.table(state), self.eyes), state.turn)

    def show_tab(self, detailed: bool) -> None:
        self.detailed = detailed
        self.refresh()

    def go_to(self, position: int) -> None:
        self.position = min(max(position, 0), len(self.round.steps))
        self.show_tab(detailed=True)

    def step(self, by: int) -> None:
        self.go_to(self.position + by)

    def _jump(self, stops: Iterable[int], by: int) -> bool:
        ahead = [stop * by for stop in stops if (stop - self.position) * by > 0]
        if ahead:
            self.go_to(min(ahead) * by)
        return bool(ahead)

    def next_turn(self, by: int) -> None:
        steps = self.round.steps
        starts = (n for n in range(1, len(steps)) if steps[n].seat != steps[n - 1].seat)
        self._jump([0, *starts, len(steps)], by)

    def next_row(self, by: int) -> bool:
        return self._jump((span.start for span in self.spans), by)

    @property
    def mistakes(self) -> list[Decision]:
        return [d for d in self.findings.review.decisions if d.mistake and d.seat == self.seat]

    def next_mistake(self, by: int) -> None:
        self._circle([each.step for each in self.mistakes], by)

    def next_swing(self, by: int) -> None:
        self._circle([each.step for each in self.findings.review.swings], by)

    def _circle(self, stops: Sequence[int], by: int) -> None:
        if stops and not self._jump(stops, by):
            self.go_to(stops[0 if by > 0 else -1])

    # Lines

    def _pieces(self, position: int, moves: tuple[Move, ...]) -> list[Piece]:
        return lines.pieces_of(self.match.rules, self.state_at(position), moves)

    def _laid(self, position: int, moves: tuple[Move, ...]) -> Sequence[Moved]:
        return trail_of(self.match.rules, self.state_at(position), moves)

    @property
    def options(self) -> list[Option]:
        """The lines and the one played, by chance. Only that one if the hand is hidden."""
        decision = self.decision
        if decision is None:
            return []
        pieces, title = self.pieces(decision.step, decision.played), PLAYED
        if decision.seat not in self.eyes:
            return [Option(decision.played, pieces, decision.chance, title, "")]
        found = [
            Option(
                line.moves,
                self.pieces(decision.step, line.moves),
                line.chance,
                rank_name(rank),
                line.reason if rank else decision.reason,
            )
            for rank, line in enumerate(decision.lines)
        ]
        if decision.rank is not None:
            same = found[decision.rank]
            found[decision.rank] = same._replace(moves=decision.played, pieces=pieces, title=title)
            return found
        reason = decision.reason
        if decision.mistake:
            reason = Phrase("Better: {reason}", reason=reason)
        elif decision.theme:
            reason = Phrase("A little better: {reason}", reason=reason)
        found.append(Option(decision.played, pieces, decision.chance, title, reason))
        found.sort(key=lambda option: -option.chance)
        ranks = (rank_name(n) for n in range(len(found)))
        return [
            o if o.title is title else o._replace(title=name)
            for o, name in zip(found, ranks, strict=True)
        ]

    @property
    def shown(self) -> Option | None:
        """The line that is played out; else the better one after a mistake, or the one played."""
        decision, options = self.decision, self.options
        if self.playing or not decision:
            return self.playing
        played = next(option for option in options if option.moves == decision.played)
        return options[0] if decision.mistake else played

    def play_out(self, option: Option) -> None:
        assert self.decision is not None
        self.go_to(self.decision.step)
        self.playing = option
        self.board.play(
            lines.events_of(self.match.rules, self.state_at(self.position), option.moves)
        )

    def update(self, seconds: float) -> bool:
        self._app.stale |= self.findings.update()
        # The cards wait for the first frame: only at rest is it made a little at a time.
        return self.drawn and self.board.update(seconds)

    @property
    def on_table(self) -> Option | None:
        """The line that is being played out, or that is about to begin here."""
        begins = self.detailed and self.decision and self.decision.step == self.position
        return self.shown if begins else None

    def place_ghosts(self) -> None:
        line = None if self.playing else self.on_table
        self.board.ghosts = self._trail(self.position, line.moves) if line else ()
