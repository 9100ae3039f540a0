"""The table, and what opens from it."""

from game.match.leading import SHORTEST_WAIT
from game.match.levels import number_of
from game.ui.table.lines import lines_for
from tests.ui.gallery import (
    AWKWARD_NAMES,
    closeup,
    dragging,
    fanned,
    hovering,
    table,
    then,
    tutorial,
    until,
)

TWO = table(moves=62, target=500)
DEEP = table(moves=36, style="hoard")


def talking(robot):
    """Every character speaks at once, which none does in play."""
    life = robot.table.mode.in_play.life
    with_moods, levels = life.with_moods, [player.level for player in robot.table.match.players]
    lines = [
        level and max(lines_for(number_of(level), "run"), key=lambda line: len(robot.app.say(line)))
        for level in levels
    ]
    life.with_moods = lambda looks: [
        look._replace(says=line, mood="pleased")
        for look, line in zip(with_moods(looks), lines, strict=True)
    ]
    robot.app.stale = True


def helped(robot):
    people = robot.app.store.people
    child = people.create("Ada", "panda")
    people.change_aids(child.id, help="lead", large_print=True)
    robot.table.match.players[0] = child.player()
    robot.settle()
    robot.wait(SHORTEST_WAIT, 1)


def finished(robot):
    robot.play_round(lambda view: robot.table.mode.step.moves[0])


def nearly_out(*args, **options):
    return until(lambda v: min(player.stock_count for player in v.players) <= 2, *args, **options)


SCENES = {
    "skipbo-2-talk": then(TWO, talking),
    "skipbo-3-talk": then(table(seats=3, moves=70), talking),
    "skipbo-6-talk": then(table(seats=6, moves=60), talking),
    "stopgo-4-talk": then(table("stopgo", 4, 20), talking),
    "stopgo-6-talk": then(table("stopgo", 6, 20), talking),
    "skipbo-2-ending": nearly_out(stock=8),
    "skipbo-6-ending": nearly_out("skipbo", 6, stock=5),
    "skipbo-2": TWO,
    "skipbo-2-drag": then(
        until(
            lambda v: (
                len(v.history) > 50
                and v.legal[0].from_hand
                and v.legal[0].is_build
                and len(v.hand) > 3
            ),
            target=500,
        ),
        fanned,
        dragging,
    ),
    "skipbo-helped": then(until(lambda v: len(v.history) > 40 and v.legal[0].is_build), helped),
    "skipbo-helped-discard": then(
        until(lambda v: len(v.history) > 20 and not v.legal[0].is_build), helped
    ),
    "stopgo-helped": then(until(lambda v: len(v.history) > 9 and v.legal[1:], "stopgo"), helped),
    "stopgo-helped-pass": then(until(lambda v: not v.legal[1:], "stopgo"), helped),
    "skipbo-3": then(table(seats=3, moves=70), fanned),
    "skipbo-4": table(seats=4, moves=90, target=500),
    "skipbo-4-partners": then(table(seats=4, moves=90, teams=True), fanned),
    "skipbo-5": table(seats=5, moves=90, names=("Ada", "Oma Inge", "Maximilian", "Ben", "Jo")),
    "skipbo-6": table(seats=6, moves=110, target=500),
    "skipbo-6-partners": then(table(seats=6, moves=110, teams=True, target=500), fanned),
    "skipbo-6-names": table(seats=6, moves=60, names=AWKWARD_NAMES, target=500),
    "skipbo-deep": then(DEEP, fanned, hovering(0)),
    "skipbo-deep-opponent": then(DEEP, hovering(1)),
    "skipbo-closeup": then(DEEP, closeup),
    "skipbo-hand-over": table(seats=3, people=3, moves=40),
    "skipbo-6-open": table(seats=6, people=6, moves=70, open_hands=True),
    "stopgo-6-open": table("stopgo", 6, 12, people=6, open_hands=True),
    "stopgo-3": table("stopgo", 3, 60, must_lay=True),
    "stopgo-2": table("stopgo", moves=12, target=3),
    "stopgo-2-large-hand": table("stopgo", moves=22, style="hoard", extras=4),
    "stopgo-4-stop": until(lambda v: v.stops, "stopgo", 4, style="beginner", extras=4),
    "stopgo-4-plus": then(
        until(lambda v: any(m.with_plus for m in v.legal), "stopgo", 2, style="beginner", extras=4),
        dragging,
    ),
    "stopgo-6": table("stopgo", 6, 20, target=3),
    "pause": then(table(seats=6), "menu"),
    "seats": then(table(seats=6), "menu", "seats"),
    "last-turns": then(TWO, lambda robot: robot.key("l")),
    "take-back": then(TWO, lambda robot: [robot.key("u") for _ in range(6)]),
    "tutorial-skipbo": tutorial("skipbo"),
    "tutorial-stopgo": tutorial("stopgo"),
    "tutorial-won": then(tutorial("stopgo"), finished),
}
