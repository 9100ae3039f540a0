"""A hint's last step: the best choices side by side, with what separates them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.match.analysis import Hint, Line
from game.match.referee import Referee
from game.match.trail import trail_of
from game.rules.phrase import Phrase
from game.ui.coaching import options
from game.ui.coaching.board import Board
from game.ui.coaching.lines import pieces_of
from game.ui.coaching.options import Option
from game.ui.coaching.split import split
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button
from game.ui.parts import coach_words
from game.ui.platform.actions import NUMBERS, Action
from game.ui.shell.scene import Scene
from game.ui.table import Needs


class Comparison(Scene[Needs]):
    preferred_focus = ("line:",)

    def __init__(
        self, app: Needs, referee: Referee, hint: Hint, follow: Callable[[Line], object]
    ) -> None:
        super().__init__(app)
        match, state = referee.match, referee.match.round.state
        self._lines, self._follow = hint.lines, follow
        self._trails = [trail_of(match.rules, state, line.moves) for line in hint.lines]
        self._options = [
            Option(
                line.moves,
                pieces_of(match.rules, state, line.moves),
                line.chance,
                coach_words.rank_name(rank),
                line.reason,
            )
            for rank, line in enumerate(hint.lines)
        ]
        self.board = Board(match, match.players, app.settings)
        self.board.bottom, self.board.open_hands = state.turn, match.open_hands
        self.board.show(referee.table, state.turn)
        self._choose(0)

    def _choose(self, rank: int) -> None:
        self._chosen, self.board.ghosts = rank, self._trails[rank]

    def update(self, seconds: float) -> bool:
        return self.board.update(seconds)

    def act(self, action: Action) -> bool:
        if action in NUMBERS[: len(self._lines)]:
            self._choose(NUMBERS.index(action))
        elif action is Action.HINT:
            self.back()
        else:
            return False
        return True

    def back(self) -> None:
        """The table then shows the choice that was looked at last."""
        super().back()
        self._follow(self._lines[self._chosen])

    def draw(self, canvas: Canvas) -> None:
        theme, (left, panel) = canvas.theme, split(canvas)
        frame = FRect(0, 0, left.w, min(left.h, left.w * 0.7)).move_to(center=left.center)
        self.board.draw(canvas, frame, "")
        widgets.panel(canvas, panel)
        body = panel.inflate(-28, -28)
        widgets.heading(canvas, FRect(body.topleft, (body.w, 44)), "hint", coach_words.CHOICES)
        note = coach_words.about_choices(len(self._options))
        canvas.text(note, FRect(body.x + 4, body.y + 46, body.w - 8, 24), 14, theme.muted)
        y, tallest = body.y + 76, (body.h - 128) / len(self._options) - 8
        for rank, option in enumerate(self._options):
            height = options.HEIGHT + 12 + canvas.height_of(option.reason, 16, body.w - 24)
            card = FRect(body.x, y, body.w, min(height, tallest))
            choose = partial(self._choose, rank)
            options.draw_plate(canvas, card, f"line:{rank}", rank == self._chosen, choose)
            options.draw_option(canvas, card.move(0, 2), option)
            words = FRect(
                card.x + 12, y + options.HEIGHT + 4, card.w - 24, card.h - options.HEIGHT - 8
            )
            canvas.text(option.reason, words, 16, wrap=True, top=True)
            y = card.bottom + 8
        done = Button("back", Phrase("Back to the table"), self.back, primary=True)
        widgets.button(canvas, widgets.footer(body), done)
