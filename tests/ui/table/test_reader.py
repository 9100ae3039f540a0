"""What a screen reader is given at the table."""

import random
import re
from collections import deque
from itertools import count
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from pygame import Rect

from game.match.narration import move_told
from game.rules.phrase import Phrase
from game.ui.platform import reader_link
from game.ui.platform.outline import Item, Outline
from game.ui.platform.reader_adapter import Adapter, on_one_page, update_for
from game.ui.shell.reader import NEWS
from tests.ui.gallery import give_everybody, played
from tests.ui.robot import new_match


class Ear:
    """Keeps the newest outline and all the news, as a reader would."""

    def __init__(self, robot):
        self.robot, self.reader = robot, robot.app.switch_reader(True)
        self.outline, self.heard = None, []
        robot.on_frame = self._listen
        robot.frame()

    def _listen(self, robot):
        if outline := self.reader.outline(moving=False):
            before, self.outline = self.outline and self.focused.name, outline
            if outline.focus == NEWS and self.focused.name != before:
                self.heard.append(self.focused.name)

    @property
    def focused(self):
        return next(item for item in self.outline.items if item.id == self.outline.focus)

    def ask(self, key):
        self.heard.clear()
        self.robot.key(key)
        (answer,) = self.heard
        return answer.strip()

    def press(self, called, words):
        item = next(i for i in self.outline.items if i.called == called and words in i.name)
        self.reader.obey("click", item.id)
        self.robot.frame()
        self.rest()

    def rest(self):
        """News that follows other news waits a moment."""
        self.robot.settle()
        self.robot.frame(2)

    def discard(self):
        self.press("card", "Hand")
        self.press("pile", "Discard pile 1")


def test_a_turn_is_played_by_the_readers_actions_and_no_other_turn_is_lost(hire):
    robot = hire(speed="instant", turns_in_full=True)
    ear = Ear(robot)
    robot.deal(new_match(levels=(None, "beginner", "beginner", "beginner")))
    for _ in range(2):
        ear.discard()
    steps, said = robot.round.steps, " ".join(ear.heard)
    assert [step.seat for step in steps].count(0) == 2 and len(steps) > 8
    for index in range(len(steps)):
        _, found, said = said.partition(str(move_told(robot.round, index).words))
        assert found, index
    outline = on_one_page(ear.outline)
    numbers = {item.id: 2 * index for index, item in enumerate(outline.items)}
    assert len(update_for(outline, numbers).nodes) == len(numbers)


def test_single_keys_ask_about_the_table(hire):
    robot = hire(speed="instant")
    ear = Ear(robot)
    robot.deal(new_match(levels=(None, "beginner", "beginner")))
    ear.discard()
    view = robot.table.mode.referee.view
    hand = ear.ask("c").removeprefix("Hand: ").partition(".")[0].split(", ")
    assert sorted(hand) == sorted(str(card or "Wild") for card in view.hand)
    wanted = ", ".join(str(height + 1) for height in view.build)
    assert ear.ask("b") == ear.ask("b") == f"Next: {wanted}."
    rivals = [ear.ask("o").split(".")[0] for _ in range(3)]
    assert rivals == ["Mira", "Jonas", "Mira"]
    assert ear.ask("g").startswith("Ada: 20 cards to go")
    assert ear.ask("a").startswith("Mira ")
    assert (", fits " in ear.ask("f")) == any(move.is_build for move in view.legal)


def test_the_focus_is_led_to_the_cards_that_fit_and_a_prompt_is_told_once(hire):
    robot = hire(speed="instant")
    ear = Ear(robot)
    robot.deal(new_match())
    ear.rest()
    laid = 0
    while laid < 2:
        fits = any(move.is_build for move in robot.table.mode.referee.view.legal)
        assert fits == (", fits " in ear.heard[-1])
        if not fits:
            ear.discard()
            continue
        robot.key("return")
        robot.key("return")
        ear.rest()
        assert robot.round.steps[-1].move.is_build
        laid += 1
    ear.discard()
    assert "Your turn." in ear.heard[-1] and "Ada " not in " ".join(ear.heard)


def test_the_move_that_a_hint_points_at_is_told_and_enter_makes_it(hire):
    robot = hire(speed="instant")
    ear = Ear(robot)
    robot.deal(new_match())
    move = robot.table.mode.referee.view.legal[-1]
    robot.table.mode.in_play.advice.give((move,))
    words = robot.round.rules.describe(robot.round.state, move)
    assert ear.ask("b").startswith(f"Suggestion: Ada {words}.")
    assert ear.ask("w").endswith(f"Suggestion: Ada {words}.")
    made = len(robot.round.steps)
    robot.key("return")
    robot.key("return")
    assert robot.round.steps[made].move == move


