"""The journey: the eight places along a trail, and beside it the stages of the chosen one."""

from pygame import FRect

from game.match.record import StageNote
from game.progress.journey import Journey
from game.progress.prizes import prize_at
from game.progress.stages import PLACES, Spot, spots_of
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.art import mountain
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas
from game.ui.kit.large_choices import draw_game_choice
from game.ui.kit.stars import draw_star
from game.ui.parts import stage_deal
from game.ui.parts.chip import draw_chip
from game.ui.parts.last_table import chosen_game, current_person, first_person
from game.ui.parts.traveller import Traveller
from game.ui.screens.journey import Needs, rating, trail
from game.ui.screens.journey.next_prize import NextPrize
from game.ui.screens.journey.place import PlacePanel
from game.ui.shell.scene import Scene


class JourneyScene(Scene[Needs]):
    preferred_focus = ("play",)

    def __init__(self, app: Needs) -> None:
        super().__init__(app)
        self._traveller = Traveller(app)
        self._prize = NextPrize(app)
        self._chosen: Spot | None = None
        self._waiting = True

    def draw(self, canvas: Canvas) -> None:
        app, game, person = self.app, chosen_game(self.app), current_person(self.app)
        area = canvas.centred(BASE_WIDTH - 56, BASE_HEIGHT)
        land = FRect(area.x, area.y + 100, mountain.WIDTH, mountain.HEIGHT)
        panel = FRect(land.right + 16, land.y, area.right - land.right - 16, land.h)
        widgets.page(canvas, Phrase("Journey"), self.back)
        chip = FRect(canvas.area.w - 328, 18, 300, 68)
        draw_game_choice(canvas, FRect(chip.x - 516, 16, 500, 72), game, self._choose_game)
        draw_chip(canvas, chip, app, self._start_over)
        trail.draw_map(canvas, land)
        widgets.panel(canvas, panel)
        if not (journey := self._traveller.shown):
            self._traveller.draw_progress(canvas, panel.inflate(-40, 0))
            return
        if self._waiting:  # until now there was no Play button to take the focus
            self._waiting, app.controls.focus = False, ""
        spot, rated = self._chosen or journey.next, person.aids.rated
        sheet = rating.RatingSheet(app, game, journey.rating)
        card = FRect(land.x + 16, land.y + 16, 248, 108 if rated else 42)
        rating.draw_card(canvas, card, journey.rating if rated else None, lambda: app.push(sheet))
        _draw_total(canvas, FRect(card.x, card.bottom + 8, 150, 42), journey)
        self._prize.draw(canvas, FRect(card.x, card.bottom + 58, card.w, 80), prize_at(game, spot))

        def visit(place: int) -> None:
            self._choose(journey.next if place == journey.next[0] else _first_to_do(journey, place))

        trail.draw_trail(canvas, land, journey, person.player().face, spot[0], visit, rated)
        PlacePanel(journey, spot, person, self._choose, self._play).draw(canvas, panel)

    def _choose(self, spot: Spot) -> None:
        self._chosen = spot

    def _choose_game(self, game: str) -> None:
        self.app.change(game=game)
        self._start_over()

    def _start_over(self) -> None:
        self._chosen = None

    def _play(self, note: StageNote) -> None:
        stage_deal.play(self.app, chosen_game(self.app), first_person(self.app), note)


def _first_to_do(journey: Journey, place: int) -> Spot:
    there = [spot for spot in spots_of(journey.game) if spot[0] == place]
    return next((spot for spot in there if spot not in journey.passed), there[-1])


def _draw_total(canvas: Canvas, rect: FRect, journey: Journey) -> None:
    canvas.box(rect, canvas.theme.sheet, rect.h / 2, "#ffffff", 1.5)
    draw_star(canvas, (rect.x + 24, rect.centery - 1), 30, True)
    most = sum(len(journey.stars_in(place)) for place in PLACES)
    total = Phrase("{stars} of {all}", stars=journey.stars, all=most)
    with canvas.told(Phrase("{stars} of {all} stars", stars=journey.stars, all=most)):
        canvas.text(total, FRect(rect.x + 46, rect.y, rect.w - 56, rect.h), 18, bold=True)
