"""Hands on phones, as the screen shows them. The phones are plain HTTP clients on loopback."""

from types import SimpleNamespace

import pytest

from game.match import rematch
from game.match.record import Player
from game.phones import helping
from game.rules.places import hand_of
from game.storage.records import open_match
from game.ui.parts.coach_words import percent
from game.ui.parts.phones import invitation
from game.ui.parts.phones.hosting import listen
from game.ui.parts.phones.presenter import PagePresenter
from game.ui.screens.play.to_the_table import play_on
from game.ui.table.table import Table
from tests.fixtures.games import FIXTURES
from tests.phones.rig import LOOPBACK, Client, done
from tests.ui import positions
from tests.ui.coaching import test_hints


def connect(robot, secret=None, **hello):
    phone = Client(robot.app.phones, robot.app.woken, secret)
    phone.pump = lambda: robot.frame(0)
    phone.hello(**hello)
    return phone


def join(robot, called=None, **who):
    phone = connect(robot, code=robot.app.phones.code)
    if called:
        who["person"] = next(each["key"] for each in phone.page["people"] if each["name"] == called)
    phone.ask("sit", **who)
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


@pytest.mark.parametrize(
    ("system", "advice"),
    [
        ("win32", "private"),
        ("win32", "Allow an app through Windows Firewall"),
        ("darwin", "Local Network"),
        ("linux", "TCP port"),
    ],
)
def test_if_nobody_arrives_it_says_what_to_check(robot, monkeypatch, system, advice):
    invite(robot)
    assert robot.sees("on no network")
    robot.app.scene._invitation._addresses = [LOOPBACK]
    robot.frame(30)
    assert robot.sees("Nobody there?")
    monkeypatch.setattr(invitation, "sys", SimpleNamespace(platform=system))
    robot.click("no-phone-arrives")
    assert robot.sees("guest network") and robot.sees("local network") and robot.sees(advice)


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
    table[seat].close()
    assert robot.sees("Away")
    robot.click("give-away")
    robot.click(f"screen-{seat}")
    robot.click("close")
    robot.settle()
    assert not shown_hands(robot)
    robot.click("take-over")
    assert shown_hands(robot) == [seat]
    page = connect(robot, table[seat].secret).page
    assert not page["hand"] and "not on this phone" in page["prompt"]


def test_a_seat_goes_to_the_computer(robot, table):
    seat = robot.round.turn
    for name in ("menu", "phones", f"computer-{seat}", "confirm", "close", "resume"):
        robot.click(name)
    robot.settle()
    assert not table[seat].look().page["seated"]
    assert robot.round.turn != seat
    for name in ("menu", "phones", f"person-{seat}"):
        robot.click(name)
    assert table[seat].look().page["seated"] and not shown_hands(robot)


def test_a_phone_is_told_the_others_piles_what_changed_and_the_last_move(robot, table):
    seat = robot.round.turn
    discard(robot, table[seat])
    page, theirs = table[1 - seat].look().page, robot.round.view().players[seat]
    top, (discarded,) = theirs.stock_top or "Wild", theirs.discards[3]
    stock, *_, last = page["seats"][0]["piles"]
    assert stock["label"].startswith(f"Stock: {top}, ")
    assert last["label"] == f"Discard pile 4: {discarded or 'Wild'}"
    assert (stock["changed"], last["changed"]) == (False, True)
    assert [turn["firstNew"] for turn in page["turns"]] == [True]
    assert all(card["drawn"] for card in page["hand"])
    assert page["last"].startswith(f"{robot.table.match.names[seat]} discards")


def test_phones_stay_through_the_menu_and_the_other_game(robot, table):
    robot.app.go_home()
    robot.frame()
    assert table[0].look().page["doing"] == "The screen shows the main menu."
    assert robot.app.say(robot.controls["phones-on"].name) == "Phones on: 2"
    robot.click("new")
    assert table[0].look().page["doing"] == "The next game is being set up."
    robot.click("game:stopgo")
    robot.click("start")
    robot.settle()
    assert robot.table.match.rules.name == "stopgo" and not shown_hands(robot)
    assert all(len(phone.look().page["hand"]) >= 8 for phone in table)


