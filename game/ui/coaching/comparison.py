"""Choices side by side, with what separates them, or with their error bars on a deeper look."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.match.analysis import Line
from game.match.computer import Job
from game.match.match import Match
from game.match.rollouts import Rolled
from game.match.round import Round
from game.match.trail import trail_of
from game.rules.phrase import Phrase
from game.rules.places import covered
from game.ui.coaching import error_bars, options
from game.ui.coaching.board import Board
from game.ui.coaching.lines import pieces_of
from game.ui.coaching.options import Option
from game.ui.coaching.split import split
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.widgets import Button
from game.ui.parts import coach_words
from game.ui.platform.actions import NUMBERS, Action
from game.ui.shell.scene import Scene
from game.ui.table import Needs

_FINE_ERROR = 0.015
"""At which a deeper look ends by itself."""


class Comparison(Scene[Needs]):
    preferred_focus = ("line:",)
    asks_the_mover = True

    def __init__(
        self,
        app: Needs,
        match: Match,
        played: Round,
        step: int,
        lines: Sequence[Line],
        follow: Callable[[Line], object] | None = None,
    ) -> None:
        """Of the position before `step`. With `follow`, that is the one at the table."""
        super().__init__(app)
        state = played.steps[step].before if step < len(played.steps) else played.state
        self._view, self._lines, self._follow = played.view_at(step), lines, follow
        self._trails = [trail_of(match.rules, state, line.moves) for line in lines]
        self._pieces = [pieces_of(match.rules, state, line.moves) for line in lines]
        self._job: Job[Rolled] | None = None
        self._rolled: Rolled | None = None
        self._failed = False
        self.board = Board(match, match.players if follow else match.first_players, app.settings)
        self.board.bottom = state.turn
        self.board.show(covered(match.rules.table(state), [state.turn]), state.turn)
        self._choose(0)

    def _choose(self, rank: int) -> None:
        self._chosen, self.board.ghosts = rank, self._trails[rank]

    @property
    def _can_sharpen(self) -> bool:
        is_sharp = self._rolled and self._rolled.progress(_FINE_ERROR) == 1
        return not (is_sharp or all(line.is_certain for line in self._lines))

    def look_deeper(self) -> None:
        self._job = self.app.computer.deeper(self._view, self._lines, _FINE_ERROR)
        self._rolled, self._failed = None, False

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    close = _stop

    def update(self, seconds: float) -> bool:
        if job := self._job:
            done, rolled = job.done, job.value  # in this order: the value is final once it is done
            self.app.stale |= done or rolled is not self._rolled
            self._rolled = rolled
            if done:
                self._job = None
                self._report(job.failure)
        return self.board.update(seconds)

    def _report(self, failure: str) -> None:
        if failure:
            self.app.store.log.failure("The coach could not look deeper.", failure)
            self._failed = True

    def act(self, action: Action) -> bool:
        if action in NUMBERS[: len(self._lines)]:
            self._choose(NUMBERS.index(action))
        elif action is Action.HINT and self._follow:
            self.back()
        elif action is Action.LOOK_DEEPER and self._can_sharpen and not self._job:
            self.look_deeper()
        else:
            return False
        return True

    def back(self) -> None:
        """The table then shows the choice that was looked at last, but never the mistake."""
        super().back()
        if self._follow:
            chosen = self._lines[self._chosen]
            self._follow(self._lines[0] if chosen.played else chosen)

    def first_look(self) -> Point:
        return 1, 0

    def draw(self, canvas: Canvas) -> None:
        theme, (left, panel) = canvas.theme, split(canvas)
        frame = FRect(0, 0, left.w, min(left.h, left.w * 0.7)).move_to(center=left.center)
        self.board.draw(canvas, frame, "")
        widgets.panel(canvas, panel)
        body = panel.inflate(-28, -28)
        title = Phrase("A deeper look") if self._job or self._rolled else coach_words.CHOICES
        widgets.heading(canvas, FRect(body.topleft, (body.w, 44)), "hint", title)
        canvas.text(self._note(), FRect(body.x + 4, body.y + 44, body.w - 8, 24), 14, theme.muted)
        if self._job:
            share = self._rolled.progress(_FINE_ERROR) if self._rolled else 0
            widgets.thin_bar(canvas, FRect(body.x + 4, body.y + 69, body.w - 8, 4), share)
        room = FRect(body.x, body.y + 78, body.w, body.h - 130)
        if self._rolled:
            self._draw_rolled(canvas, room, self._rolled)
        else:
            self._draw_reasons(canvas, room)
        widgets.button_row(canvas, widgets.footer(body), self._buttons(), 16)

    def _note(self) -> Phrase:
        if self._failed:
            return Phrase("The coach could not look any deeper")
        if self._rolled and self._rolled.rollouts:
            count = self._rolled.rollouts
            return Phrase("Each played on {n} time", "Each played on {n} times", n=count)
        if self._job:
            return Phrase("The coach plays each choice on…")
        return coach_words.about_choices(len(self._lines))

    def _buttons(self) -> list[Button]:
        label = Phrase("Back to the table") if self._follow else Phrase("Back")
        done = Button("back", label, self.back, primary=True)
        if self._job:
            return [Button("deeper", Phrase("Stop", context="a deeper look"), self._stop), done]
        if not self._can_sharpen:
            return [done]
        return [Button("deeper", coach_words.DEEPER, self.look_deeper), done]

    def _draw_card(
        self, canvas: Canvas, card: FRect, rank: int, line: Line, title: Phrase
    ) -> FRect:
        """Returns the room below its cards."""
        choose = partial(self._choose, rank)
        options.draw_plate(canvas, card, f"line:{rank}", rank == self._chosen, choose)
        option = Option(line.moves, self._pieces[rank], line.chance, title, line.reason)
        options.draw_option(canvas, card.move(0, 2), option)
        return FRect(
            card.x + 12, card.y + options.HEIGHT + 4, card.w - 24, card.h - options.HEIGHT - 8
        )

    def _draw_reasons(self, canvas: Canvas, room: FRect) -> None:
        y, tallest = room.y, room.h / len(self._lines) - 8
        for rank, line in enumerate(self._lines):
            height = options.HEIGHT + 12 + canvas.height_of(line.reason, 16, room.w - 24)
            card = FRect(room.x, y, room.w, min(height, tallest))
            below = self._draw_card(canvas, card, rank, line, coach_words.line_name(rank, line))
            canvas.text(line.reason, below, 16, wrap=True, top=True)
            y = card.bottom + 8
        rest = FRect(room.x + 4, y, room.w - 8, room.bottom - y)
        key = Phrase("A dot under a card shows which of your piles it comes from")
        has_dots = any(piece.origin for pieces in self._pieces for piece in pieces)
        if has_dots and canvas.height_of(key, 14, rest.w) <= rest.h:
            canvas.text(key, rest, 14, canvas.theme.muted, wrap=True, top=True)

    def _draw_rolled(self, canvas: Canvas, room: FRect, rolled: Rolled) -> None:
        """The lines keep their places, so that nothing jumps while the figures settle."""
        card = FRect(room.topleft, (room.w, options.HEIGHT + 34))
        for rank, line in enumerate(rolled.lines):
            below = self._draw_card(canvas, card, rank, line, error_bars.error_words(line))
            error_bars.draw_bar(canvas, below, rolled, line)
            card = card.move(0, card.h + 6)
        rest = FRect(room.x + 4, card.y, room.w - 8, room.bottom - card.y)
        canvas.text(error_bars.conclusion(rolled), rest, 16, wrap=True, top=True)
