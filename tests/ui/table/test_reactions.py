"""Moods and lines answer to the table, and to nothing that is hidden."""

from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from ai.registry import make_bot
from game.match.levels import LADDER
from game.rules.places import DRAW, Moved, Swept, TurnBegan, hand_of
from game.rules.skipbo.model import BUILDS, COMPLETED, discard_of, stock_of
from game.rules.stopgo.model import pile_of, stop_on
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.language import translate
from game.ui.table.lines import lines_for, parting_line
from game.ui.table.occasions import Occasion
from game.ui.table.protocol import GAMES
from game.ui.table.reactions import LINE_SECONDS, MOOD_SECONDS, Reactions
from tests.ui.robot import new_match

SPOKEN = [occasion for occasion in get_args(Occasion) if occasion != "progress"]


def face_down(count):
    return (None,) * count


def noticed(game, table, *events, sides=((0,), (1,))):
    """In the turn of seat 0."""
    onlooker = GAMES[game].onlooker(sides, table, 0)
    return [tuple(moment) for event in events for moment in onlooker.see(event)]


def staged(stock=5, built=0):
    """Seat 1 has a 3 on its stock."""
    return {
        hand_of(0): face_down(9),
        stock_of(0): (*face_down(stock - 1), 1),
        stock_of(1): (None, None, 3),
        BUILDS[0]: tuple(range(1, built + 1)),
    }


def builds(*numbers):
    return [Moved(number, hand_of(0), BUILDS[0]) for number in numbers]


FROM_STOCK = Moved(1, stock_of(0), BUILDS[0])
DISCARD = Moved(9, hand_of(0), discard_of(0, 0))


@pytest.mark.parametrize(
    "table, events, moments",
    [
        (staged(), [*builds(1), DISCARD, TurnBegan(1)], []),
        (staged(), [*builds(1, 2), DISCARD, TurnBegan(1)], [(1, "gift")]),
        (staged(), [*builds(1, 2, 3), DISCARD, TurnBegan(1)], [(1, "blocked")]),
        (staged(built=3), builds(*range(4, 10)), []),
        (staged(built=3), builds(*range(4, 12)), [(1, "praise"), (0, "run")]),
        (staged(built=11), [*builds(12), Swept(BUILDS[:1], COMPLETED)], [(0, "completed")]),
        (staged(), [FROM_STOCK], [(0, "progress")]),
        (
            staged(stock=2),
            [FROM_STOCK],
            [(0, "progress"), (1, "rivals_last_card"), (0, "last_card")],
        ),
        (staged(stock=1), [FROM_STOCK], [(0, "progress"), (1, "lost"), (0, "won")]),
    ],
)
def test_what_is_noticed_in_skipbo(table, events, moments):
    assert noticed("skipbo", table, *events) == moments


def test_partners_have_one_last_card_between_them():
    table = staged(stock=1) | {stock_of(2): (7,)}
    assert noticed("skipbo", table, FROM_STOCK, sides=((0, 2), (1, 3)))[1:] == [
        (1, "rivals_last_card"),
        (3, "rivals_last_card"),
        (0, "last_card"),
    ]


def lays(seat, *cards):
    return [Moved(card, hand_of(seat), pile_of(card[0])) for card in cards]


def draws(seat):
    return Moved(None, DRAW, hand_of(seat))


@pytest.mark.parametrize(
    "events, moments",
    [
        ([TurnBegan(1), draws(1), TurnBegan(0)], []),
        ([TurnBegan(1), draws(1), draws(1), TurnBegan(0)], [(1, "penalty")]),
        ([draws(0), TurnBegan(1)], [(0, "penalty")]),
        ([Moved("S", hand_of(0), stop_on("r", 0))], [(1, "blocked"), (0, "stop")]),
        (lays(0, "r1", "r2", "r3"), [(1, "praise"), (0, "run")]),
        ([*lays(0, "r1"), TurnBegan(1), *lays(1, "r2")], [(1, "gift")]),
        ([*lays(0, "r1"), TurnBegan(1), *lays(1, "b1")], []),
    ],
)
def test_what_is_noticed_in_stopgo(events, moments):
    table = {DRAW: face_down(9), hand_of(0): face_down(8), hand_of(1): face_down(8)}
    assert noticed("stopgo", table, *events) == moments


def reacting_to(table):
    """A person in seat 0, whose turn it is, and a computer."""
    reactions = Reactions(new_match())
    reactions.become(table)
    reactions.see(TurnBegan(0))
    return reactions


def moods(reactions):
    return reactions.mood(0), reactions.mood(1)


def test_only_a_computer_is_shown_thinking():
    reactions = reacting_to(staged())
    assert moods(reactions) == ("easy", "easy")
    reactions.see(TurnBegan(1))
    assert moods(reactions) == ("easy", "thinking")