def test_one_press_stops_listening_and_the_hands_come_covered_to_the_screen(robot, table):
    robot.click("phones-off")
    robot.settle()
    assert robot.app.phones is None and "phones-on" not in robot.controls
    assert "take-over" in robot.controls and not shown_hands(robot)
    robot.click("menu")
    robot.click("phones")
    assert all(connect(robot, phone.secret).page["seated"] for phone in table)


def test_after_a_restart_nothing_listens_until_asked_and_once_without_forgets_nothing(
    hire, robot, table
):
    discard(robot, table[robot.round.turn])
    for with_phones in False, True:
        robot.app.go_home()
        robot.app.close_phones()
        robot.app.store.close()
        robot = hire()
        robot.settle()
        assert robot.app.phones is None
        robot.click("continue:0")
        robot.click("with-phones" if with_phones else "without-phones")
        if with_phones:
            assert all(connect(robot, phone.secret).page["seated"] for phone in table)
        robot.settle()
        assert isinstance(robot.app.scene, Table)
        assert ("take-over" in robot.controls) == (robot.app.phones is None) == (not with_phones)


def test_a_seat_is_asked_for_and_allowed_without_holding_the_game_up(robot, table):
    new = join(robot, "Ada")
    assert robot.sees("A phone asks to be Ada") and robot.sees(str(new.page["number"]))
    discard(robot, table[robot.round.turn])
    robot.press(next(id for id in robot.controls if id.startswith("allow:")))
    assert (new.look().page["seated"], table[0].stage) == (True, "gone")
    assert not robot.sees("A phone asks")


def test_a_press_on_a_phones_question_reaches_nothing_beneath_it(robot, table):
    robot.app.go_home()
    robot.frame()
    hidden = robot.controls["game:skipbo"].area.center
    assert robot.app.controls.at(hidden).id == "game:skipbo"
    join(robot, "Ada")
    assert robot.sees("A phone asks to be Ada")
    assert robot.app.controls.at(hidden) is None


def test_a_late_comer_gets_a_computers_chair(robot):
    robot.sit_down(positions.skipbo([5, 6, 7, 8, 9]))
    robot.table.mode.phones()
    late = join(robot, name="Eve", face="owl")
    robot.click("phone-1")
    (free,) = late.look().page["freeSeats"]
    assert late.ask("take", seat=free["seat"])["page"]["seated"]
    robot.frame()
    assert robot.sees("On the phone of Eve") and robot.table.match.people == [0, 1]


def test_an_emoji_is_left_out_with_a_word_to_its_owner(robot):
    invite(robot)
    phone = join(robot, name="Zoë 👩‍👧❤️★", face="cat")
    assert "cannot draw" in phone.picture["remark"]
    assert phone.page["name"] in ("Zoë ★", "Zoë ❤★") and phone.page["name"] in seated(robot)
    assert "remark" not in join(robot, name="Ελένη 美咲", face="owl").picture


def test_phones_follow_the_theme_and_their_persons_size(robot):
    people = robot.app.store.people
    oma, ben = (people.create(name).id for name in ("Oma", "Ben"))
    invite(robot)
    phones, art = [join(robot, person=id) for id in (oma, ben)], "/art.css"
    before = robot.app.phones._server.site.files[art]
    people.change_aids(oma, large_print=True)
    robot.app.change(theme="light")
    assert [(p.look().page["largeText"], p.page["theme"]) for p in phones] == [
        (True, "light"),
        (False, "light"),
    ]
    assert robot.app.phones._server.site.files[art] != before


