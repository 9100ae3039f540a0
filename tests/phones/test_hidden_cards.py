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
from game.storage.settings import Settings
from game.ui.parts.phones.presenter import PagePresenter
from tests.phones.rig import ADA, BEN, CLEO, ROBOT, PlainPresenter


class Telltale(PlainPresenter):
    """Sends the real page, and with it all that any presenter could."""

    page = PagePresenter(SimpleNamespace(settings=Settings(), language="en", say=str))

    def show(self, shown):
        if not isinstance(shown, Sight):
            return super().show(shown)
        fields = {each.name: getattr(shown, each.name) for each in dataclasses.fields(shown)}
        return [self.page.show(shown), repr(fields | {"objection_to": None})]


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
def in_another_world(match, seat, dice):
    played = match.round
    real = match.deal, played.deck, played.start, played.steps
    match.deal, played.deck = match.deal + 1, played.deck[::-1]
    played.start = rearranged(played.start, seat, dice)
    played.steps = played.steps[:-1] + [
        replace(
            step,
            before=rearranged(step.before, seat, dice, laid_in(step)),
            events=[seen_by(event, [seat]) for event in step.events],
            after=rearranged(step.after, seat, dice),
        )
        for step in played.steps[-1:]
    ]
    try:
        yield
    finally:
        match.deal, played.deck, played.start, played.steps = real


def play_a_round(rigs, game, most_moves=2000, **options):
    presenter, dice = Telltale(), random.Random(1)
    rig = rigs(presenter=presenter)
    phones = rig.table([ADA, BEN, CLEO, ROBOT], ["Ada", "Ben"], game, **options)
    table, referee, harmless = rig.host._sitting, rig.referee, {}
    while True:
        rig.host.pump()
        for seat in range(len(phones)):
            with in_another_world(rig.match, seat, dice):
                page = presenter.show(table.sight(seat, frozenset()))
            harmless[seat, table.at] = json.loads(msgspec.json.encode(page))
        if rig.match.round.outcome or len(rig.match.round.steps) == most_moves:
            break
        referee.take_over()
        move, turn = referee.view.legal[0], rig.match.round.turn
        if turn in referee.phones:
            assert "refusal" not in phones[turn].ask("play", at=table.at, moves=[str(move)])
        elif referee.computer_is_due:
            referee.let_computer_move()
        else:
            referee.play([move])
    for seat, phone in enumerate(phones):
        who, waiting, *playing = phone.look().received
        assert (who["page"].keys(), waiting["page"]) == ({"people", "faces"}, {})
        assert len(playing) > len(rig.match.round.steps)
        for picture in playing:
            assert picture.keys() <= {"stage", "at", "page", "reply"}
            if picture["page"] != harmless[seat, picture["at"]]:
                pytest.fail("a hidden card shows")
    return rig.match.round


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
        ("stopgo", lambda match: match.round.state.draw[0]),
        ("stopgo", lambda match: match.round.state.hands[2][0]),
    ],
    ids=[
        "another phone's card",
        "under the stock",
        "the deal",
        "the next draw",
        "the screen's hand",
    ],
)
def test_a_planted_leak_is_found(rigs, monkeypatch, game, leak):
    honest = sitting.Sitting.sight

    def leaky(self, seat, away):
        names = [str(leak(self.referee.match))] * 4
        return dataclasses.replace(honest(self, seat, away), names=names)

    monkeypatch.setattr(sitting.Sitting, "sight", leaky)
    with pytest.raises(pytest.fail.Exception, match="a hidden card shows"):
        play_a_round(rigs, game, most_moves=8)