def test_the_tutorial_does_not_speak_of_the_pointer_and_tells_a_whole_run(hire):
    robot = hire(size=(640, 360), speed="instant")
    ear = Ear(robot)
    for key in ("game:stopgo", "learn", "tutorial"):
        ear.reader.obey("click", key)
        robot.frame()
    for _ in range(4):
        ear.rest()
        robot.key("return")
        robot.key("return")
    said = " ".join(ear.heard)
    assert len(robot.round.steps) == 6 and "drag" not in said.lower()
    assert "Suggestion: Player 1 lays red 2, lays red 3, lays red 4." in said


def test_a_partners_cards_are_told_as_theirs(hire):
    robot = hire(size=(640, 360), speed="instant")
    robot.sit_down(new_match(levels=(None, *["casual"] * 3), deal=9, teams=True, stock=15))
    ear = Ear(robot)
    ear.rest()
    assert "Your partner: Jonas." in " ".join(ear.heard)
    assert "Your partner: Jonas. Stock: " in ear.ask("c")
    stocks = [i.name for i in ear.outline.items if i.id.startswith("card:stock")]
    assert [name.split(", ")[1] for name in stocks] == ["Stock", "Stock of Jonas"]
    ear.discard()
    left = [len(step.after.seats[3].stock) for step in robot.round.steps if step.seat == 1][-1]
    assert left != len(robot.round.state.seats[3].stock)
    assert re.search(rf"Stock of Noor: \w+, {left} cards\. Jonas", ear.ask("a"))


def test_a_rivals_remark_alarm_and_closeup_are_told_with_their_name(hire):
    robot = hire(size=(640, 360), speed="instant")
    match = played()
    own, rival = (state := match.round.state).seats
    match.round.start = replace(state, seats=(own, replace(rival, stock=rival.stock[:2])))
    robot.sit_down(match)
    ear = Ear(robot)
    ear.rest()
    assert "Alma: 2 to go!" in " ".join(ear.heard)
    reactions = robot.table.mode.in_play.life._reactions
    reactions.line, reactions._line_seconds = (1, Phrase("Tea?")), 4
    assert ear.ask("b").startswith("Alma: Tea? Next") and "Tea" not in ear.ask("b")
    ear.press("player", "Alma")
    assert ear.heard[-1].startswith("Alma. Stock: ") and "Hand: " in ear.heard[-1]


def test_a_card_that_is_taken_back_is_not_told_as_new(hire):
    robot = hire(size=(640, 360), speed="instant", turns_in_full=True)
    robot.sit_down(new_match(levels=(None, None)))
    ear = Ear(robot)
    robot.key("return")
    ear.rest()
    ear.discard()
    ear.heard.clear()
    for key in ("u", "return"):
        robot.key(key)
        ear.rest()
    said = " ".join(ear.heard)
    assert said.startswith("Taken back") and "Hand: " in said and "New in" not in said


def test_a_turn_is_still_told_if_another_screen_follows_at_once(hire):
    robot = hire(speed="instant")
    ear = Ear(robot)
    robot.deal(new_match())
    ear.press("card", "Hand")
    robot.key("5")
    told = ear.focused.name
    robot.app.routes.rules()
    robot.frame()
    assert ear.outline.focus == NEWS and told in ear.focused.name != told


def test_letters_typed_in_a_field_are_no_keys_and_a_toast_is_heard(robot):
    ear = Ear(robot)
    robot.click("new")
    robot.click("more")
    robot.focus("deal")
    robot.key("m")
    robot.type("12")
    robot.frame(2)
    assert robot.app.settings.muted and (ear.focused.kind, ear.focused.text) == ("TEXT_INPUT", "12")
    robot.key("escape")
    assert "Sound on" in ear.ask("m")


def test_the_readers_focus_brings_a_control_of_a_magnified_page_into_the_window(robot):
    give_everybody(robot, text_size=200)
    ear, window = Ear(robot), robot.screen.get_rect()
    assert ear.outline.items[0].area == window
    unseen = next(i for i in ear.outline.items if i.deeds and not window.colliderect(i.area))
    ear.reader.obey("focus", unseen.id)
    robot.frame()
    assert ear.focused.id == unseen.id and window.contains(ear.focused.area)


