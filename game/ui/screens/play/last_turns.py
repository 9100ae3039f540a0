"""The latest turns in words, newest first."""

from pygame import FRect

from game.match.match import Match
from game.match.narration import start_of_turns, turns_from
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import faces_of
from game.ui.kit.faces import draw_face
from game.ui.screens.play import Needs
from game.ui.shell.scene import Scene

_LAPS = 3


class LastTurns(Scene[Needs]):
    overlay = True
    preferred_focus = ("close",)

    def __init__(self, app: Needs, match: Match) -> None:
        super().__init__(app)
        first = start_of_turns(match.round, match.round.turn, _LAPS + 1)
        self._lines = [
            (None if index else seat, words)
            for turn in reversed(turns_from(match.round, first))
            for index, (seat, words) in enumerate(turn)
        ]
        self._names, self._faces = match.names, faces_of(match.players)
        self._pager = widgets.Pager(11)

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 900, 660, Phrase("Last turns, newest first"))
        if not self._lines:
            canvas.text(Phrase("Nobody has moved yet."), body, 18, canvas.theme.muted, top=True)
        for index, (seat, words) in enumerate(self._pager.visible(self._lines)):
            row = FRect(body.x, body.y + index * 45, body.w, 45)
            if seat is not None:
                canvas.box(FRect(row.topleft, (row.w, 1)), canvas.theme.sheet_edge)
                draw_face(canvas, self._faces[seat], (row.x + 20, row.centery + 1), 38)
                name = FRect(row.x + 50, row.y, 150, row.h)
                canvas.text(self._names[seat], name, 18, canvas.theme.accent_text, bold=True)
            canvas.text(words, FRect(row.x + 212, row.y, row.w - 212, row.h), 18)
        self._pager.draw_in_footer(canvas, body)
        widgets.way_out(canvas, body, self.back)

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)
