"""A character's parting line, in a bubble that keeps clear of everybody's face."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.ui.kit.art import podium
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text
from game.ui.screens.results.steps import INK, Step, crown_on

_SIZE, _FACE = (268, 84), 40
_PAPER = "#fffdf7"
_GRID = 12


def place(steps: Sequence[Step], speaker: FRect, room: FRect) -> FRect:
    """As near to the speaker as there is room."""
    taken = [step.rect for step in steps]
    for step in steps:
        taken += [head.inflate(28, 28) for head in step.heads.values()]
        taken += [crown_on(head) for head in step.heads.values() if step.finisher.place == 1]
    spots = [
        FRect((x, y), _SIZE)
        for x in range(int(room.x), int(room.right - _SIZE[0]), _GRID)
        for y in range(int(room.y), int(speaker.centery - _SIZE[1] / 2), _GRID)
    ]
    brow = Vector2(speaker.centerx, speaker.y + speaker.h / 4)
    return min(spots, key=lambda s: (s.collidelist(taken) >= 0, brow.distance_to(s.center)))


def draw(canvas: Canvas, rect: FRect, speaker: FRect, face: str, line: Text) -> None:
    """It holds the speaker's face, since on a full podium it may be nearer to somebody else."""
    centre = Vector2(speaker.center)
    snug = FRect(0, 0, min(canvas.measure(line, 18, True) + 44 + _FACE, rect.w), rect.h)
    snug.h -= 24 * (snug.w < rect.w)
    rect = snug.move_to(center=centre).clamp(rect)
    root = FRect(centre, (0, 0)).clamp(rect.inflate(-48, -48)).topleft
    reach = (centre.move_towards(root, speaker.w / 2 + 2) - root) * canvas.scale
    canvas.box(rect.move(0, 4), "#00000030", 24)
    canvas.put(podium.tail(round(reach.x), round(reach.y), canvas.px(18), _PAPER), root)
    canvas.box(rect, _PAPER, 24)
    draw_face(canvas, face, (rect.x + 10 + _FACE / 2, rect.centery), _FACE, "pleased")
    words = FRect(rect.x + 16 + _FACE, rect.y + 5, rect.w - 28 - _FACE, rect.h - 10)
    canvas.text(line, words, 18, INK, bold=True, align="centre", wrap=True)
