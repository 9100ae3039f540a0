"""Hands on phones, as the screen shows them. The phones are plain sockets on loopback."""

from types import SimpleNamespace

import pytest

from game.rules.places import hand_of
from game.storage.records import open_match
from game.ui.parts.phones.hosting import listen
from game.ui.screens.play.to_the_table import play_on
from game.ui.table.table import Table
from tests.fixtures.games import FIXTURES
from tests.phones.rig import LOOPBACK, Client
from tests.ui import positions


def connect(robot, **hello):
    phone = Client(SimpleNamespace(host=robot.app.phones, woken=robot.app.woken))
    phone.ask("hello", **hello)
    robot.frame()
    return phone


def join(robot, **who):
    phone = connect(robot, code=robot.app.phones.code)
    phone.secret = phone.ask("sit", **who)["secret"]
    robot.frame()
    return phone


def invite(robot):
    robot.click("new")
    robot.click("hands:phones")
    assert robot.app.phones is None
    robot.click("start")


def seated(robot):
    return [player.name for player in robot.app.scene._chairs.players]


@pytest.fixture
def table(robot):
    invite(robot)
    phones = [join(robot, name=name, face="cat") for name in ("Ada", "Ben")]
    robot.click("start")
    robot.settle()
    return phones


def shown_hands(robot):
    table = robot.table.stage.table()
    return [seat for seat in range(2) if any(c is not None for c in table.get(hand_of(seat), ()))]


def discard(robot, phone):
    choice = next(c for key, c in phone.look().page["choices"].items() if key.startswith("hand"))
    phone.play(*list(choice["plays"].values())[-1]["moves"])
    robot.settle()


def test_who_joins_appears_on_a_chair_and_leaves_it_again(robot):
    lotte = robot.app.store.people.create("Lotte")
    invite(robot)
    join(robot, person=lotte.id)
    join(robot, name="Ben", face="owl")
    third = join(robot, name="<b>Cleo</b>", face="cat")
    assert sorted(seated(robot)) == ["<b>Cleo</b>", "Ben", "Lotte"]
    assert robot.texts.count("On a phone") == 3
    third.ask("leave")
    robot.frame()
    assert seated(robot) == ["Lotte", "Ben"]


def test_if_nobody_arrives_it_says_what_to_check(robot, monkeypatch):
    invite(robot)
    assert robot.sees("on no network")
    robot.app.scene._invitation._addresses = [LOOPBACK]
    robot.frame(30)
    assert robot.sees("same Wi-Fi") and robot.sees("guest network") and robot.sees("firewall")


def test_the_screen_shows_the_moves_and_no_hand(robot, table):
    robot.on_frame = lambda robot: shown_hands(robot) and pytest.fail("a hand is on the screen")
    for _ in range(4):
        seat = robot.round.turn
        assert table[seat].look().page["acting"] and not table[1 - seat].look().page["acting"]
        assert not {"take-over", "undo", "hint"} & set(robot.controls)
        discard(robot, table[seat])
    assert len(robot.round.steps) == 4
    assert robot.table.stage.table() == robot.table.mode.referee.table


def test_a_seat_whose_phone_is_away_goes_to_the_screen(robot, table):
    seat = robot.round.turn
    table[seat].socket.close()
    while not robot.sees("Away"):
        assert robot.app.woken.wait(20)
        robot.frame()
    robot.click("give-away")
    robot.click(f"screen-{seat}")
    robot.click("close")
    robot.settle()
    assert not shown_hands(robot)
    robot.click("take-over")
    assert shown_hands(robot) == [seat]
    assert connect(robot, secrets=[table[seat].secret]).picture["stage"] == "code"


def test_a_seat_goes_to_the_computer(robot, table):
    seat = robot.round.turn
    for name in ("menu", "phones", f"computer-{seat}", "confirm", "close", "resume"):
        robot.click(name)
    robot.settle()
    assert table[seat].read_to_the_end()[-1]["stage"] == "gone"
    assert robot.round.turn != seat
    for name in ("menu", "phones", f"person-{seat}", f"phone-{seat}"):
        robot.click(name)
    assert robot.app.phones.open_seats == {seat}


