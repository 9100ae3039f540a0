"""The end of a cup night: the trophy, and everybody's points."""

from itertools import product

from pygame import FRect

from game.match.race import places
from game.progress.cup_night import ROUNDS, Night
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.art import podium
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas
from game.ui.kit.characters import faces_of
from game.ui.kit.language import listed
from game.ui.kit.widgets import Button
from game.ui.kit.wording import short_name
from game.ui.parts import cup_words
from game.ui.parts.last_table import seated_now
from game.ui.parts.rostrum import Entry, draw_rostrum
from game.ui.parts.trophy import draw_trophy
from game.ui.screens.results import Needs, confetti
from game.ui.screens.results.show import Show
from game.ui.shell.scene import Scene

_TROPHY, _RAYS = 430, 330
_TROPHY_AT, _WINNERS_AT, _RAYS_AT, _STEPS_AT = range(1, 5)
"""The pictures are made in several frames: these, and then a face in each."""


class Ceremony(Scene[Needs]):
    doing = Phrase("The screen shows who has won the trophy.")

    def __init__(self, app: Needs, night: Night) -> None:
        super().__init__(app)
        players, points = seated_now(app, night.latest.players), night.points
        faces, ranks = faces_of(players), places(points)
        spread = max(max(points) - min(points), 1)
        entries = [
            Entry(
                player.name,
                faces[seat],
                ranks[seat],
                str(points[seat]),
                " + ".join(str(night.points_in(number)[seat]) for number in ROUNDS),
                1 - (max(points) - points[seat]) / spread,
            )
            for seat, player in enumerate(players)
        ]
        self._entries = sorted(entries, key=lambda each: each.place or 0)
        self._winners = [each for each in entries if each.place == 1]
        self._show = Show() if app.settings.reduced_motion else Show(0)
        self._frames = 0
        app.sounds.play("win")

    def update(self, seconds: float) -> bool:
        if moving := not self._show.over or self._frames < _STEPS_AT + len(self._entries):
            self._show.age += seconds
            self._frames += 1
        return moving

    def back(self) -> None:
        self.app.pop()
        self.app.routes.family()

    def draw(self, canvas: Canvas) -> None:
        frame, theme = canvas.centred(BASE_WIDTH - 64, BASE_HEIGHT - 48), canvas.theme
        x, y = frame.x + 240, frame.centery + 24
        if self._frames >= _RAYS_AT and not theme.flat:
            for left, up in product((False, True), repeat=2):
                at = x + _RAYS / 2 * (1 - 2 * left), y - 40 + _RAYS / 2 * (1 - 2 * up)
                canvas.put(podium.rays(canvas.px(_RAYS), theme.glow, left, up), at)
        below = 60 * (1 - self._show.risen(0))
        faces = [each.face for each in self._winners if self._frames >= _WINNERS_AT]
        if self._frames >= _TROPHY_AT:
            draw_trophy(canvas, (x, y + below), _TROPHY, True, faces)
        title = FRect(frame.topleft, (frame.w, 84))
        canvas.text(self._title(), title, 54, bold=True, align="centre")
        panel = FRect(frame.x + 490, frame.y + 104, frame.w - 490, 470)
        widgets.panel(canvas, panel)
        if self._frames >= _STEPS_AT:
            room = FRect(panel.x + 18, panel.y + 20, panel.w - 36, 392)
            draw_rostrum(canvas, room, self._entries, self._frames - _STEPS_AT)
        foot = FRect(panel.x + 18, panel.bottom - 54, panel.w - 36, 48)
        canvas.text(cup_words.SCORING, foot, 16, theme.muted, align="centre", wrap=True)
        on = FRect(0, 0, 420, 72).move_to(midbottom=(panel.centerx, frame.bottom - 2))
        item = Button("next", Phrase("Put it on the shelf"), self.back, primary=True)
        widgets.button(canvas, on, item, 28)
        confetti.draw(canvas, canvas.area, self._show)

    def _title(self) -> Phrase:
        if (n := len(self._winners)) > 2:
            return Phrase("{n} of you share the trophy!", n=n)
        who = listed([short_name(each.name) for each in self._winners])
        return Phrase("{who} wins the trophy!", "{who} share the trophy!", who=who, n=n)
