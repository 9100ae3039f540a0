"""A picture of every state that a phone can show, from the real game and its real presenter."""

from game.storage.records import open_match
from game.ui.parts.phones.hosting import listen
from game.ui.screens.play.to_the_table import play_on
from tests.fixtures.games import FIXTURES
from tests.ui import positions
from tests.ui.coaching import test_hints
from tests.ui.gallery import played
from tests.ui.screens.play.test_phones import connect, invite, join, on_a_phone

LONG_NAMES = (
    "Maximiliane-Charlotte O.",
    "Großvater Heinrich",
    "Александра",
    "Ben",
    "Zoë",
    "Oma Inge",
)


def joining(robot):
    for name in LONG_NAMES[:3]:
        robot.app.store.people.create(name)
    invite(robot)
    yield "code", connect(robot)
    yield "forgotten", connect(robot, was_member=True)
    first = join(robot, LONG_NAMES[0])
    yield "waiting", first
    yield "who", (visitor := connect(robot, code=robot.app.phones.code))
    visitor.ask("watch")
    yield "watching-nothing", visitor
    yield "asking", (asking := join(robot, LONG_NAMES[0]))
    robot.app.phones.allow(*robot.app.phones.asks)
    yield "gone", first
    connect(robot, asking.secret)
    yield "replaced", asking


def seated(robot, match):
    """Everybody is on a phone, in the order of their seats."""
    robot.app.go_home()
    robot.app.phones.party.end()
    robot.app.phones.pump()
    play_on(robot.app, match)
    if "confirm" in robot.controls:
        robot.click("confirm")
    phones = [join(robot, match.names[seat]) for seat in match.people]
    robot.settle()
    return phones


def hinted(name, phone):
    for step in "nudge", "line", "choices":
        phone.act("hint", agreed=True)
        yield f"{name}-{step}", phone


def playing(robot):
    listen(robot.app)
    for name in "long-hint", "large-hand", "partners":
        match = open_match(FIXTURES / "phones" / f"{name}.json")
        phone = seated(robot, match)[match.people.index(match.round.turn)]
        yield name, phone
        yield from hinted(name, phone)
    for game, seats, options in (
        ("skipbo", 2, {"style": "hoard"}),
        ("skipbo", 6, {"teams": True, "target": 500}),
        ("stopgo", 6, {}),
    ):
        match = played(game, seats, 40, people=seats, names=LONG_NAMES[:seats], **options)
        first, second, *_ = seated(robot, match)
        yield f"{game}-{seats}", first
        yield f"{game}-{seats}-waiting", second
        robot.app.phones.to_another_phone(1)
        yield f"{game}-{seats}-late", join(robot, name=f"Eve {game} {seats}", face="owl")
        robot.key("escape")
        yield f"{game}-{seats}-paused", first


def ending(robot):
    listen(robot.app)
    ada, ben = seated(robot, open_match(FIXTURES / "phones" / "match-winner.json"))
    while not robot.round.outcome:
        ben.play(str(next(move for move in robot.round.view().legal if move.from_stock)))
    yield "won", ada
    yield "lost", ben
    match = played("stopgo", 6, 999, people=6, names=LONG_NAMES, target=3)
    last = match.round.undo().move
    phones = seated(robot, match)
    phones[match.round.turn].play(str(last))
    yield "round-of-six", phones[0]


def tutored(robot):
    test_hints.sit_down(robot, tutor=True)
    phone = on_a_phone(robot)
    phone.play("h12>d1")
    yield "tutor", phone


def run(robot):
    robot.sit_down(positions.stopgo("r1 r2 r3 y1 y2 g1 b1 S +"))
    phone = on_a_phone(robot)
    phone.play("b1")
    yield "plus", phone


STATES = (joining, playing, ending, tutored, run)
