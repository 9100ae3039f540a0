"""With a controller."""

from game.ui.platform.pads import PRESSED, Pad, PadButton
from tests.ui.gallery import AWKWARD_NAMES, table, then


def pressing(make, *buttons):
    def press(robot):
        pad = Pad(1, make, (0, 0, None))
        robot.app.pads.owners.plug(pad)
        for name in buttons:
            robot.send(PRESSED, pad=pad, button=PadButton[name], repeat=False)
        robot.wait(5, 2.5)  # until the first press's message has gone

    return press


SCENES = {
    "pad-table": then(table("stopgo", moves=6), pressing("nintendo", "LEFT")),
    "pad-sheet": then(table(seats=6, people=6, names=AWKWARD_NAMES), pressing("ps5", "VIEW", "A")),
    "pad-letters": then(
        None, "new", "chair-1", "new-person", pressing("xbox", "A", "A", "RIGHT", "A")
    ),
}