def test_each_phone_has_its_persons_language_and_size(robot):
    people = robot.app.store.people
    oma, ben = (people.create(name).id for name in ("Oma", "Ben"))
    invite(robot)
    phones = [join(robot, person=id) for id in (oma, ben)]
    people.change_aids(oma, language="de", text_size=200)
    robot.frame()
    assert robot.app.language == "de"
    german, english = (phone.look().page for phone in phones)
    assert (german["language"], german["largeText"], german["growth"]) == ("de", True, 1.6)
    assert (english["language"], english["largeText"], english["growth"]) == ("en", False, 1)
    assert all(german[key] != english[key] for key in ("then", "words", "trouble"))


def on_a_phone(robot):
    robot.table.mode.phones()
    robot.frame()
    robot.click("phone-0")
    phone = join(robot, "Ada")
    robot.click("close")
    return phone


def test_a_hint_has_its_three_steps_and_counts_once(robot):
    test_hints.sit_down(robot)
    phone = on_a_phone(robot)
    page = phone.act("hint")["page"]
    assert (page["prompt"], page["line"]) == ("Hint: Lay your 5", [])
    assert page["advised"] == ["hand-5", "build-None-0"]
    page = phone.act("hint")["page"]
    assert [step["source"] for step in page["line"]] == ["hand-5", "hand-6", "stock-0-0"]
    lines = phone.act("hint")["page"]["comparison"]["lines"]
    assert [len(line["steps"]) for line in lines] == [3, 2]
    assert not phone.act("follow", rank=1)["page"]["comparison"]
    assert phone.play("h5>b1")["page"]["advised"] == ["hand-12", "discard-0-0"]
    assert robot.round.hints == 1


def test_a_phone_that_was_warned_is_not_stopped_by_the_tutor_too(robot):
    test_hints.sit_down(robot, tutor=True)
    phone = on_a_phone(robot)
    phone.play("h5>b1")
    assert phone.play("h6>b1")["page"]["choices"]["hand-12"]["plays"]["discard-0-0"]["warning"]
    phone.act("play", moves=["h12>d1"], warned=True)
    assert (len(robot.round.steps), robot.round.tutored) == (7, 0)


@pytest.mark.parametrize(("choice", "moves"), [("again", 4), ("show", 4), ("anyway", 6)])
def test_the_tutor_stops_a_phone_before_a_clear_mistake(robot, choice, moves):
    test_hints.sit_down(robot, tutor=True)
    phone = on_a_phone(robot)
    phone.play("h5>b1")
    assert "better way" in phone.play("h12>d1")["page"]["objection"]["text"]
    assert (len(robot.round.steps), robot.round.tutored) == (5, 1)
    page = phone.act("answer", choice=choice)["page"]
    assert (len(robot.round.steps), bool(page["line"])) == (moves, choice == "show")
    assert not page.get("objection") and test_hints.drills_of(robot, "Ada") == ["reach"]


def test_a_german_page_says_so_and_keeps_a_percent_sign_with_its_number(robot):
    robot.app.change(language="de")
    presenter = PagePresenter(robot.app)
    assert b'<html lang="de">' in presenter.files()["/"]
    assert presenter.say(percent(0.62)) == "62\N{NO-BREAK SPACE}%"


def test_a_run_is_shown_before_it_goes(robot):
    robot.sit_down(positions.stopgo("r1 r2 r3 y5 y6 y7 y8 y9 y10"))
    (play,) = on_a_phone(robot).look().page["choices"]["hand-r3"]["plays"].values()
    assert (play["tag"], play["along"]) == ("3 cards", ["hand-r1", "hand-r2", "hand-r3"])


def from_file(robot, name):
    """Every person of the record is on a phone."""
    match = open_match(FIXTURES / "phones" / f"{name}.json")
    listen(robot.app)
    play_on(robot.app, match)
    phones = [join(robot, match.names[seat]) for seat in match.people]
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
    assert pages[1]["result"]["title"] == "Ada wins!"
    assert pages[1]["result"]["note"].endswith("Ben wins the round")
    assert [(row["name"], row["total"], row["crowned"]) for row in pages[1]["result"]["rows"]] == [
        ("Ada", f"{scores[0]} points", True),
        ("Ben", f"{scores[1]} points", False),
    ]


