"""Paints a stage: the seats' panels, the piles, and the cards in flight."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from game.rules.places import Place
from game.ui import widgets
from game.ui.art import cards
from game.ui.canvas import Canvas
from game.ui.games.protocol import GameTable
from game.ui.language import Text, joined
from game.ui.table.layout import BAR_HEIGHT, Layout, Pose, SeatBox, Spot
from game.ui.table.stage import Sprite, Stage

_LIFT = 16


class SeatText(NamedTuple):
    name: str
    score: Text
    role: Text


@dataclass
class Emphasis:
    turn: int | None = None
    lit: Mapping[Place, FRect] = field(default_factory=dict)
    aimed: Place | None = None
    selected: Sprite | None = None
    hovered: Sprite | None = None
    focused: Sprite | None = None
    spread: Place | None = None
    """The pile that is fanned out in full."""


class Painter:
    def __init__(self, canvas: Canvas, stage: Stage, game: GameTable, emphasis: Emphasis) -> None:
        assert stage.layout is not None
        self.canvas = canvas
        self.stage = stage
        self.layout: Layout = stage.layout
        self.game = game
        self.emphasis = emphasis

    def table(self, seats: Sequence[SeatText]) -> None:
        for seat, box in self.layout.seats.items():
            self._seat(box, seats[seat], seat == self.emphasis.turn)
        for place, area in self.emphasis.lit.items():
            self._light(area, strong=place == self.emphasis.aimed)
        for place, spot in self.layout.spots.items():
            self._pile(place, spot)

    def moving_cards(self) -> None:
        """All that lies above the table and its messages."""
        if self.emphasis.spread:
            self._spread(self.emphasis.spread)
        for sprite, place in self.stage.flying.items():
            self._card(sprite, place, self.stage.piles[place].index(sprite))
        if held := self.stage.held:
            place = next(place for place, pile in self.stage.piles.items() if held in pile)
            self.canvas.glow(held.pose.rect.move(4, 12), "#00000058", 18)
            face = self._face(held, place, 0)
            self.canvas.card(face, held.pose[:2], held.pose.width, round(held.pose.angle))

    def _seat(self, box: SeatBox, text: SeatText, to_move: bool) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        canvas.box(box.panel, theme.panel, 18, theme.accent if to_move else "", 1.6)
        name = box.name
        if to_move:
            canvas.symbol("right", (name.x + 4, name.centery), 14, theme.accent_text)
            name = FRect(name.x + 15, name.y, name.w - 15, name.h)
        if not text.score and box.score.y == name.y and not box.inline:
            name = name.union(box.score)
        colour = theme.accent_text if to_move else theme.text
        taken = canvas.text(text.name, name, 18, colour, bold=True)
        if box.inline:
            details = joined([part for part in (text.role, text.score) if part])
            canvas.text(details, box.score.move_to(x=taken.right + 14), 14, theme.muted)
        else:
            canvas.text(text.score, box.score, 14, theme.muted, align=box.score_align)
            canvas.text(text.role, box.role, 14, theme.muted)

    def _light(self, area: FRect, strong: bool) -> None:
        glow = self.canvas.theme.glow
        if strong:
            self.canvas.glow(area.inflate(14, 14), glow, 14)
        self.canvas.box(
            area.inflate(12, 12), glow + "28", area.w * 0.1 + 6, glow, 4 if strong else 2.4
        )

    def _pile(self, place: Place, spot: Spot) -> None:
        stage = self.stage
        pile = stage.piles.get(place, [])
        lying = len(pile)
        while spot.style != "hand" and lying and self._is_moving(pile[lying - 1]):
            lying -= 1
        if spot.label and spot.label_rect and (pile or spot.style != "loose"):
            self.canvas.text(
                spot.label, spot.label_rect, 14, self.canvas.theme.muted, align="centre"
            )
        if spot.style == "hand":
            for index, sprite in enumerate(pile):
                if not self._is_moving(sprite):
                    self._card(sprite, place, index)
            return
        if spot.style != "loose" and (lying < 2 or pile[0].progress < 1):
            self._outline(spot, empty=not lying)
        if not lying:
            return
        squared = 1
        if pile[0].pose == pile[lying - 1].pose:
            squared = lying
        while squared < lying and pile[squared].pose[:2] == pile[0].pose[:2]:
            squared += 1
        top = pile[squared - 1]
        if squared > 1 and top.progress == 1:
            self._thickness(top.pose, squared)
            if top.flip < 1 or top is self.emphasis.selected:
                self._card(pile[squared - 2], place, squared - 2)
        for index in range(squared - 1, lying):
            if not self._is_moving(pile[index]):
                self._card(pile[index], place, index)
        deep = spot.style == "fan" and squared > 1 and self.canvas.settings.discards != "top"
        if spot.counted or deep:
            corner = pile[lying - 1].goal.rect.bottomright
            size = max(26, spot.rect.w * 0.32) if spot.counted else max(22, spot.rect.w * 0.26)
            inset = size * (0.12 if spot.counted else 0.3)
            count = lying + (stage.held in pile)
            centre = corner[0] - inset, corner[1] - inset
            if deep and spot.rect.w < cards.COMPACT_BELOW:
                centre = spot.rect.centerx, corner[1]
            widgets.badge(self.canvas, centre, str(count), size)

    def _is_moving(self, sprite: Sprite) -> bool:
        return sprite in self.stage.flying or sprite is self.stage.held

    def _outline(self, spot: Spot, empty: bool) -> None:
        canvas, rect = self.canvas, spot.rect
        canvas.box(
            rect.inflate(-2, -2), canvas.theme.panel, rect.w * 0.1, canvas.theme.outline, 1.4
        )
        text, symbol, colour = spot.wants if empty else ("", "", "")
        middle = FRect(rect.x, rect.centery - 28 - 14 * bool(symbol), rect.w, 56)
        canvas.text(text, middle, 38, canvas.theme.muted, bold=True, align="centre")
        if symbol:
            canvas.symbol(symbol, (rect.centerx, rect.centery + 32), 26, colour)

    def _thickness(self, pose: Pose, count: int) -> None:
        for edge in range(1 + (count > 4) + (count > 14), 0, -1):
            shift = edge * pose.width / 100
            centre = pose.x + 1.3 * shift, pose.y + 2.2 * shift
            self.canvas.card(cards.BLANK, centre, pose.width, round(pose.angle))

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
        elif sprite is self.emphasis.focused:
            centre = pose.x, pose.y - _LIFT / 2
            frame = Pose(*centre, pose.width).rect.inflate(12, 12)
            canvas.frame(frame, canvas.theme.focus, pose.width * 0.1 + 6, round(pose.angle))
        elif sprite is self.emphasis.hovered and place.kind == "hand":
            centre = pose.x, pose.y - _LIFT / 2
        shifting = sprite not in self.stage.flying and pose.width == goal.width
        if sprite.flip == 1 and (sprite.progress == 1 or shifting):
            canvas.card(face, centre, goal.width, round(goal.angle), goal.strip)
            return
        width = max(goal.width, sprite.start.width) if sprite.progress < 1 else goal.width
        picture = canvas.card_picture(face, width)
        squeeze = max(abs(2 * sprite.flip - 1), 0.04)
        canvas.put(cards.moving(picture, pose.width / width, pose.angle, squeeze), centre)

    def _spread(self, place: Place) -> None:
        """A whole pile, fanned over the table: upward from the bottom seat, else below the seat."""
        canvas, pile = self.canvas, self.stage.piles[place]
        top, width = pile[-1].goal, max(pile[-1].goal.width, 78)
        height = width * cards.ASPECT
        upward = top.y > self.layout.status.y
        first = self.layout.top.bottom + 16 + height / 2
        room = top.y - height / 2 - BAR_HEIGHT - 14 if upward else canvas.area.h - first - height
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
