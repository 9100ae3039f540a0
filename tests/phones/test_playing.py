"""A phone as one more seat, also when it sleeps, doubles a move or is replaced."""

import pytest
from msgspec.structs import replace

from game.match.aids import Aid
from game.match.match import Match
from game.match.referee import Referee
from game.rules.errors import Refusal
from game.rules.places import Moved, hand_of
from game.storage import saved
from tests.fixtures.clock import START
from tests.phones.rig import ADA, BEN, CLEO, ROBOT, Computer, done
from tests.ui import positions


def moves(rig):
    return [str(step.move) for step in rig.match.round.steps]


def test_only_the_phone_whose_turn_it_is_may_move(rig):
    ada, ben = rig.table()
    move = rig.discard()
    assert ben.play(move)["remark"] == "It is not your turn"
    with pytest.raises(Refusal):
        rig.referee.play([rig.match.rules.parse_move(move)])
    assert "not a move" in ada.play("nonsense")["remark"]
    assert ada.play("d1>b1")["remark"]
    assert not moves(rig)
    assert "remark" not in ada.play(move)
    assert moves(rig) == [move]
    assert len(ben.look().page["hand"]) == 5  # with no hand-over
    assert not rig.referee.eyes


def test_a_doubled_move_is_played_once_even_where_it_is_legal_again(rig):
    (ada,) = rig.table([ADA, ROBOT], ["Ada"])
    request = {"at": ada.picture["at"], "moves": [rig.discard()]}
    ada.ask("play", **request)
    assert "changed" in ada.ask("play", **request)["remark"]
    at = ada.picture["at"]
    ada.ask("undo", at=at)
    assert "changed" in ada.ask("play", **request)["remark"]
    assert "changed" in ada.ask("undo", at=at)["remark"]
    assert not moves(rig)


def test_undo_is_for_ones_own_move_until_the_next_hand_is_seen(rig):
    ada, cleo = rig.table([ADA, BEN, CLEO], ["Ada", "Cleo"])
    referee = rig.referee
    ada.play(rig.discard())
    assert referee.awaited == 1
    assert not referee.may_undo()
    assert cleo.ask("undo", at=cleo.look().picture["at"], practice=True)["remark"]
    assert "remark" not in ada.ask("undo", at=ada.picture["at"])
    ada.play(rig.discard())
    referee.take_over()
    assert list(referee.eyes) == [1]
    assert ada.ask("undo", at=ada.look().picture["at"], practice=True)["remark"]
    referee.play([rig.match.rules.parse_move(rig.discard())])
    assert not referee.may_undo()  # Cleo's phone shows what she has drawn
    assert not referee.eyes
    assert len(moves(rig)) == 2


def test_going_further_back_needs_consent_and_makes_practice(rig):
    (ada,) = rig.table([ADA, ROBOT], ["Ada"])
    ada.play(rig.discard())
    rig.referee.let_computer_move()
    assert not rig.referee.may_take_back()
    assert ada.ask("undo", at=ada.look().picture["at"])["remark"]
    ada.ask("undo", at=ada.picture["at"], practice=True)
    assert (moves(rig), rig.referee.aids) == ([], [Aid.KNOWN_CARDS])


def test_a_hint_in_a_rated_round_needs_its_person_s_agreement(rig):
    ada, _ = rig.table()
    rig.match.round.rated = (0, 1)
    assert ada.ask("hint", at=ada.picture["at"])["remark"] and not rig.match.round.hints
    ada.ask("hint", at=ada.picture["at"], agreed=True)
    ada.look()
    assert (rig.match.round.hints, rig.match.round.forfeited) == (1, (0,))


def test_a_hint_is_counted_once_and_goes_to_the_phone_that_may_have_it(rig):
    ada, ben = rig.table()
    assert not rig.referee.may_hint()
    assert ben.ask("hint", at=ben.picture["at"])["remark"]
    for _ in range(2):
        ada.ask("hint", at=ada.picture["at"])
    assert ada.page["advised"] == [str(rig.referee.view.legal[0])]
    assert ben.look().page["advised"] == []
    assert rig.match.round.hints == 1


@pytest.mark.parametrize("why", ["not allowed", "the coach fails"])
def test_no_hint_is_said_so_and_not_counted(rig, why):
    ada, _ = rig.table()
    if why == "not allowed":
        rig.match.hints_allowed = False
    else:
        rig.computer.hint = lambda view, names: done(None, "broken")
    assert "no hint" in ada.ask("hint", at=ada.picture["at"])["remark"]
    assert not rig.match.round.hints


def test_a_phone_that_was_away_returns_to_the_present_position(rig):
    ada, ben = rig.table()
    ben.close()
    assert rig.host.away == {1}
    assert ada.play(rig.discard())["page"]["away"] == [1]
    assert rig.at_the_door().page["free"] == []
    ben = rig.come_back(ben)
    assert (ben.picture["at"], len(ben.page["hand"])) == (ada.picture["at"], 5)
    assert not rig.host.away


def test_the_newest_page_of_a_phone_has_its_seat(rig):
    asleep, _ = rig.table()
    ada = rig.come_back(asleep)
    assert asleep.stage == "replaced"
    assert "remark" not in ada.play(rig.discard())


def test_a_greeting_that_was_given_up_on_and_comes_late_takes_no_seat(rig):
    first, _ = rig.table()
    ada, late, other = (rig.connect(first.secret) for _ in range(3))
    ada.hello(page="one", attempt=3)
    assert late.hello(page="one", attempt=2)["stage"] == "replaced"
    assert "remark" not in ada.play(rig.discard())
    assert other.hello(page="another", attempt=1)["stage"] == "playing"
    assert ada.stage == "replaced"