def test_phones_are_told_of_a_pause_and_wait_for_its_end(robot, table):
    phone, move = table[robot.round.turn], str(robot.round.view().legal[-1])
    robot.key("escape")
    assert [each.look().page["headline"] for each in table] == ["Paused"] * 2
    assert "paused" in phone.play(move)["remark"] and not robot.round.steps
    robot.click("resume")
    assert phone.look().page["acting"]
    phone.play(move)
    assert len(robot.round.steps) == 1


def test_a_phone_is_told_when_the_computer_cannot_play(robot, monkeypatch):
    monkeypatch.setattr(robot.app.computer, "move", lambda *_: done(None, "It has died."))
    robot.sit_down(positions.skipbo([5, 6, 7, 8, 9]))
    phone = on_a_phone(robot)
    discard(robot, phone)
    assert phone.look().page["prompt"] == "Mira cannot play just now"


def test_the_computer_stays_awake_only_while_somebody_is_on_a_phone(robot):
    invite(robot)
    assert not robot.app.must_stay_awake
    join(robot, name="Ada", face="cat")
    assert robot.app.must_stay_awake
    robot.app.go_home()
    robot.frame()
    assert robot.app.must_stay_awake
    robot.click("phones-off")
    assert not robot.app.must_stay_awake


def test_the_address_that_was_given_is_used_every_time(robot):
    robot.app.phones_address = "127.0.0.2"
    for _ in range(2):
        invite(robot)
        assert robot.app.phones.ip == "127.0.0.2"
        robot.app.go_home()
        robot.frame()
        robot.click("phones-off")


def test_a_code_that_was_not_typed_is_not_called_wrong(robot):
    invite(robot)
    phone = connect(robot)
    old = "000000" if robot.app.phones.code != "000000" else "111111"
    assert "new code" in phone.hello(code=old, typed=False)["remark"]
    assert "not the code" in phone.hello(code=old)["remark"]


def test_a_child_who_is_led_sees_what_fits_and_after_a_wait_the_hint_s_move(robot, monkeypatch):
    match = positions.skipbo([5, 6, 7, 8, 9])
    robot.app.store.people.admit(match.players)
    robot.app.store.people.change_aids(robot.app.store.people.who(match.players[0]), help="lead")
    robot.sit_down(match)
    monkeypatch.setattr(helping, "time", SimpleNamespace(monotonic=lambda: robot.app.clock))
    phone, people = on_a_phone(robot), robot.app.store.people
    people.change_wait(match.players[0], "skipbo", 10)
    robot.wait(8, 1)
    page = phone.look().page
    assert {"hand-5", "discard-0-0"} <= set(page["fitting"]) and not page["advised"]
    robot.wait(3, 1)
    pointed = phone.look().page["advised"]
    assert pointed and not match.round.hints
    phone.ask("hint", at=phone.picture["at"])
    robot.frame()
    assert phone.look().page["advised"] == pointed and match.round.hints == 1
    phone.play("h9>d1")
    assert people.wait_of(match.players[0], "skipbo") == 9


def test_who_has_joined_has_a_chair_after_a_look_at_the_main_menu(robot):
    invite(robot)
    for name in "Ada", "Ben", "Cleo":
        join(robot, name=name, face="cat")
    chairs = robot.app.scene._chairs
    chairs.empty(sorted(chairs.sitting)[seated(robot).index("Cleo")])
    robot.frame()
    for name in "back", "back", "new":
        robot.click(name)
    assert seated(robot) == ["Ada", "Ben"]


