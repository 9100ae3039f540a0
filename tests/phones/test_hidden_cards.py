"""All that each phone receives over whole rounds would be the same if the cards that it may not
know lay otherwise.
"""

import dataclasses
import json
import random
from collections import Counter
from contextlib import contextmanager
from types import SimpleNamespace

import msgspec
import pytest
from msgspec.structs import replace

from game.phones import sitting
from game.phones.sights import Sight
from game.rules.places import Moved, seen_by
from game.storage.profile import Aids
from game.storage.settings import Settings
from game.ui.parts.phones.presenter import PagePresenter
from tests.phones.rig import ADA, BEN, CLEO, ROBOT, PlainPresenter


class Telltale(PlainPresenter):
    """Sends the real page, and with it all that any presenter could."""

    def __init__(self):
        people = SimpleNamespace(aids_of=lambda player: Aids(), all=list)
        app = SimpleNamespace(settings=Settings(), language="en", say=str, phones=None)
        self.page = PagePresenter(
            SimpleNamespace(**vars(app), store=SimpleNamespace(people=people))
        )

    def show(self, shown):
        if not isinstance(shown, Sight):
            return super().show(shown)
        turn = shown.own_turn and dataclasses.replace(shown.own_turn, objection_to=None)
        return [self.page.show(shown), repr(dataclasses.replace(shown, own_turn=turn))]


def rearranged(state, seat, dice, laid=()):
    """`laid` are cards that the seat to move is about to show."""
    skipbo = hasattr(state, "seats")
    hands = [each.hand for each in state.seats] if skipbo else state.hands
    stocks = [each.stock for each in state.seats] if skipbo else []
    known = [
        [card for card in hand if owner == seat] or [card for card in laid if owner == state.turn]
        for owner, hand in enumerate(hands)
    ]
    unknown = [
        list((Counter(a) - Counter(b)).elements()) for a, b in zip(hands, known, strict=True)
    ]
    hidden = [*state.draw, *(card for stock in stocks for card in stock[:-1])]
    hidden += [card for cards in unknown for card in cards]
    dice.shuffle(hidden)

    def dealt(like):
        return tuple(hidden.pop() for _ in like)

    hands = tuple((*a, *dealt(b)) for a, b in zip(known, unknown, strict=True))
    if not skipbo:
        return replace(state, hands=hands, draw=dealt(state.draw))
    seats = tuple(
        replace(each, hand=hand, stock=dealt(each.stock[:-1]) + each.stock[-1:])
        for each, hand in zip(state.seats, hands, strict=True)
    )
    return replace(state, seats=seats, draw=dealt(state.draw))


def laid_in(step):
    return [e.card for e in step.events if isinstance(e, Moved) and e.source.kind == "hand"]


@contextmanager
def in_another_world(match, seat, dice, steps):
    """`steps` are this seat's other world so far."""
    played = match.round
    real = match.deal, played.deck, played.start, played.steps
    match.deal, played.deck = match.deal + 1, played.deck[::-1]
    played.start = rearranged(played.start, seat, dice)
    steps += [
        replace(
            step,
            before=rearranged(step.before, seat, dice, laid_in(step)),
            events=[seen_by(event, [seat]) for event in step.events],
            after=rearranged(step.after, seat, dice),
        )
        for step in played.steps[len(steps) :]
    ]
    played.steps = steps
    try:
        yield
    finally:
        match.deal, played.deck, played.start, played.steps = real


def play_a_round(rigs, game, most_moves=2000, **options):
    presenter, dice = Telltale(), random.Random(1)
    rig = rigs(presenter=presenter)
    phones = rig.table([ADA, BEN, CLEO, ROBOT], ["Ada", "Ben"], game, **options)
    phones.append(rig.at_the_door())
    phones[-1].ask("watch")
    table, referee = rig.host.sitting, rig.referee
    eyes = [(0, table.seating.holders[0], []), (1, table.seating.holders[1], []), (None, None, [])]
    while True:
        for phone, (seat, key, steps) in zip(phones, eyes, strict=True):
            picture = phone.look().picture
            with in_another_world(rig.match, seat, dice, steps):
                page = presenter.show(table.sight(key, frozenset()))
            assert picture.keys() <= {"stage", "at", "page", "is_member", "wish"}
            if picture["page"] != json.loads(msgspec.json.encode(page)):
                pytest.fail("a hidden card shows")
        if rig.match.round.outcome or len(rig.match.round.steps) == most_moves:
            return rig.match.round
        referee.take_over()
        move, turn = referee.view.legal[0], rig.match.round.turn
        if turn in referee.phones:
            assert "remark" not in phones[turn].ask("play", at=table.at, moves=[str(move)])
        elif referee.computer_is_due:
            referee.let_computer_move()
        else:
            referee.play([move])


@pytest.mark.parametrize(
    ("game", "options"), [("skipbo", {"stock": 5, "teams": True}), ("stopgo", {})]
)
def test_no_phone_receives_a_hidden_card(rigs, game, options):
    assert play_a_round(rigs, game, **options).outcome


@pytest.mark.parametrize(
    ("game", "leak"),
    [
        ("skipbo", lambda match: match.round.state.seats[1].hand[:1]),
        ("skipbo", lambda match: match.round.state.seats[0].stock[-2]),
        ("skipbo", lambda match: match.deal),
        ("skipbo", lambda match: [each.before.draw[:3] for each in match.round.steps[-3:-2]]),
        ("stopgo", lambda match: match.round.state.draw[0]),
        ("stopgo", lambda match: match.round.state.hands[2][0]),
    ],
    ids=[
        "another phone's card",
        "under the stock",
        "the deal",
        "an earlier position",
        "the next draw",
        "the screen's hand",
    ],
)
def test_a_planted_leak_is_found(rigs, monkeypatch, game, leak):
    honest = sitting.Sitting.sight

    def leaky(self, key, away):
        players = [replace(ADA, name=str(leak(self.referee.match)))] * 4
        return dataclasses.replace(honest(self, key, away), players=players)

    monkeypatch.setattr(sitting.Sitting, "sight", leaky)
    with pytest.raises(pytest.fail.Exception, match="a hidden card shows"):
        play_a_round(rigs, game, most_moves=8)