@pytest.mark.parametrize("failing", ["__init__", "send"])
def test_a_panic_in_accesskit_is_logged_and_the_game_goes_on(robot, monkeypatch, failing):
    def panic(*_):
        raise BaseException("a panic")

    def attach(adapter, screen):
        adapter.switches, adapter._requests = deque([True]), deque()

    monkeypatch.setattr(reader_link, "_may_be_running", lambda: True)
    monkeypatch.setattr(Adapter, "__init__", attach)
    monkeypatch.setattr(Adapter, failing, panic)
    link, logged = reader_link.ReaderLink(None, robot.app), []
    monkeypatch.setattr(robot.app.store.log, "write", logged.append)
    for now in range(0, 50, 10):
        link.listen(now)
        robot.frame()
        link.tell([], moving=False)
    assert len(logged) == 1 and "a panic" in logged[0]
    assert robot.app.reader is None and robot.sees("The screen reader is cut off")


def test_many_changes_replace_the_page_but_never_the_focus():
    adapter = Adapter.__new__(Adapter)
    adapter._numbers, adapter._fresh = {}, count(2, 2)
    adapter._native = SimpleNamespace(update_if_active=lambda update: None)

    def number_of_a(ids, focus):
        items = [Item(id, "window", "BUTTON", Rect(), id) for id in ["window", *ids]]
        adapter.send(Outline(items, focus))
        return adapter._numbers["a"]

    first = number_of_a("ab", "a")
    assert number_of_a("ac", "c") == number_of_a("adefgh", "a") == first
    assert number_of_a("ab", "b") != first


def _exchange_hidden_cards(state, shown):
    """The same position, but for the cards in the draw pile and in the hands not `shown`."""
    seats = getattr(state, "seats", None)
    held = tuple(seat.hand for seat in seats) if seats else state.hands
    cards = [*state.draw, *(c for seat, hand in enumerate(held) if seat not in shown for c in hand)]
    random.Random(1).shuffle(cards)
    hands = tuple(
        hand if seat in shown else tuple(cards.pop() for _ in hand)
        for seat, hand in enumerate(held)
    )
    assert hands != held
    if not seats:
        return replace(state, hands=hands, draw=tuple(cards))
    seats = tuple(replace(seat, hand=hand) for seat, hand in zip(seats, hands, strict=True))
    return replace(state, seats=seats, draw=tuple(cards))


@pytest.mark.parametrize(
    ("game", "hand"), [("skipbo", "covered"), ("stopgo", "uncovered"), ("skipbo", "on a phone")]
)
def test_nothing_that_is_given_depends_on_a_hidden_card(hire, game, hand):
    uncovered = hand == "uncovered"

    def given(exchanged):
        robot, match = hire(speed="instant"), new_match(game, (None, None))
        if exchanged:
            shown = [match.round.turn] * uncovered
            match.round.start = _exchange_hidden_cards(match.round.state, shown)
        robot.sit_down(match)
        ear, outlines = Ear(robot), []
        if hand == "on a phone":
            robot.table.mode.referee.give_to_phones([match.round.turn])
            robot.settle()
        if uncovered:
            robot.click("take-over")
            robot.settle()
        for key in "wcbfoga":
            robot.key(key)
            outlines.append(ear.outline)
        return outlines, ear.heard

    assert given(False) == given(True)


@pytest.mark.parametrize("way", ["discard", "pause", "phone"])
def test_a_hand_leaves_the_outline_in_the_frame_that_covers_it(hire, way):
    robot = hire(speed="instant")
    robot.sit_down(new_match(levels=(None, None)))
    ear = Ear(robot)
    robot.click("take-over")
    robot.settle()
    secret = ear.ask("c").partition(".")[0].removeprefix("Hand: ")
    covered = []

    def check(robot):
        ear._listen(robot)
        piles = robot.table.stage.piles
        if not any(s.card is not None for at in piles if at.kind == "hand" for s in piles[at]):
            covered.append(True)
            assert not [i for i in ear.outline.items if secret in i.name or "card:hand" in i.id]

    assert secret in ear.focused.name
    robot.on_frame = check
    if way == "phone":
        robot.table.mode.referee.give_to_phones([0, 1])
        robot.app.stale = True
        robot.settle()
    else:
        ear.discard() if way == "discard" else robot.key("escape")
    assert covered
