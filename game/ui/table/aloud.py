"""What a table reads aloud. Prompts, refusals and hints can all give a hand away."""

from collections.abc import Iterator

from game.rules.phrase import Phrase
from game.storage.profile import Aids
from game.ui.kit.spoken import Hearing, Spoken, said_by
from game.ui.table.handling import Handling
from game.ui.table.mode import Mode


class TableAloud:
    def __init__(self, mode: Mode, handling: Handling) -> None:
        self._mode, self._handling, self._in_play = mode, handling, mode.in_play
        self._asked = False

    def _listens(self, seat: int | None) -> bool:
        return seat in self._mode.match.people and self._in_play.aids_of(seat or 0).read_aloud

    def listener(self) -> Aids | None:
        director = self._mode.director
        seats = director.awaited, director.turn, director.bottom, *self._mode.match.people
        seat = next(filter(self._listens, seats), None)
        return None if seat is None else self._in_play.aids_of(seat)

    def hearing(self) -> Hearing:
        match, seat = self._mode.match, self._mode.director.bottom
        if not self._listens(seat) or seat in self._mode.referee.phones:
            return Hearing.PUBLIC if any(map(self._listens, match.people)) else Hearing.NOTHING
        return (
            Hearing.PERSONAL if len(match.people) > 1 and not match.open_hands else Hearing.SECRET
        )

    @property
    def waits_to_be_asked(self) -> bool:
        mode = self._mode
        return mode.director.acting and self.hearing() == Hearing.PERSONAL and bool(mode.prompt())

    def ask(self) -> None:
        """For the words on the prompt, whatever they give away."""
        self._asked = self._mode.director.acting and self.hearing() >= Hearing.PERSONAL

    def lines(self) -> Iterator[Spoken]:
        mode, director, messages = self._mode, self._mode.director, self._in_play.messages
        asked, self._asked = self._asked, False
        if asked and director.acting:
            words = messages.text or self._handling.prompt()
            yield Spoken(words, Hearing.PERSONAL, urgent=True, again=True)
        if line := self._in_play.life.line:
            yield said_by(mode.match.names[line[0]], line[1])
        if messages.text and messages.is_refusal:
            yield Spoken(messages.text, urgent=True)
        elif messages.text:
            yield Spoken(messages.text, Hearing.PUBLIC, once=True)
        yield Spoken(mode.verdict(), urgent=True)
        if director.awaited is not None:
            if self._listens(director.awaited):
                yield Spoken(self._handling.prompt(), Hearing.PUBLIC, once=True)
        elif director.acting and not mode.holding:
            yield from self._prompt()
        elif director.turn in mode.referee.phones and self._listens(director.turn):
            yield Spoken(self._whose_turn(), Hearing.PUBLIC, once=True)

    def _prompt(self) -> Iterator[Spoken]:
        own = self._mode.prompt()
        if self.hearing() == Hearing.SECRET:
            yield Spoken(own, urgent=True) if own else Spoken(self._handling.prompt(), once=True)
            return
        # Which words come must not depend on the cards either.
        yield Spoken(self._whose_turn(), Hearing.PERSONAL, once=True)
        if own:
            ask = Phrase("Press the hint’s words to hear them. Everybody else will hear them too.")
            yield Spoken(ask, Hearing.PERSONAL, once=True)

    def _whose_turn(self) -> Phrase:
        name = self._mode.match.names[self._mode.director.turn or 0]
        return Phrase("{name}, it is your turn", name=name)
