"""One seat's cards, enlarged."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.rules.phrase import Phrase
from game.rules.places import Place, hand_of
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text
from game.ui.kit.nodes import Node, Role
from game.ui.shell.commentary import Commentary
from game.ui.shell.scene import Scene
from game.ui.shell.services import Screens
from game.ui.table.narration import Pile, contents
from game.ui.table.nodes import pile_id
from game.ui.table.poses import Spot, card_rect, poses
from game.ui.table.protocol import Game
from game.ui.table.seats import SeatLook
from game.ui.table.stage import Stage
from game.ui.table.telling import titled


class _Piles(Commentary):
    def __init__(self, drawn: Mapping[Place, Text]) -> None:
        self._drawn, self._told = drawn, False

    def situation(self) -> list[Text]:
        told, self._told = self._told, True
        return [] if told else list(self._drawn.values())


class SeatCloseup(Scene[Screens]):
    overlay = True

    def __init__(
        self, app: Screens, stage: Stage, game: Game, seat: int, looks: Sequence[SeatLook]
    ) -> None:
        super().__init__(app)
        assert stage.layout is not None
        self._table = stage.table()
        self._game = game
        self._look, self._names = looks[seat], [each.name for each in looks]
        self._hand = hand_of(seat)
        self._piles = {
            place: spot
            for place, spot in stage.layout.spots.items()
            if place.seat == seat and spot.style in ("stack", "fan")
        }
        self._in_words: dict[Place, Text] = {}

    def commentary(self) -> Commentary:
        return _Piles(self._in_words)

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 1160, 690 if self._piles else 440, self._look.name)
        draw_face(canvas, self._look.face, (body.right - 50, body.y - 8), 104)
        x = body.x
        for place, spot in self._piles.items():
            rect = card_rect(x, body.y, 116)
            canvas.box(rect, canvas.theme.panel, 12, canvas.theme.outline)
            room = FRect(rect.topleft, (rect.w, body.h))
            self._cards(canvas, place, Spot(rect, spot.style, room))
            if spot.counted:
                with canvas.untold():
                    widgets.badge(
                        canvas, rect.bottomright, str(len(self._table.get(place, ()))), 38
                    )
            x += 160 if spot.counted else 132
        room = FRect(x + 20, body.y + 54, body.right - x - 40, 220)
        self._cards(canvas, self._hand, Spot(card_rect(0, 0, 106), "hand", room))
        widgets.way_out(canvas, body, self.back)

    def _cards(self, canvas: Canvas, place: Place, spot: Spot) -> None:
        pile, narration = self._table.get(place, ()), self._game.narration
        named = narration.pile(place, self._table, self._names) or Pile(
            Phrase("Hand", context="cards held")
        )
        fanned = spot.style == "hand" or (spot.style == "fan" and canvas.settings.discards != "top")
        whole, value = pile_id(place), contents(narration, named, pile, fanned)
        canvas.nodes.append(Node(whole, Role.PILE, canvas.to_pixels(spot.reach), named.name, value))
        self._in_words[place] = titled(named.name, [value])
        placed = poses(spot, len(pile), canvas.settings.discards != "top", None not in pile)
        for index, (card, pose) in enumerate(zip(pile, placed, strict=True)):
            if pose not in placed[index + 1 : index + 2]:
                face = None if card is None else self._game.table.face(card, place, index)
                canvas.card(face, pose[:2], pose.width, round(pose.angle), pose.strip)
                if card is not None:
                    id, area = (
                        f"card:{place.kind}:{place.slot}:{index}",
                        canvas.to_pixels(pose.rect),
                    )
                    canvas.nodes.append(
                        Node(id, Role.CARD, area, narration.card(card), parent=whole)
                    )