def test_a_screen_reader_is_told_the_others_piles_and_the_last_move(robot, table):
    seat = robot.round.turn
    discard(robot, table[seat])
    page, theirs = table[1 - seat].look().page, robot.round.view().players[seat]
    top, (discarded,) = theirs.stock_top or "Wild", theirs.discards[3]
    assert f"Stock: {top}, " in page["seats"][seat]["label"]
    assert page["seats"][seat]["label"].endswith(f"Discard pile 4: {discarded or 'Wild'}")
    assert page["last"].startswith(f"{robot.table.match.names[seat]} discards")


@pytest.mark.parametrize("with_phones", [True, False])
def test_the_server_stops_with_the_game_which_goes_on_either_way(robot, table, with_phones):
    discard(robot, table[robot.round.turn])
    robot.app.go_home()
    robot.settle()
    assert robot.app.phones is None
    robot.click("continue:0")
    robot.click("with-phones" if with_phones else "without-phones")
    if with_phones:
        back = [connect(robot, secrets=[phone.secret]) for phone in table]
        assert [phone.look().picture["stage"] for phone in back] == ["playing"] * 2
    robot.settle()
    assert isinstance(robot.app.scene, Table)
    assert ("take-over" in robot.controls) == (robot.app.phones is None) == (not with_phones)


def from_file(robot, name):
    """Every person of the record is on a phone."""
    match = open_match(FIXTURES / "phones" / f"{name}.json")
    listen(robot.app)
    play_on(robot.app, match)
    phones = [join(robot, person=f"seat {seat}") for seat in match.people]
    robot.settle()
    return phones


def test_the_winner_of_the_last_round_is_not_told_that_they_won_the_match(robot):
    ada, ben = from_file(robot, "match-winner")
    while not robot.round.outcome:
        ben.play(str(next(move for move in robot.round.view().legal if move.from_stock)))
        robot.settle()
    assert robot.round.outcome.winners == (1,) and robot.sees("Ada wins!")
    pages = ada.look().page, ben.look().page
    assert [(page["headline"], page["won"]) for page in pages] == [
        ("You won!", True),
        ("Ada wins!", False),
    ]
    scores = robot.table.match.scores
    assert pages[1]["prompt"] == f"Ben wins the round · Ada {scores[0]} · Ben {scores[1]}"


def test_phones_are_told_of_a_pause_and_wait_for_its_end(robot, table):
    phone, move = table[robot.round.turn], str(robot.round.view().legal[-1])
    robot.key("escape")
    assert [each.look().page["headline"] for each in table] == ["Paused"] * 2
    assert "paused" in phone.play(move)["refusal"] and not robot.round.steps
    robot.click("resume")
    assert phone.look().page["acting"]
    phone.play(move)
    assert len(robot.round.steps) == 1


def test_the_computer_stays_awake_only_while_somebody_is_on_a_phone(robot):
    invite(robot)
    assert not robot.app.must_stay_awake
    join(robot, name="Ada", face="cat")
    assert robot.app.must_stay_awake
    robot.app.go_home()
    robot.frame()
    assert not robot.app.must_stay_awake


def test_the_address_that_was_given_is_used_every_time(robot):
    robot.app.phones_address = "127.0.0.2"
    for _ in range(2):
        invite(robot)
        assert robot.app.phones.ip == "127.0.0.2"
        robot.app.go_home()
        robot.frame()


def test_a_code_that_was_not_typed_is_not_called_wrong(robot):
    invite(robot)
    phone = connect(robot)
    old = "000000" if robot.app.phones.code != "000000" else "111111"
    assert "new code" in phone.ask("hello", code=old, typed=False)["refusal"]
    assert "not the code" in phone.ask("hello", code=old)["refusal"]


def test_with_pictures_and_nothing_to_build_the_discard_lights_up(robot):
    match = positions.skipbo([5, 6, 7, 8, 9])
    robot.app.store.people.admit(match.players)
    robot.app.store.people.change_aids(robot.app.store.people.who(match.players[0]), helped=True)
    robot.sit_down(match)
    robot.table.mode.phones()
    robot.frame()
    robot.click("phone-0")
    phone = join(robot, person="seat 0")
    robot.click("close")
    assert {"hand-5", "discard-0-0"} <= set(phone.look().page["fitting"])