@pytest.mark.parametrize("to", ["phone", "screen", "computer"])
def test_once_its_seat_is_given_away_a_phone_neither_sees_nor_moves(rig, to):
    old, _ = rig.table()
    old.send("play", at=old.picture["at"], moves=[rig.discard()])
    old.wait_until_heard()
    if to == "computer":
        rig.referee.reseat([replace(ADA, level="beginner"), BEN])
        assert rig.referee.computer_is_due
    elif to == "screen":
        rig.host.to_screen(0)
        assert rig.referee.awaited == 0
    else:
        rig.host.to_another_phone(0)
        assert rig.host.away == {0}
        assert set(rig.referee.table[hand_of(0)]) == {None}
    rig.host.pump()
    for picture in old.read(), rig.come_back(old).picture:
        assert not picture["page"].get("open")
    assert not moves(rig)
    if to == "phone":
        assert "remark" not in rig.join("Ada").play(rig.discard())


def continued(rigs, first):
    first.close()
    rig = rigs()
    rig.deal(saved.decode(saved.encode(first.match, START), 0))
    return rig


def test_a_continued_game_gives_its_phones_their_seats_back(rigs):
    first = rigs()
    ada, ben = first.table()
    ada.play(first.discard())
    hand, old_position = ben.look().page["hand"], ben.picture["at"]
    rig = continued(rigs, first)
    ben = rig.come_back(ben)
    assert (ben.page["hand"], rig.host.away) == (hand, {0})
    assert ben.ask("play", at=old_position, moves=[rig.discard()])["remark"]
    assert rig.come_back(ada).page["seat"] == 0


def test_a_seat_that_waits_was_lent_or_went_to_the_screen_is_remembered(rigs):
    first = rigs()
    first.table([ADA, BEN, ROBOT], ["Ada"])
    first.referee.reseat([ADA, BEN, replace(ROBOT, level=None)])
    late = first.at_the_door()
    assert late.ask("sit", name="Eve", face="owl")["page"]["free_seats"] == []
    assert late.ask("take", seat=2)["remark"]
    first.host.to_screen(0)
    first.host.to_phone(1)
    first.host.to_phone(2)
    assert late.ask("take", seat=2)["page"]["open"] in ([], [2])
    assert late.ask("take", seat=1)["remark"]
    rig = continued(rigs, first)
    assert (rig.referee.phones, rig.at_the_door().page["free"]) == ({1, 2}, ["Ben"])
    assert rig.come_back(late).page["seat"] == 2


def test_two_seats_of_one_person_give_their_phone_only_its_own(rig):
    people = rig.store.people
    ada, twin = (people.create(name) for name in ("Ada", "Ada B."))
    (phone,) = rig.table([ada.player(), twin.player()], ["Ada B."])
    people.merge(twin.id, into=ada.id)
    assert (phone.look().page["seat"], rig.referee.phones) == (1, {1})


def test_a_visitor_can_watch_but_not_move(rig):
    rig.table()
    visitor = rig.at_the_door()
    assert visitor.ask("watch")["page"]["open"] == []
    assert visitor.play(rig.discard())["remark"] and not moves(rig)
    assert visitor.ask("leave")["stage"] == "who"


def test_a_run_is_undone_and_redone_together():
    match = positions.stopgo("r1 r2 r3 r4 y5 y6 y7 y8 y9")
    referee = Referee(match, Computer().move)
    referee.deal()
    one, two, three, four = map(match.rules.parse_move, ("r1", "r2", "r3", "r4"))
    referee.play([one, two, three])
    referee.play([four])
    for step, left in (referee.undo, 3), (referee.undo, 0), (referee.redo, 3), (referee.undo, 0):
        step()
        assert len(match.round.steps) == left


def test_a_hand_that_goes_to_a_phone_has_been_seen(rig):
    (ada,) = rig.table(phones=["Ada"])
    assert ada.play(rig.discard())["page"]["may_undo"]
    rig.host.to_phone(1)
    assert not ada.look().page["may_undo"]


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize("players", [[ADA, ROBOT], [ADA, BEN, ROBOT]], ids=["alone", "in company"])
def test_the_screen_is_told_no_card_of_a_phones_hand(game, open_hands, players):
    match, told = Match.new(game, players, {}, deal=1), []
    match.open_hands = open_hands
    referee = Referee(match, Computer().move)
    referee.listeners.append(told.append)
    referee.give_to_phones([0])
    referee.deal()
    while len(match.round.steps) < 40 and not match.round.outcome:
        assert referee.awaited != 0
        referee.take_over()
        told.append(referee.recap())
        assert set(referee.table.get(hand_of(0), ())) <= {None}
        if referee.computer_is_due:
            referee.let_computer_move()
        else:
            referee.play(referee.view.legal[:1], 0 if match.round.turn == 0 else None)
    referee.resume()
    told += [event for each in told for event in getattr(each, "events", ())]
    drawn = [each for each in told if isinstance(each, Moved) and each.target == hand_of(0)]
    hands = [each.table.get(hand_of(0), ()) for each in told if hasattr(each, "table")]
    assert {each.card for each in drawn}.union(*hands) == {None}


def test_a_games_phones_are_remembered_after_a_dozen_other_games(rigs):
    first = rigs()
    (ada,) = first.table(phones=["Ada"])
    first.host.to_phone(1)
    match = first.match
    for deal in range(12):
        first.deal(Match.new("stopgo", [ADA, ROBOT], {}, deal), f"other {deal}")
    first.match = match
    rig = continued(rigs, first)
    assert (rig.referee.phones, rig.come_back(ada).page["seat"]) == ({0, 1}, 0)
