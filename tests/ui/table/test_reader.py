"""What a screen reader is given at the table."""

import random

import pytest
from msgspec.structs import replace

from game.match.narration import move_told
from game.ui.platform.reader_adapter import update_for
from game.ui.shell.reader import NEWS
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
        self.robot.settle()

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
    numbers = {item.id: 2 * index for index, item in enumerate(ear.outline.items)}
    assert len(update_for(ear.outline, numbers).nodes) == len(numbers)


def test_single_keys_ask_about_the_table(hire):
    robot = hire(speed="instant")
    ear = Ear(robot)
    robot.deal(new_match(levels=(None, "beginner", "beginner")))
    ear.discard()
    view = robot.table.mode.referee.view
    hand = ear.ask("c").removeprefix("Hand: ").partition(".")[0].split(", ")
    assert sorted(hand) == sorted(str(card or "Wild") for card in view.hand)
    wanted = ", ".join(str(height + 1) for height in view.build)
    assert ear.ask("b") == ear.ask("b") == f"Next in the middle: {wanted}."
    rivals = [ear.ask("o").split(".")[0] for _ in range(3)]
    assert rivals == ["Mira", "Jonas", "Mira"]
    assert ear.ask("g").startswith("Ada: 20 cards to go")
    assert ear.ask("a").startswith("Mira ")
    assert ("fits on" in ear.ask("f")) == any(move.is_build for move in view.legal)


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


@pytest.mark.parametrize(("game", "uncovered"), [("skipbo", False), ("stopgo", True)])
def test_nothing_that_is_given_depends_on_a_hidden_card(hire, game, uncovered):
    def given(exchanged):
        robot, match = hire(speed="instant"), new_match(game, (None, None))
        if exchanged:
            shown = [match.round.turn] * uncovered
            match.round.start = _exchange_hidden_cards(match.round.state, shown)
        robot.sit_down(match)
        ear, outlines = Ear(robot), []
        if uncovered:
            robot.click("take-over")
            robot.settle()
        for key in "wcbfoga":
            robot.key(key)
            outlines.append(ear.outline)
        return outlines

    assert given(False) == given(True)


@pytest.mark.parametrize("way", ["discard", "pause"])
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
    ear.discard() if way == "discard" else robot.key("escape")
    assert covered
