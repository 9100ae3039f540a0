"""A match: players, options, and rounds until it is over."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.match import chance
from game.match.documents import convert
from game.match.levels import Level
from game.match.record import FORMAT, CupNote, Player, Record, RoundRecord, StageNote, plain_name
from game.match.round import Reshuffle, Round, Step
from game.rules import rules_for
from game.rules.errors import Refusal
from game.rules.options import check, written
from game.rules.phrase import Phrase
from game.rules.places import Card
from game.rules.protocol import (
    MAX_SEATS,
    MIN_SEATS,
    AnyRules,
    Options,
    Standing,
    ends_match,
    has_several_rounds,
)


class Match:
    """Made by `Match.new` or `Match.from_record`; either raises a Refusal on bad input."""

    def __init__(
        self,
        game: str,
        players: Sequence[Player],
        options: Mapping[str, Any],
        deal: int | None,
        started: str | None,
    ) -> None:
        self.rules = rules_for(game)
        if not MIN_SEATS <= len(players) <= MAX_SEATS:
            raise Refusal(Phrase("A game needs 2 to 6 players"))
        self.players = list(players)
        self.options: Options = convert(options, self.rules.options_type)
        check(self.rules.options, self.options, len(players))
        self.deal = chance.random_deal() if deal is None else deal
        self.deal_was_chosen = deal is not None
        """Typed, or the day's: somebody may have met these cards before."""
        self.started = started
        """None until it is dealt at a table."""
        self.open_hands = False
        self.hints_allowed = True
        self.first_levels: tuple[Level | None, ...] = ()
        self.rounds_as_seated = 0
        self.handed_over: tuple[int, ...] = ()
        self.taken_over: tuple[int, ...] = ()
        self.twist = ""
        self.stage: StageNote | None = None
        self.cup: CupNote | None = None
        self.rounds: list[Round] = []
        self._banked = (0,) * len(players)  # the scores before the current round

    @classmethod
    def new(
        cls,
        game: str,
        players: Sequence[Player],
        options: Mapping[str, Any],
        deal: int | None = None,
    ) -> "Match":
        match = cls(game, players, options, deal, None)
        match.next_round()
        return match

    @classmethod
    def undealt(cls, record: Record) -> "Match":
        """The record's table, without its rounds."""
        match = cls(record.game, record.players, record.options, record.deal, record.started)
        if record.format > 1:
            check_option_names(match.rules, record.options)
        match.open_hands, match.hints_allowed = record.open_hands, record.hints_allowed
        match.twist, match.stage, match.cup = record.twist, record.stage, record.cup
        if len(record.first_levels) not in (0, len(record.players)):
            raise Refusal(Phrase("“first_levels” needs one entry for each player"))
        match.first_levels, match.rounds_as_seated = record.first_levels, record.rounds_as_seated
        match._note_seats(record.handed_over, record.taken_over)
        return match

    @classmethod
    def from_record(cls, record: Record, give_way: Callable[[], object] = lambda: None) -> "Match":
        """`give_way` is called after each move, and may hold the replay up."""
        match = cls.undealt(record)
        for stored in record.rounds:
            for _ in match.replay(stored):
                give_way()
        if not match.rounds:
            match.next_round()
        return match

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def names(self) -> list[str]:
        return [plain_name(player.name) for player in self.players]

    @property
    def first_players(self) -> list[Player]:
        """Who sat down, before any seat changed hands."""
        if not self.first_levels:
            return self.players
        seats = zip(self.players, self.first_levels, strict=True)
        return [replace(player, level=level) for player, level in seats]

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.level is None]

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return self.rules.sides(self.options, len(self.players))

    @property
    def scores(self) -> tuple[int, ...]:
        if not self.rounds or not self.round.outcome:
            return self._banked
        return tuple(map(sum, zip(self._banked, self.round.outcome.points, strict=True)))

    @property
    def over(self) -> bool:
        return ends_match(self.options, self.scores, self.finished_rounds)

    @property
    def finished_rounds(self) -> int:
        return len(self.rounds) - (bool(self.rounds) and not self.round.outcome)

    @property
    def has_several_rounds(self) -> bool:
        return has_several_rounds(self.options)

    @property
    def leaders(self) -> tuple[int, ...]:
        scores = self.scores
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def reseat(self, players: Sequence[Player]) -> None:
        if not self.first_levels:
            self.rounds_as_seated = self.finished_rounds
        self.first_levels = tuple(each.level for each in self.first_players)
        seats = zip(self.players, players, strict=True)
        self.players = [replace(new, face=new.face or old.face) for old, new in seats]
        moved = {step.seat for each in self.rounds for step in each.steps}
        stood_in = (seat for seat in moved if self.first_levels[seat])
        self._note_seats((*self.handed_over, *stood_in), self.taken_over)

    def _note_seats(self, handed_over: Sequence[int], taken_over: Sequence[int]) -> None:
        """A seat that a stand-in began is its person's from the moment that they take it."""
        self.first_levels = tuple(
            None if player.profile and not player.level else first
            for player, first in zip(self.players, self.first_levels, strict=False)
        )
        seats = list(enumerate(self.first_levels))
        self.handed_over = tuple(
            seat
            for seat, first in seats
            if not first and (self.players[seat].level or seat in handed_over)
        )
        self.taken_over = tuple(
            seat
            for seat, first in seats
            if first and (not self.players[seat].level or seat in taken_over)
        )

    def cut(self) -> list[tuple[int, Card]]:
        return chance.cut(self.rules, self.options, len(self.players), self.deal)

    def follows_deal(self, index: int) -> bool:
        """Whether the deal number gives this round's cards; an opened record's may not."""
        return self.rounds[index].deck == chance.deck(self.rules, self.options, self.deal, index)

    def next_round(self) -> Round:
        dealer = self._next_dealer() if self.rounds else chance.dealer_after(self.rules, self.cut())
        deck = chance.deck(self.rules, self.options, self.deal, len(self.rounds))
        return self._begin(dealer, deck)

    def to_record(self) -> Record:
        return Record(
            format=FORMAT,
            game=self.rules.name,
            players=tuple(self.players),
            options=written(self.rules.options, self.options),
            deal=self.deal,
            started=self.started,
            open_hands=self.open_hands,
            hints_allowed=self.hints_allowed,
            first_levels=self.first_levels,
            rounds_as_seated=self.rounds_as_seated,
            handed_over=self.handed_over,
            taken_over=self.taken_over,
            twist=self.twist,
            stage=self.stage,
            cup=self.cup,
            rounds=tuple(each.to_record() for each in self.rounds),
        )

    def _standing(self) -> Standing | None:
        """For the round about to be dealt."""
        if not self.has_several_rounds:
            return None
        rounds = self.options.rounds
        left = rounds - len(self.rounds) - 1 if rounds else None
        return Standing(self.scores, self.options.target, left)

    def _next_dealer(self) -> int:
        if not self.round.outcome:
            raise Refusal(Phrase("The round before it is not finished"))
        if self.over:
            raise Refusal(Phrase("The match was already over"))
        return (self.round.dealer + 1) % len(self.players)

    def _begin(self, dealer: int, deck: Sequence[Card]) -> Round:
        index = len(self.rounds)

        def reshuffle(cards: Sequence[Card], count: int) -> Sequence[Card]:
            return chance.reshuffle(cards, self.deal, index, count)

        begun = Round(
            self.rules, self.options, len(self.players), dealer, deck, reshuffle, self._standing()
        )
        self._banked = self.scores
        self.rounds.append(begun)
        return begun

    def replay(self, stored: RoundRecord) -> Iterator[Step]:
        """Deal a record's next round, and make its moves one by one. Raises a Refusal."""
        number = len(self.rounds) + 1
        try:
            if self.rounds and stored.dealer != self._next_dealer():
                raise Refusal(Phrase("The deal did not pass to the left"))
            current = self._begin(stored.dealer, stored.deck)
        except Refusal as refusal:
            raise Refusal(
                Phrase("Round {round}: {cause}", round=number, cause=refusal.reason)
            ) from None
        current.take_notes(stored)
        derived, current.reshuffle = current.reshuffle, _written_shuffles(stored)
        for count, move in enumerate(stored.moves, 1):
            try:
                yield current.play(self.rules.parse_move(move))
            except Refusal as refusal:
                raise Refusal(
                    Phrase(
                        "Round {round}, move {number} ({move}): {cause}",
                        round=number,
                        number=count,
                        move=plain_name(move[:24]),
                        cause=refusal.reason,
                    )
                ) from None
        current.reshuffle = derived


def check_option_names(rules: AnyRules, options: Mapping[str, Any]) -> None:
    if unknown := [name for name in options if name not in rules.options]:
        raise Refusal(
            Phrase(
                "{game} has no option {name}; its options are {known}",
                game=rules.title,
                name=ascii(unknown[0][:40]),
                known=", ".join(rules.options),
            )
        )


def _written_shuffles(stored: RoundRecord) -> Reshuffle:
    def written(cards: Sequence[Card], count: int) -> Sequence[Card]:
        if count >= len(stored.shuffles):
            raise Refusal(Phrase("Shuffle {number} is missing", number=count + 1))
        return stored.shuffles[count]

    return written
