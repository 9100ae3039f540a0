"""All that the podium says about a finished round, worked out once."""

from typing import NamedTuple

from game.match import highlights
from game.match.levels import number_of
from game.match.match import Match
from game.match.race import Side, places, race_of
from game.progress.stages import twist_named
from game.rules.phrase import Phrase
from game.ui.kit.characters import faces_of
from game.ui.kit.faces import Mood
from game.ui.kit.language import Text, listed
from game.ui.kit.wording import short_name, winners_line
from game.ui.screens.results import telling
from game.ui.table.lines import parting_line
from game.ui.table.protocol import GAMES


class Finisher(NamedTuple):
    """A side on its step."""

    seats: Side
    place: int
    figure: Phrase
    """What earned the place."""
    praise: list[Phrase]


class Story:
    """The places are the round's, until the last round of a match: then they are the match's."""

    def __init__(self, match: Match) -> None:
        assert match.round.outcome is not None
        self.match = match
        self.outcome = match.round.outcome
        self.race = race_of(match.round)
        self._names = [short_name(name) for name in match.names]
        self.faces = faces_of(match.players)
        self.ends_long_match = match.over and len(match.rounds) > 1
        self.winners = match.leaders if match.over else self.outcome.winners
        self.title = self._title()
        self.highlight = highlights.highlight(self.race, self.outcome.winners)
        self.finishers = self._finishers()

    def _title(self) -> Phrase:
        match = self.match
        first = twist_named(match.rules.name, match.twist).first_to_the_piles(self.race.closers)
        if first is None or first in self.winners:
            return winners_line(self._names, self.winners, match.over)
        return Phrase(
            "{name} wins the race for the piles, and {other} the round",
            name=self._names[first],
            other=self.names(self.winners),
        )

    def names(self, seats: Side) -> Text:
        return listed([self._names[seat] for seat in seats])

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.race.sides if seat in side)

    @property
    def highlight_seats(self) -> Side:
        if self.highlight is None:
            return ()
        seat = self.highlight.seat
        return self.side_of(seat) if self.highlight.kind == "comeback" else (seat,)

    @property
    def highlight_words(self) -> Text:
        seats = self.highlight_seats
        if self.highlight is None:
            return ""
        return telling.about(self.highlight, self.names(seats), len(seats) > 1)

    def mood(self, seat: int) -> Mood:
        """Only a character is ever dismayed: nobody likes to see their own face so."""
        if seat in self.winners:
            return "triumphant"
        if seat in self.match.people:
            return "pleased"
        return "dismayed" if seat in self.finishers[-1].seats else "easy"

    def parting(self) -> tuple[int, Phrase] | None:
        """The best-placed character has the last word. A person's partner would seem to speak
        for them, and so comes last.
        """
        match, people = self.match, set(self.match.people)
        finishers = sorted(self.finishers, key=lambda each: not people.isdisjoint(each.seats))
        for seat in (seat for finisher in finishers for seat in finisher.seats):
            if level := match.players[seat].level:
                seed = match.deal + len(match.rounds)
                return seat, parting_line(number_of(level), seat in self.winners, seed)
        return None

    def _finishers(self) -> list[Finisher]:
        match, sides = self.match, self.race.sides
        if self.ends_long_match:
            merits = [match.scores[side[0]] for side in sides]
            figures = [GAMES[match.rules.name].table.score(merit) for merit in merits]
        else:
            merits = [-left for left in self.race.left[-1]]
            figures = [_cards_left(left) for left in self.race.left[-1]]
        finishers = [
            Finisher(side, place, figure, self._praise(side))
            for side, place, figure in zip(sides, places(merits), figures, strict=True)
        ]
        return sorted(finishers, key=lambda finisher: finisher.place)

    def _praise(self, side: Side) -> list[Phrase]:
        match = self.match
        people = [seat for seat in side if seat in match.people and seat not in self.winners]
        if not people:
            return []
        won = sum(side[0] in each.outcome.winners for each in match.rounds if each.outcome)
        if self.ends_long_match and won:
            return [Phrase("You won a round!", "You won {n} rounds!", n=won)]
        # Once seats have changed hands, the record does not say who made which of a seat's moves.
        by_name = len(people) > 1 or bool(match.first_levels)
        return [self._praise_for(seat, by_name) for seat in people]

    def _praise_for(self, seat: int, by_name: bool) -> Phrase:
        name = self._names[seat]
        if feat := highlights.praise(self.race, seat, self.highlight):
            return telling.about(feat, name) if by_name else telling.to_player(feat)
        if any(turn.seat == seat for turn in self.race.turns):
            return Phrase("{name} kept going to the very end!", name=name)
        return Phrase("{name} did not even get a turn. Next time!", name=name)


def _cards_left(count: int) -> Phrase:
    if not count:
        return Phrase("Every card played!")
    return Phrase("{n} card left", "{n} cards left", n=count)
