"""Paints a stage: the seats, the piles, and the cards in flight."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.rules.places import Place
from game.ui.kit import widgets
from game.ui.kit.art import cards, piles, shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.theme import faded
from game.ui.table import guidance, seats
from game.ui.table.emphasis import Emphasis
from game.ui.table.layout import Layout
from game.ui.table.poses import Pose, Spot
from game.ui.table.protocol import GameTable
from game.ui.table.seats import ALARM, SeatLook
from game.ui.table.stage import Sprite, Stage

_LIFT = 16
_CROWDED = 72
"""On a narrower card, a large number reaches the corner where the count lies."""


class Painter:
    def __init__(self, canvas: Canvas, stage: Stage, game: GameTable, emphasis: Emphasis) -> None:
        assert stage.layout is not None
        self.canvas = canvas
        self.stage = stage
        self.layout: Layout = stage.layout
        self.game = game
        self.emphasis = emphasis

    def table(self, looks: Sequence[SeatLook]) -> None:
        canvas, layout = self.canvas, self.layout
        for seat, box in layout.seats.items():
            seats.draw_seat(canvas, box, looks[seat], seat == self.emphasis.turn)
            last = layout.spots[self.game.race_pile(seat)]
            if looks[seat].to_go == 1 and last.style == "stack":
                canvas.glow(last.rect.inflate(10, 10), "#ff4a3d", 16)
        self.game.decorate(canvas, layout, self.stage.table())
        for place, area in self.emphasis.lit.items():
            self._light(area, strong=place == self.emphasis.aimed)
        for place, spot in layout.spots.items():
            if spot.style == "hand":
                self._hand(place, spot)
            else:
                self._pile(place, spot)
            if spot.style == "loose" and spot.label and place.seat is not None:
                self._owner(place, spot, looks[place.seat])
        seats.draw_speech_and_alarms(canvas, layout.seats, looks, layout.status)

    def moving_cards(self) -> None:
        """All that lies above the table and its messages."""
        if self.emphasis.spread:
            self._spread(self.emphasis.spread)
        for sprite, place in self.stage.flying.items():
            self._card(sprite, place, self.stage.piles[place].index(sprite))
        if pointed_out := self.emphasis.pointed_out:
            x, y = pointed_out.goal.rect.midtop
            guidance.draw_arrow(self.canvas, (x + 8, y + 92), (x - 34, y + 6))
        if held := self.stage.held:
            place = next(place for place, pile in self.stage.piles.items() if held in pile)
            self.canvas.glow(held.pose.rect.move(4, 12), "#00000058", 18)
            face = self._face(held, place, 0)
            self.canvas.card(face, held.pose[:2], held.pose.width, round(held.pose.angle))

    def _light(self, area: FRect, strong: bool) -> None:
        glow = self.canvas.theme.glow
        if strong:
            self.canvas.glow(area.inflate(14, 14), glow, 14)
        self.canvas.box(
            area.inflate(12, 12), glow + "28", area.w * 0.1 + 6, glow, 4 if strong else 2.4
        )

    def _hand(self, place: Place, spot: Spot) -> None:
        pile = self.stage.piles.get(place, [])
        for index, sprite in enumerate(pile):
            if sprite.goal.gap > 8 and sprite.progress == 1:
                self._gap(pile[index - 1], sprite)
            if not self._is_moving(sprite):
                self._card(sprite, place, index)
        if spot.counted and pile:
            last = pile[-1].goal.rect
            corner = last.right - 2, min(last.bottom - 6, spot.reach.bottom - 12)
            widgets.badge(self.canvas, corner, str(len(pile)), 36)

    def _gap(self, before: Sprite, after: Sprite) -> None:
        """The outline of a card, and the first number that the hand lacks."""
        canvas, theme, goal = self.canvas, self.canvas.theme, after.goal
        assert before.card is not None
        rect = goal.rect.move(-goal.gap, max(before.goal.y - goal.y, 0))
        if before.goal.rect.right > rect.x + 2:  # only a tab, so that it hides no large number
            canvas.box(FRect(rect.x, rect.y, goal.gap + 12, 44), theme.well, 8, theme.outline, 1.4)
        else:
            picture = piles.missing_card(canvas.px(goal.width), theme.well, theme.outline)
            canvas.layers.append((picture, canvas.to_pixel(rect.topleft)))
        lacking = str(self.game.order(before.card)[1] + 1)
        if goal.gap > 12 * len(lacking) + 2:
            room = FRect(rect.x + 2, rect.y + 8, goal.gap - 2, 28)
            canvas.text(lacking, room, 17, bold=True, align="centre")

    def _owner(self, place: Place, spot: Spot, look: SeatLook) -> None:
        if self.stage.piles.get(place):
            corner = spot.rect.right + spot.rect.w * 0.12, spot.rect.centery - spot.rect.w * 0.42
            self.canvas.symbol("circle", corner, 58, "#ffffff")
            draw_face(self.canvas, look.face, corner, 46)

    def _pile(self, place: Place, spot: Spot) -> None:
        stage = self.stage
        pile = stage.piles.get(place, [])
        lying = len(pile)
        while lying and self._is_moving(pile[lying - 1]):
            lying -= 1
        if spot.label and spot.label_rect and (pile or spot.style != "loose"):
            self.canvas.text(
                spot.label, spot.label_rect, 14, self.canvas.theme.muted, align="centre"
            )
        if spot.style != "loose" and (lying < 2 or pile[0].progress < 1):
            self._outline(place, spot, empty=not lying)
        if not lying:
            return
        squared = 1
        if pile[0].pose == pile[lying - 1].pose:
            squared = lying
        while squared < lying and pile[squared].pose[:2] == pile[0].pose[:2]:
            squared += 1
        top = pile[squared - 1]
        if squared > 1 and top.progress == 1:
            self._thickness(top.pose, spot, squared)
            if top.flip < 1 or top is self.emphasis.selected:
                self._card(pile[squared - 2], place, squared - 2)
        for index in range(squared - 1, lying):
            if not self._is_moving(pile[index]):
                self._card(pile[index], place, index)
        deep = spot.style == "fan" and squared > 1 and self.canvas.settings.discards != "top"
        if spot.counted or deep:
            corner = pile[lying - 1].goal.rect.bottomright
            size = max(30, spot.rect.w * 0.36) if spot.counted else max(22, spot.rect.w * 0.26)
            inset = size * (0.12 if spot.counted else 0.3)
            if self.canvas.reading.large_print and spot.rect.w < _CROWDED:
                inset -= size * 0.2
            count = lying + (stage.held in pile)
            centre = corner[0] - inset, corner[1] - inset
            widgets.badge(self.canvas, centre, str(count), size)

    def _is_moving(self, sprite: Sprite) -> bool:
        return sprite in self.stage.flying or sprite is self.stage.held

    def _outline(self, place: Place, spot: Spot, empty: bool) -> None:
        canvas, theme, rect = self.canvas, self.canvas.theme, spot.rect
        edge = faded(theme.outline, 0.7)
        canvas.box(rect.inflate(-2, -2), theme.panel, rect.w * cards.CORNER, edge, 1.4)
        if not empty:
            return
        words = rect.inflate(-24, -40)
        if spot.symbol:
            centre, (symbol, colour) = (rect.centerx, rect.y + rect.w * 0.52), spot.symbol
            canvas.put(shapes.dial(canvas.px(rect.w * 0.62), 1, theme.accent, edge), centre)
            if symbol:
                canvas.symbol(symbol, centre, rect.w * 0.26, colour)
            words = FRect(words.x, rect.y + rect.w * 0.88, words.w, rect.w * 0.44)
        if place not in self.emphasis.silent:
            canvas.text(spot.wants, words, 15, theme.muted, align="centre", wrap=True)

    def _thickness(self, pose: Pose, spot: Spot, count: int) -> None:
        canvas = self.canvas
        depth = max(spot.depth * min(count / spot.full, 1), 2)
        picture = piles.edges(canvas.px(pose.width), canvas.px(depth), canvas.theme.paper)
        x, y = canvas.to_pixel(pose.rect.midbottom)
        canvas.layers.append((picture, (x - picture.width // 2, y - picture.width // 4)))

    def _face(self, sprite: Sprite, place: Place, index: int) -> cards.Face | None:
        if sprite.card is None or sprite.flip < 0.5:
            return None
        if self.layout.spots[place].face_down and sprite not in self.stage.flying:
            return None
        return self.game.face(sprite.card, place, index)

    def _card(self, sprite: Sprite, place: Place, index: int) -> None:
        canvas, pose, goal = self.canvas, sprite.pose, sprite.goal
        face = self._face(sprite, place, index)
        centre = pose.x, pose.y
        if sprite is self.emphasis.selected:
            centre = pose.x, pose.y - (_LIFT if place.kind == "hand" else _LIFT / 2)
            canvas.glow(Pose(*centre, pose.width + 10).rect, canvas.theme.glow, 12)
        elif sprite is self.emphasis.pointed_out:
            centre = pose.x, pose.y - _LIFT / 2
            frame = Pose(*centre, pose.width).rect.inflate(16, 16)
            canvas.frame(frame, ALARM, pose.width * 0.1 + 8, round(pose.angle))
        elif sprite is self.emphasis.focused:
            centre = pose.x, pose.y - _LIFT / 2
            frame = Pose(*centre, pose.width).rect.inflate(12, 12)
            canvas.frame(frame, canvas.theme.focus, pose.width * 0.1 + 6, round(pose.angle))
        elif sprite in self.emphasis.fitting:
            centre = pose.x, pose.y - _LIFT / 2 * (sprite is self.emphasis.hovered)
            frame = Pose(*centre, pose.width).rect.inflate(14, 14)
            canvas.frame(frame, canvas.theme.glow, pose.width * 0.1 + 7, round(pose.angle))
        elif sprite is self.emphasis.hovered and place.kind == "hand":
            centre = pose.x, pose.y - _LIFT / 2
        shifting = sprite not in self.stage.flying and pose.width == goal.width
        if sprite.flip == 1 and (sprite.progress == 1 or shifting):
            canvas.card(face, centre, goal.width, round(goal.angle), goal.strip, goal.shows)
            return
        width = max(goal.width, sprite.start.width) if sprite.progress < 1 else goal.width
        picture = canvas.card_picture(face, width)
        squeeze = max(abs(2 * sprite.flip - 1), 0.04)
        lift = 1 + 0.07 * math.sin(math.pi * max(sprite.progress, 0)) * (not shifting)
        canvas.put(cards.moving(picture, lift * pose.width / width, pose.angle, squeeze), centre)

    def _spread(self, place: Place) -> None:
        """A whole pile, fanned over the table: upward from the bottom seat, else below the seat."""
        canvas, pile = self.canvas, self.stage.piles[place]
        top, width = pile[-1].goal, max(pile[-1].goal.width, 78)
        height = width * cards.ASPECT
        upward = top.y > self.layout.status.y
        first = top.rect.bottom + 22 + height / 2
        room = top.y - height / 2 - 24 if upward else canvas.area.h - first - height
        roomy = width * 0.32
        step = min(roomy, room / (len(pile) - 1))
        if upward:
            first = top.y - step * (len(pile) - 1)
        x = min(max(top.x, width / 2 + 12), canvas.area.w - width / 2 - 12)
        plate = FRect(x - width / 2, first - height / 2, width, height + step * (len(pile) - 1))
        canvas.box(plate.inflate(16, 16), canvas.theme.sheet, 16, canvas.theme.sheet_edge)
        for index, sprite in enumerate(pile):
            strip = step if step < roomy and sprite is not pile[-1] else 0
            face = self._face(sprite, place, index)
            canvas.card(face, (x, first + index * step), width, strip=strip)
