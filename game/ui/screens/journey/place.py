"""One place: its character at home, its stages, and the chosen one of them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.match.record import StageNote
from game.progress.journey import WINS_FOR_A_STAR, Journey
from game.progress.protocol import opponent_at
from game.progress.stages import Spot, duel_at, stage_at, stages_at
from game.rules.phrase import Phrase
from game.storage.profile import Profile
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.faces import draw_face
from game.ui.kit.homes import HOMES
from game.ui.kit.language import Text, joined
from game.ui.kit.stars import draw_star, draw_stars
from game.ui.kit.widgets import Button
from game.ui.parts import stage_words, star_words
from game.ui.parts.backdrop import draw_backdrop
from game.ui.parts.stage_picture import PASSED, draw_stage

_BANNER, _FACE, _DISC, _FEAT = 128, 92, 50, 31


@dataclass
class PlacePanel:
    journey: Journey
    spot: Spot
    person: Profile
    choose: Callable[[Spot], object]
    play: Callable[[StageNote], object]

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        game, spot, room = self.journey.game, self.spot, panel.inflate(-36, -28)
        self._draw_banner(canvas, FRect(panel.x + 2, panel.y + 2, panel.w - 4, _BANNER))
        self._draw_stages(canvas, FRect(room.x, panel.y + _BANNER + 12, room.w, _DISC + 24))
        title = FRect(room.x, panel.y + _BANNER + 88, room.w, 32)
        ink = canvas.theme.accent_text
        canvas.text(stage_words.title(game, spot), title, 24, ink, bold=True, align="centre")
        buttons = FRect(room.x, room.bottom - 58, room.w, 58)
        tip = FRect(room.x, buttons.y - 102, room.w, 92)
        middle = FRect(room.x, title.bottom + 2, room.w, tip.y - title.bottom - 8)
        if spot == duel_at(game, spot[0]):
            self._draw_duel(canvas, middle)
        else:
            self._draw_twist(canvas, middle)
        canvas.box(tip, canvas.theme.well, 16)
        canvas.icon("hint", (tip.x + 24, tip.centery), 24, ink)
        words = FRect(tip.x + 46, tip.y + 4, tip.w - 56, tip.h - 8)
        canvas.text(stage_at(game, spot).tip, words, 16, wrap=True)
        self._draw_buttons(canvas, buttons)

    def _draw_banner(self, canvas: Canvas, rect: FRect) -> None:
        place = self.spot[0]
        character, name = CHARACTERS[place - 1], HOMES[place - 1].name
        draw_backdrop(canvas, rect, place, 26)
        centre = rect.x + 16 + _FACE / 2, rect.centery
        canvas.symbol("circle", centre, (_FACE + 8) / 0.9, "#ffffff")
        draw_face(canvas, character.face, centre, _FACE, "pleased")
        width = min(canvas.measure(name, 19, True) + 28, rect.w - _FACE - 44)
        plate = FRect(rect.right - 10 - width, rect.bottom - 42, width, 34)
        canvas.box(plate, canvas.theme.sheet, 17)
        canvas.text(name, plate.inflate(-16, 0), 19, bold=True, align="centre")

    def _draw_stages(self, canvas: Canvas, row: FRect) -> None:
        journey, theme, place = self.journey, canvas.theme, self.spot[0]
        spots = [(place, n) for n, _ in enumerate(stages_at(journey.game, place), 1)]
        cells = widgets.columns(row, len(spots), 0)
        path = FRect(
            cells[0].centerx, row.y + _DISC / 2 - 2, cells[-1].centerx - cells[0].centerx, 4
        )
        canvas.box(path.inflate(1, 0), theme.outline, 2)
        for spot, cell in zip(spots, cells, strict=True):
            disc = FRect(0, 0, _DISC, _DISC).move_to(midtop=cell.midtop)
            self._draw_stage(canvas, disc, spot, spot == spots[-1])
            draw_stars(canvas, (cell.centerx, cell.bottom - 11), 20, journey.stars_at(spot))
            chosen, choose = spot == self.spot, partial(self.choose, spot)
            canvas.option("stage", spot[1], cell, choose, chosen, self._name(spot))
        name = Phrase("Stages")
        widgets.cycle(canvas, row, "stage", name, spots, self.spot, self.choose, 16)

    def _name(self, spot: Spot) -> Text:
        done = [Phrase("passed")] if spot in self.journey.passed else []
        if stars := sum(self.journey.stars_at(spot)):
            done.append(Phrase("{n} star", "{n} stars", n=stars))
        return joined([stage_words.title(self.journey.game, spot), *done])

    def _draw_stage(self, canvas: Canvas, disc: FRect, spot: Spot, is_duel: bool) -> None:
        theme, passed = canvas.theme, spot in self.journey.passed
        fill, ink = (
            (theme.key, theme.text) if self.journey.is_open(spot) else (theme.well, theme.muted)
        )
        if passed:
            fill, ink = PASSED, "#ffffff"
        if spot == self.spot:
            canvas.box(disc.inflate(10, 10), theme.accent, _DISC)
        lit = canvas.attention.hovered == f"stage:{spot[1]}"
        canvas.box(disc, fill, _DISC, theme.text if lit else theme.outline, 1.5)
        if passed:
            canvas.symbol("tick", disc.center, 24, ink)
        elif is_duel:
            canvas.icon("crown", disc.center, 26, ink)
        else:
            canvas.text(str(spot[1]), disc, 23, ink, bold=True, align="centre")

    def _draw_twist(self, canvas: Canvas, room: FRect) -> None:
        game, person = self.journey.game, self.person
        picture = FRect(room.topleft, (room.w, room.h - 64))
        draw_stage(
            canvas,
            picture,
            game,
            StageNote(*self.spot),
            person.player().face,
            person.aids.head_start,
        )
        words = FRect(picture.bottomleft, (room.w, room.bottom - picture.bottom))
        sentence = stage_words.sentence(game, StageNote(*self.spot), person.aids.head_start)
        canvas.text(sentence, words, 17, align="centre", wrap=True)

    def _draw_duel(self, canvas: Canvas, room: FRect) -> None:
        journey, place, muted = self.journey, self.spot[0], canvas.theme.muted
        tally, rated = journey.tallies[place], self.person.aids.rated
        habit = FRect(room.topleft, (room.w, room.h - 3 * _FEAT - 24 * rated))
        canvas.text(opponent_at(journey.game, place).habit, habit, 17, align="centre", wrap=True)
        row = FRect(habit.bottomleft, (room.w, _FEAT))
        feats = zip(star_words.feats(journey.game), tally.stars, strict=True)
        for star, (feat, lit) in enumerate(feats):
            draw_star(canvas, (row.x + 16, row.centery - 1), 27, lit)
            with canvas.told(joined([feat, Phrase("star won")]) if lit else None):
                canvas.text(feat, FRect(row.x + 40, row.y, row.w - 76, row.h), 16)
                if star == 1 and not lit:
                    canvas.text(
                        f"{tally.won_unaided}/{WINS_FOR_A_STAR}", row, 15, muted, align="right"
                    )
            row.y += _FEAT
        if rated and not self.person.aids.head_start:
            stock = stage_at(journey.game, self.spot).options.get("stock", 0)
            odds = star_words.odds(journey.rating.chance_against(journey.game, place, stock))
            canvas.text(odds, FRect(row.topleft, (row.w, 24)), 15, muted, align="centre")

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        journey, spot = self.journey, self.spot
        if not journey.is_open(spot):
            words = Phrase("Pass the stage before this one first")
            if spot[0] > journey.furthest:
                words = Phrase("Win the duel with {name} first", name=CHARACTERS[spot[0] - 2].name)
            canvas.text(words, row, 18, canvas.theme.muted, bold=True, align="centre", wrap=True)
            return
        if journey.offers_easier and spot == journey.next:
            left, row = widgets.columns(row, 2, 10)
            easier = partial(self.play, StageNote(*spot, eased=True))
            widgets.button(canvas, left, Button("easier", stage_words.EASIER, easier), 19)
        play = partial(self.play, StageNote(*spot))
        widgets.button(canvas, row, Button("play", Phrase("Play", context="verb"), play, True), 26)
