"""A controller's buttons, drawn as it labels them."""

from pygame import FRect

from game.ui.kit.art.lettering import glyphs
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.nodes import Node, Role
from game.ui.platform.pads import Make, PadButton

_LABELS: dict[Make, str] = {
    "xbox": "A B X Y LB RB LT RT View Menu",
    "xbox360": "A B X Y LB RB LT RT Back Start",
    "ps3": "cross circle square triangle L1 R1 L2 R2 Select Start",
    "ps4": "cross circle square triangle L1 R1 L2 R2 Share Options",
    "ps5": "cross circle square triangle L1 R1 L2 R2 Create Options",
    "nintendo": "A B X Y L R ZL ZR minus plus",
}
_OUTLINES = {"circle": "#ff8a8a", "square": "#f5a6e6", "triangle": "#6fe3b4"}
_SIGNS = {"minus": "−", "plus": "+"}
_ICONS = {"Menu": "menu", "View": "windows", "−": "minus", "+": "plus"}
_BODY, _INK = "#101a26", "#ffffff"
_ON_CONTROLS = {
    "back": PadButton.B,
    "act": PadButton.X,
    "hint": PadButton.Y,
    "undo": PadButton.LT,
    "menu": PadButton.MENU,
    "own": PadButton.X,
    "mistake": PadButton.Y,
    "letters-erase": PadButton.X,
    "letters-space": PadButton.Y,
    "letters-done": PadButton.MENU,
}


def label_of(make: Make, button: PadButton) -> str:
    label = dict(zip(PadButton, _LABELS[make].split(), strict=False))[button]
    return _SIGNS.get(label, label)


def draw_button(canvas: Canvas, centre: Point, make: Make, button: PadButton, size: float) -> None:
    label = label_of(make, button)
    shaped = label == "cross" or label in _OUTLINES
    round_one = shaped or label in _ICONS or len(label) == 1
    width = size if round_one else size * (0.7 + 0.3 * len(label))
    canvas.box(FRect(0, 0, width, size).move_to(center=centre), _BODY, size / 2, _INK, 1.5)
    if label == "cross":
        canvas.symbol(label, centre, size * 0.56, "#9cc2ff")
    elif label in _ICONS:
        canvas.icon(_ICONS[label], centre, size * 0.66, _INK)
    elif shaped:
        x, y = centre[0], centre[1] - size * 0.04 * (label == "triangle")
        canvas.symbol(label, (x, y), size * 0.6, _OUTLINES[label])
        inner = (x, y + size * 0.04) if label == "triangle" else (x, y)
        canvas.symbol(label, inner, size * (0.3 if label == "triangle" else 0.4), _BODY)
    else:
        canvas.put(
            glyphs(label, canvas.px(size * (0.62 if len(label) == 1 else 0.5)), _INK), centre
        )


def draw_stick(canvas: Canvas, centre: Point, side: str, size: float) -> None:
    """`side` is L or R, as every maker has it."""
    for share in (1, 0.68):
        disc = FRect(0, 0, size * share, size * share).move_to(center=centre)
        canvas.box(disc, _BODY, disc.w / 2, _INK, 1.5)
    canvas.put(glyphs(side, canvas.px(size * 0.44), _INK), centre)


def _corner(node: Node) -> Point:
    """The next card may lie on a card's top right corner, and the phones' tab on the menu's."""
    if node.role is Role.CARD:
        return node.area.midtop
    return (
        node.area.move(0, node.area.h // 6).midbottom if node.id == "menu" else node.area.topright
    )


def mark_controls(canvas: Canvas, make: Make) -> None:
    """Each control that a button presses wears that button on its corner."""
    size = 28 * canvas.reading.type_scale
    for node in canvas.controls:
        focused = node.id == canvas.attention.focused and not node.adjust
        if button := PadButton.A if focused else _ON_CONTROLS.get(node.id):
            x, y = canvas.from_pixel(_corner(node))
            centre = min(max(x - 6, 1.5 * size), canvas.area.w - size), max(y, size / 2)
            draw_button(canvas, centre, make, button, size)
