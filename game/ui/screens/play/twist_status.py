"""What the table says of a round's twist: its name, and how a race for piles stands."""

from game.match.match import Match
from game.match.race import race_of
from game.progress.stages import spot_in, twist_named
from game.progress.twists import PLAIN
from game.rules.phrase import Phrase
from game.storage.people import People
from game.ui.kit.language import Text
from game.ui.parts import stage_words
from game.ui.table.messages import Messages


class TwistStatus:
    def __init__(self, match: Match, messages: Messages) -> None:
        self._match, self._messages = match, messages
        self._twist = twist_named(match.rules.name, match.twist)
        self._closers, self._moves = self._count(), len(match.round.steps)

    def _count(self) -> tuple[int, ...]:
        closers = race_of(self._match.round).closers if self._twist.piles else ()
        while self._twist.first_to_the_piles(closers[:-1]) is not None:
            closers = closers[:-1]
        return closers

    def catch_up(self) -> None:
        """Once the table shows the moves made, so that nothing is given away before."""
        if self._twist.piles and self._moves != (moves := len(self._match.round.steps)):
            before, self._closers, self._moves = self._closers, self._count(), moves
            first = self._twist.first_to_the_piles(self._closers)
            if first is not None and self._closers != before:
                name = self._match.names[first]
                self._messages.announce(
                    Phrase("{name} wins the race! Now finish the round", name=name)
                )

    def lines(self) -> list[Text]:
        return [] if self._twist is PLAIN else [self._twist.title]

    def sentence(self, people: People) -> Text | None:
        """A reminder for whoever comes back to the round."""
        match, game = self._match, self._match.rules.name
        if match.twist and match.stage and spot_in(game, match.stage):
            head_start = people.aids_of(match.first_players[0]).head_start
            return stage_words.sentence(game, match.stage, head_start)
        return self._twist.sentence("", 0) if self._twist.for_all else None

    def notes(self, seat: int) -> tuple[Text, ...]:
        """For under that seat's face."""
        done, goal = self._closers.count(seat), self._twist.piles
        return (Phrase("{done} of {goal} piles", done=done, goal=goal),) if goal else ()
