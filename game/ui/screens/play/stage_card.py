"""Before a stage's cards are dealt: where you are, and what is special this time."""

from pygame import FRect

from game.match.match import Match
from game.progress.stages import Spot, stage_at
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.characters import CHARACTERS, faces_of
from game.ui.kit.faces import draw_face
from game.ui.kit.homes import HOMES
from game.ui.kit.spoken import Spoken
from game.ui.kit.widgets import Button
from game.ui.parts import stage_words
from game.ui.parts.backdrop import draw_backdrop
from game.ui.parts.stage_picture import draw_stage
from game.ui.screens.play import Needs
from game.ui.shell.scene import Scene

_FACE = 136
_PAPER, _INK = "#fffdf7", "#2b1f00"


class StageCard(Scene[Needs]):
    overlay = True

    def __init__(self, app: Needs, match: Match, spot: Spot) -> None:
        super().__init__(app)
        self._match, self._spot = match, spot

    def press(self, point: Point) -> None:
        self.back()

    def aloud(self) -> list[Spoken]:
        match, (place, number) = self._match, self._spot
        assert match.stage is not None
        game, aids = match.rules.name, self.app.store.people.aids_of(match.players[0])
        host = HOMES[place - 1].greeting if number == 1 else stage_at(game, self._spot).tip
        task = stage_words.sentence(game, match.stage, aids.head_start)
        return [Spoken(stage_words.title(game, self._spot)), Spoken(task), Spoken(host)]

    def first_look(self) -> Point:
        return 0.5, 0.85  # the stage's rule matters more than the greeting

    def draw(self, canvas: Canvas) -> None:
        match, spot, game, theme = self._match, self._spot, self._match.rules.name, canvas.theme
        assert match.stage is not None
        rect = canvas.centred(720, 610)
        widgets.panel(canvas, rect)
        self._draw_host(canvas, FRect(rect.x + 2, rect.y + 2, rect.w - 4, 200))
        row = FRect(rect.x + 30, rect.y + 210, rect.w - 60, 26)
        canvas.text(stage_words.where(spot), row, 16, theme.muted, align="centre")
        title = FRect(row.bottomleft, (row.w, 44))
        canvas.text(
            stage_words.title(game, spot), title, 34, theme.accent_text, bold=True, align="centre"
        )
        picture = FRect(title.x, title.bottom + 4, title.w, 156)
        head_start = self.app.store.people.aids_of(match.players[0]).head_start
        draw_stage(canvas, picture, game, match.stage, faces_of(match.players)[0], head_start)
        words = stage_words.sentence(game, match.stage, head_start)
        below = FRect(row.x, picture.bottom + 2, row.w, 72)
        canvas.text(words, below, 22, bold=True, align="centre", wrap=True)
        go = FRect(0, 0, 280, 62).move_to(midbottom=(rect.centerx, rect.bottom - 22))
        widgets.button(canvas, go, Button("go", Phrase("Let’s go!"), self.back, primary=True), 26)

    def _draw_host(self, canvas: Canvas, rect: FRect) -> None:
        """They greet a traveller at the first stage. Later, a tip takes the greeting's place."""
        place, number = self._spot
        draw_backdrop(canvas, rect, place, 26)
        centre = rect.x + 28 + _FACE / 2, rect.centery + 8
        canvas.symbol("circle", centre, (_FACE + 10) / 0.9, "#ffffff")
        draw_face(canvas, CHARACTERS[place - 1].face, centre, _FACE, "pleased")
        tip = stage_at(self._match.rules.name, self._spot).tip
        words, width = HOMES[place - 1].greeting if number == 1 else tip, rect.w - _FACE - 140
        height = min(canvas.height_of(words, 18, width - 64) + 22, 96)
        note = FRect(rect.x + _FACE + 56, rect.bottom - height - 12, width, height)
        canvas.box(note, _PAPER, 22)
        if number == 1:
            canvas.symbol("circle", (note.x - 8, note.y + 8), 18, _PAPER)
        else:
            canvas.icon("hint", (note.x + 24, note.centery), 24, _INK)
        inner = FRect(note.x + 44, note.y + 4, note.w - 58, note.h - 8)
        canvas.text(words, inner, 18, _INK, wrap=True)
