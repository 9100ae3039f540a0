"""Ways to bring a scene into a telling state, for the lists in `scenes/`."""

from functools import cache
from pathlib import Path

from ai.registry import make_bot
from game.match.match import Match
from game.rules.skipbo.model import discard_of
from game.storage.profile import Aids
from game.ui.kit.characters import character_of
from game.ui.screens.play.to_the_table import play_on
from tests.ui.robot import NAMES, InlineComputer, new_match

AWKWARD_NAMES = (
    "Maximiliane-Charlotte Oberhuber",
    "Александра",
    "Ελένη",
    "美咲",
    "<b>{x}</b>",
    "نور",
)


class RememberingComputer(InlineComputer):
    """Reviews are slow, and the gallery shows the same one many times."""

    reviews = {}  # noqa: RUF012

    def review(self, record, round_index):
        key = record.game, record.deal, len(record.players), round_index
        if key not in self.reviews:
            self.reviews[key] = super().review(record, round_index)
        return self.reviews[key]


@cache
def _played(game, levels, moves, names, style, options):
    match = new_match(game, levels, names=names, **dict(options))
    bot = make_bot(game, "beginner" if style == "hoard" else style, 0)
    while not match.round.outcome:
        view = match.round.view()
        if len(match.round.steps) >= moves and view.seat == 0:
            break
        if style == "hoard":  # discards on few piles, or draws penalties, so that cards pile up
            match.round.play(
                next((m for m in view.legal if str(m).endswith(("d1", "end"))), view.legal[0])
            )
        else:
            match.round.play(bot.choose(view))
    return match.to_record()


def played(game="skipbo", seats=2, moves=0, people=1, names=NAMES, style="casual", **options):
    """A match after about so many moves, with seat 0 to move."""
    levels = (None,) * people + ("expert", "casual", "beginner", "strong", "5")[: seats - people]
    if names is NAMES:
        names = (*NAMES[:people], *(character_of(level).name for level in levels[people:]))
    return Match.from_record(_played(game, levels, moves, names, style, tuple(options.items())))


def play_out(match):
    bot = make_bot(match.rules.name, "beginner", 0)
    while not match.round.outcome:
        match.round.play(bot.choose(match.round.view()))


def table(*args, open_hands=False, **kwargs):
    def show(robot):
        match = played(*args, **kwargs)
        match.open_hands = open_hands
        robot.sit_down(match)
        robot.settle()

    return show


def then(first, *clicks):
    def show(robot):
        if first:
            first(robot)
        for name in clicks:
            name(robot) if callable(name) else robot.click(name)
            robot.wait(0.5, 0.25)

    return show


def give_everybody(robot, **aids):
    """Without touching the stored people, so that the scene stays as it is."""
    robot.app.scene.readers = lambda: [Aids(**aids)]
    robot.app.stale = True


def dragging(robot):
    legal = robot.table.mode.referee.view.legal
    _, sprite, target = robot.laid_by(next((m for m in legal if str(m)[0] in "h+"), legal[0]))
    start, (x, y) = robot.path(sprite, target)
    scale = robot.app.canvas.scale
    robot.drag(start, (x + int(28 * scale), y + int(50 * scale)), drop=False)


def until(wanted, *args, **kwargs):
    """The first position of seat 0 whose view is as `wanted`."""

    def show(robot):
        match = played(*args, moves=10_000, **kwargs)
        current = match.round
        while current.steps:
            current.undo()
        while not (current.turn == 0 and wanted(current.view())):
            current.redo()
        current.undone.clear()
        robot.sit_down(match)
        robot.settle()

    return show


def fanned(robot):
    robot.key("p")


def hovering(seat):
    return lambda robot: robot.move_to(robot.pile(discard_of(seat, 0)))


def closeup(robot):
    panel = robot.table.stage.layout.seats[1].panel
    robot.click_at(robot.app.canvas.to_pixel((panel.x + 8, panel.centery)))


def stored_games(robot):
    store = robot.app.store
    for seats in (2, 3, 4, 6, 2):
        store.save(store.games.new_id(), played(seats=seats, moves=30, target=500))
    for index, (game, seats) in enumerate([("stopgo", 3), ("skipbo", 3), *[("skipbo", 2)] * 3]):
        game_id, options = store.games.new_id(), {"stock": 5 + index} if game == "skipbo" else {}
        store.save(game_id, match := played(game, seats, 10_000, style="beginner", **options))
        store.note_skill(match, 0, [0.3 / (index + 1)] * seats, [20] * seats)
    store.refresh()
    robot.app.scene.interrupt()
    robot.app.stale = True


def folder(robot):
    exports = Path(robot.app.store.home, "exports")
    (exports / "Urlaub").mkdir(parents=True, exist_ok=True)
    (exports / "Ada gegen Mira.json").write_text("{")


def finished(**options):
    def show(robot):
        play_on(robot.app, played(moves=10_000, style="beginner", **options))
        robot.wait(0.25, 0.25)
        robot.settle()

    return show


def tutorial(game):
    return then(None, f"game:{game}", "learn", "tutorial", lambda robot: robot.settle())