def test_a_guests_phone_keeps_its_chair_when_another_guest_gets_up(robot):
    invite(robot)
    chairs = robot.app.scene._chairs
    for chair in 0, 3:
        chairs.seat_guest(chair)
    robot.frame()
    phone = join(robot, "Guest 2")
    chairs.sit(0, Player("", "beginner"))
    robot.click("start")
    assert robot.table.match.names == ["Pip", "Guest 2"] and phone.look().page["seated"]


def test_a_late_comer_keeps_a_computers_chair_in_the_rematch(robot):
    robot.sit_down(positions.skipbo([5, 6, 7, 8, 9]))
    robot.table.mode.phones()
    late = join(robot, name="Eve", face="owl")
    robot.click("phone-1")
    late.ask("take", seat=1)
    for _ in range(2):
        robot.deal(rematch.fresh(robot.table.match))
        assert late.look().page["seated"] and robot.table.mode.referee.phones == {1}
    robot.deal(rematch.same_deal(robot.table.match, 1))
    assert late.look().page["seated"] and robot.table.mode.referee.phones == {0}


def test_a_phone_can_take_the_seat_of_a_deleted_person(robot, table):
    discard(robot, table[robot.round.turn])
    robot.app.go_home()
    people = robot.app.store.people
    people.delete(people.called("Ben").id)
    robot.settle()
    for name in "continue:0", "menu", "phones", "phone-1":
        robot.click(name)
    assert join(robot, "Ben").look().page["seated"]


@pytest.mark.parametrize("port", [-1, 121212])
def test_a_port_that_cannot_be_is_passed_over(robot, port):
    robot.app.store.party.change(address=(LOOPBACK, port))
    invite(robot)
    assert join(robot, name="Ada", face="cat").stage == "waiting"


def test_a_name_of_nothing_but_emoji_is_refused_with_the_reason(robot):
    invite(robot)
    phone = join(robot, name="🦄 🦄", face="cat")
    assert "in letters" in phone.picture["remark"] and phone.stage == "who"


def test_a_continued_game_listens_on_the_address_that_was_given(robot, table):
    discard(robot, table[robot.round.turn])
    robot.app.go_home()
    robot.app.close_phones()
    robot.settle()
    robot.app.phones_address = "127.0.0.2"
    robot.click("continue:0")
    robot.click("with-phones")
    assert robot.app.phones.ip == "127.0.0.2"


def test_who_joins_again_as_somebody_else_after_a_second_invitation_has_one_chair(robot):
    invite(robot)
    phone, _ = (join(robot, name=name, face="cat") for name in ("Ada", "Ben"))
    robot.click("back")
    robot.app.scene.invite()
    robot.frame()
    phone.ask("leave")
    phone.ask("sit", name="Cleo", face="owl")
    robot.frame()
    assert sorted(seated(robot)) == ["Ben", "Cleo"] and robot.texts.count("On a phone") == 2


def test_phones_follow_a_new_face(robot):
    people = robot.app.store.people
    ada = people.create("Ada", "panda")
    invite(robot)
    phone, visitor = join(robot, person=ada.id), connect(robot, code=robot.app.phones.code)
    assert phone.page["face"] == "panda"
    people.change(ada.id, face="owl")
    robot.frame()
    assert phone.look().page["face"] == "owl"
    assert [each["face"] for each in visitor.look().page["faces"] if each["taken"]] == ["owl"]


def test_two_people_with_one_face_are_told_apart_by_name(robot, table):
    visitor = connect(robot, code=robot.app.phones.code)
    assert sorted(each["name"] for each in visitor.ask("watch")["page"]["seats"]) == ["Ada", "Ben"]


def test_a_wild_that_may_not_be_discarded_comes_with_the_rule(robot):
    ada, _ = from_file(robot, "kept-wild")
    wild = ada.play("h1>b4")["page"]["choices"]["hand-0"]
    rules = {wild["refusals"][f"discard-0-{slot}"] for slot in range(4)}
    assert rules == {wild["nowhere"]} and "ouse rule" in wild["nowhere"]