def test_a_mood_and_a_line_pass_and_then_nothing_changes():
    reactions = reacting_to(staged(built=3))
    for event in builds(*range(4, 11)):
        reactions.see(event)
    seat, line = reactions.line
    assert moods(reactions) == ("triumphant", "easy")
    assert seat == 1 and line in lines_for(1, "praise")
    assert not reactions.update(MOOD_SECONDS / 2)
    assert reactions.update(MOOD_SECONDS / 2) and moods(reactions) == ("easy", "easy")
    assert reactions.update(LINE_SECONDS) and reactions.line is None
    assert not reactions.update(60)


def test_the_winner_stays_triumphant():
    reactions = reacting_to(staged(stock=1))
    reactions.see(FROM_STOCK)
    reactions.update(60)
    assert moods(reactions) == ("triumphant", "easy")


def test_a_line_comes_again_neither_after_an_undo_nor_before_the_others():
    reactions, heard = Reactions(new_match()), []

    def long_run():
        reactions.become(staged(built=3))
        for event in [*[TurnBegan(0)] * 20, *builds(*range(4, 11))]:
            reactions.see(event)
        return reactions.line

    for _ in lines_for(1, "praise"):
        reactions.new_round()
        heard.append(long_run()[1])
        assert long_run() is None
    assert set(heard) == set(lines_for(1, "praise"))


@pytest.fixture(
    scope="module", params=[("skipbo", 2), ("skipbo", 6), ("stopgo", 2), ("stopgo", 4)], ids=str
)
def played(request):
    """A whole round at a table of one person and some characters, and its events uncensored."""
    game, seats = request.param
    match = new_match(
        game, (None, *LADDER[: seats - 1]), **{"stock": 10} if game == "skipbo" else {}
    )
    bot, current = make_bot(game, "casual", 1), match.round
    while not current.outcome:
        current.play(bot.choose(match.rules.view(current.state, current.turn)))
    return match, [*current.deal_events, *(e for step in current.steps for e in step.events)]


def watch(match, events, cards, kind=Reactions):
    """Every face and the line, after each event."""
    reactions, seen = kind(match), []
    reactions.become({DRAW: face_down(cards)})
    for event in events:
        reactions.see(event)
        seen.append(([reactions.mood(seat) for seat in range(len(match.players))], reactions.line))
        reactions.update(0.5)
    return seen


def test_a_round_has_a_few_lines_from_characters_and_none_twice(played):
    match, events = played
    lines = [line for _, line in watch(match, events, len(match.round.deck))]
    spoken = [
        now for before, now in zip([None, *lines], lines, strict=False) if now and now != before
    ]
    assert 1 <= len(spoken) <= 7
    assert len({line for _, line in spoken}) == len(spoken)
    assert all(seat not in match.people for seat, _ in spoken)


def with_other_hidden_cards(match, events):
    """Another deal number, deck and hands, and yet the same to anyone who looks on."""
    levels = [player.level for player in match.players]
    other = new_match(match.rules.name, levels, deal=match.deal + 1)
    chance = Random(1)
    return other, [
        replace(event, card=chance.choice(match.round.deck))
        if isinstance(event, Moved) and event.source == DRAW
        else event
        for event in events
    ]


class Peeking(Reactions):
    """Smiles at a good draw."""

    def see(self, event):
        super().see(event)
        if isinstance(event, Moved) and event.source == DRAW and event.card in (0, "S"):
            self._moods[event.target.seat] = ("pleased", MOOD_SECONDS)


@pytest.mark.parametrize("kind, fair", [(Reactions, True), (Peeking, False)])
def test_moods_and_lines_do_not_depend_on_hidden_cards(played, kind, fair):
    cards = len(played[0].round.deck)
    ours, theirs = (
        watch(*deal, cards, kind) for deal in (played, with_other_hidden_cards(*played))
    )
    assert (ours == theirs) == fair


def test_a_table_with_open_hands_gives_nothing_away():
    def line_with(hand):
        reactions = reacting_to(staged(built=3) | {hand_of(1): hand})
        for event in builds(*range(4, 11)):
            reactions.see(event)
        return reactions.line

    assert len({line_with((card,) * 5) for card in range(13)}) == 1


def test_every_character_has_its_own_short_lines_for_every_occasion():
    voices = [lines_for(each.level_number, occasion) for each in CHARACTERS for occasion in SPOKEN]
    assert min(map(len, voices)) >= 3
    for language in ("en", "de"):
        lines = [translate(line, language) for voice in voices for line in voice]
        assert len(set(lines)) == len(lines)
        assert [line for line in lines if len(line) > 40] == []


@pytest.mark.parametrize("won, occasion", [(True, "won"), (False, "lost")])
def test_parting_lines_take_turns(won, occasion):
    assert {parting_line(8, won, seed) for seed in range(10, 13)} == set(lines_for(8, occasion))
