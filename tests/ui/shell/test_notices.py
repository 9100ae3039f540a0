"""However many files are of no use, the player is told once."""

import pytest

from game.ui.kit.nodes import State
from game.ui.shell.dialog import Dialog

TROUBLES = {
    "50 files are damaged. They have been set aside": lambda path: path.write_text("{"),
    "50 files are from a newer release": lambda path: path.write_text('{"format": 99}'),
    "50 files cannot be read": lambda path: path.mkdir(),
}


@pytest.mark.parametrize("said", [*([each] for each in TROUBLES), list(TROUBLES)])
def test_many_useless_saves_make_one_dialog(hire, tmp_path, said):
    saves = tmp_path / "home" / "saves"
    saves.mkdir(parents=True)
    for kind, words in enumerate(said):
        for number in range(50):
            TROUBLES[words](saves / f"{kind}-{number}.json")
    robot = hire()
    robot.wait(0.1)
    assert sum(isinstance(scene, Dialog) for scene in robot.app.scenes) == 1
    assert all(map(robot.sees, said))
    assert not any(State.SHORTENED in label.state for label in robot.app.canvas.labels)
    robot.click("ok")
    assert robot.app.store.unfinished() == []
    robot.wait(0.1)
    assert len(robot.app.scenes) == 1
    kept = [*saves.glob("*.json"), *saves.parent.glob("damaged/*.json")]
    assert len(kept) == 50 * len(said)
