"""A picture of every state that a phone can show, from the real game and its real presenter."""

from functools import partial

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
    listen(robot.app)
    play_on(robot.app, match)
    phones = [join(robot, match.names[seat]) for seat in match.people]
    robot.settle()
    return phones


def hinted(name, robot):
    match = open_match(FIXTURES / "phones" / f"{name}.json")
    yield name, (phone := seated(robot, match)[match.people.index(match.round.turn)])
    for step in "nudge", "line", "choices":
        phone.act("hint", agreed=True)
        yield f"{name}-{step}", phone


def playing(game, seats, robot, **options):
    match = played(game, seats, 40, people=seats, names=LONG_NAMES[:seats], **options)
    first, second, *_ = seated(robot, match)
    yield f"{game}-{seats}", first
    yield f"{game}-{seats}-waiting", second
    if seats < 6:
        return
    (visitor := connect(robot, code=robot.app.phones.code)).ask("watch")
    yield f"{game}-{seats}-watching", visitor
    robot.app.phones.to_another_phone(1)
    yield f"{game}-{seats}-late", join(robot, name="Eve", face="owl")
    robot.key("escape")
    yield f"{game}-{seats}-paused", first


def just_dealt(robot):
    match = played("skipbo", 2, 0, people=2)
    yield "no-cards-yet", seated(robot, match)[1 - match.round.turn]


def end_of_a_match(robot):
    ada, ben = seated(robot, open_match(FIXTURES / "phones" / "match-winner.json"))
    while not robot.round.outcome:
        ben.play(str(next(move for move in robot.round.view().legal if move.from_stock)))
    yield "won", ada
    yield "lost", ben


def end_of_a_round(robot):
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


STATES = (
    joining,
    *(partial(hinted, name) for name in ("long-hint", "large-hand", "partners")),
    partial(playing, "skipbo", 2, style="hoard"),
    partial(playing, "skipbo", 6, teams=True, target=500),
    partial(playing, "skipbo", 5),
    partial(playing, "stopgo", 6),
    just_dealt,
    end_of_a_match,
    end_of_a_round,
    tutored,
    run,
)
