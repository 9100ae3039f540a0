"""The ladder: the eight characters along a trail, and beside it the one who is chosen."""

from pygame import FRect

from game.progress.ladder import TOP, Ladder
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.art import mountain
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.large_choices import draw_game_choice
from game.ui.kit.stars import draw_star
from game.ui.kit.widgets import Button
from game.ui.parts import duel, length
from game.ui.parts.chip import draw_chip
from game.ui.parts.climber import Climber
from game.ui.parts.last_table import chosen_game, current_person, first_person
from game.ui.screens.ladder import Needs, rating, trail
from game.ui.screens.ladder.opponent import draw_opponent
from game.ui.shell.scene import Scene


class LadderScene(Scene[Needs]):
    preferred_focus = ("play",)

    def __init__(self, app: Needs) -> None:
        super().__init__(app)
        self._climber = Climber(app)
        self._chosen: int | None = None
        self._waiting = True

    def draw(self, canvas: Canvas) -> None:
        app, game, person = self.app, chosen_game(self.app), first_person(self.app)
        area = canvas.centred(BASE_WIDTH - 56, BASE_HEIGHT)
        land = FRect(area.x, area.y + 100, mountain.WIDTH, mountain.HEIGHT)
        panel = FRect(land.right + 16, land.y, area.right - land.right - 16, land.h)
        widgets.page(canvas, Phrase("Ladder"), self.back)
        chip = FRect(canvas.area.w - 328, 18, 300, 68)
        draw_game_choice(canvas, FRect(chip.x - 516, 16, 500, 72), game, self._choose_game)
        draw_chip(canvas, chip, app, self._start_over)
        trail.draw_map(canvas, land)
        widgets.panel(canvas, panel)
        if not (ladder := self._climber.shown):
            self._climber.draw_progress(canvas, panel.inflate(-40, 0))
            return
        if self._waiting:  # until now there was no Play button to take the focus
            self._waiting, app.controls.focus = False, ""
        kind, _, number = canvas.attention.focused.partition(":")
        if kind == "level":
            self._chosen = int(number)
        level_number = self._chosen or ladder.next
        rated, sheet = current_person(app).aids.rated, rating.RatingSheet(app, game, ladder.rating)
        card = FRect(land.x + 16, land.y + 16, 248, 108 if rated else 42)
        rating.draw_card(canvas, card, ladder.rating if rated else None, lambda: app.push(sheet))
        _draw_total(canvas, FRect(card.x, card.bottom + 8, 150, 42), ladder)
        trail.draw_trail(canvas, land, game, ladder, person.face, level_number, self._choose, rated)
        self._draw_panel(canvas, panel.inflate(-40, -32), ladder, level_number)

    def _draw_panel(self, canvas: Canvas, room: FRect, ladder: Ladder, level_number: int) -> None:
        app, game, person = self.app, chosen_game(self.app), first_person(self.app)
        play = FRect(room.x, room.bottom - 64, room.w, 62)
        lengths = FRect(room.x, play.y - 80, room.w, 68)
        told = FRect(room.topleft, (room.w, lengths.y - 4 - room.y))
        stocks, rated = duel.stocks_for(app, game, person), current_person(app).aids.rated
        draw_opponent(canvas, told, game, level_number, ladder, stocks, rated)
        players, chosen_options = (
            duel.players_of(app, person, level_number),
            duel.options_for(app, game),
        )
        length.draw_length(
            canvas, lengths, game, players, chosen_options, lambda to: app.change(length=to)
        )
        label = Phrase("Play {name}", name=CHARACTERS[level_number - 1].name)
        widgets.button(
            canvas, play, Button("play", label, lambda: self._play(level_number), True), 26
        )

    def _choose(self, level_number: int) -> None:
        """The keyboard's focus has chosen already, so Enter deals."""
        self._chosen = level_number
        if self.app.controls.by_keyboard:
            self._play(level_number)
        else:
            self.app.controls.focus = "play"

    def _choose_game(self, game: str) -> None:
        self.app.change(game=game)
        self._start_over()

    def _start_over(self) -> None:
        self._chosen = None

    def _play(self, level_number: int) -> None:
        duel.deal(self.app, chosen_game(self.app), first_person(self.app), level_number)


def _draw_total(canvas: Canvas, rect: FRect, ladder: Ladder) -> None:
    canvas.box(rect, canvas.theme.sheet, rect.h / 2, "#ffffff", 1.5)
    draw_star(canvas, (rect.x + 24, rect.centery - 1), 30, True)
    total = Phrase("{stars} of {all}", stars=ladder.stars, all=3 * TOP)
    canvas.text(total, FRect(rect.x + 46, rect.y, rect.w - 56, rect.h), 18, bold=True)
