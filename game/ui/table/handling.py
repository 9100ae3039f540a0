"""A person at the table: what they can do with each card, and what the table asks for next."""

from collections.abc import Callable
from functools import partial

from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.ui.kit.canvas import Point
from game.ui.kit.language import Text
from game.ui.table.choices import NO_CHOICES, Choices, choices_in
from game.ui.table.gestures import Intent
from game.ui.table.mode import Mode
from game.ui.table.protocol import Play


class Handling:
    def __init__(self, mode: Mode) -> None:
        self._mode, self._in_play = mode, mode.in_play
        self._match, self._referee, self._director = mode.match, mode.referee, mode.director
        self._gestures, self._messages = mode.in_play.gestures, mode.in_play.messages
        self._chosen_in: object = None
        self.choices: Choices = NO_CHOICES
        self.pointer: Point = (-1, -1)
        self.dropped_at: Point | None = None
        """Where the last card was played, until the pointer has left."""

    def offer_choices(self) -> None:
        if self._mode.holding or not self._director.acting:
            self._gestures.offer(NO_CHOICES)
            return
        if (view := self._referee.view) is not self._chosen_in:
            table, nowhere = self._referee.table, Refusal(self._mode.no_fit())
            self.choices = choices_in(view, table, self._in_play.game, self._objection_to, nowhere)
            self._chosen_in = view
        self._gestures.offer(self.choices)

    def catch_up(self) -> None:
        self._director.catch_up()
        self.offer_choices()

    def perform(self, gesture: Callable[[], Intent]) -> None:
        """Make a gesture on a table that is up to date, and act on what it came to."""
        self.catch_up()
        match gesture():
            case Play() as play:
                self._mode.submit(play, partial(self._make, play))
            case Refusal() as refusal:
                self._messages.refuse(refusal)

    def press_button(self) -> None:
        """The move that needs no card."""
        if self._mode.holding or not self._director.acting:
            return
        if offer := self._in_play.game.button(self._referee.view):
            self._gestures.cancel()
            play = Play((offer.move,))
            self.perform(lambda: self._objection_to(play) or play)
        else:
            self._messages.refuse(Refusal(self._task()))

    def show_again(self) -> None:
        """The others' last turns, played once more on the table."""
        self.catch_up()
        if self._director.acting and (recap := self._referee.recap()):
            self._gestures.cancel()
            self._messages.clear()
            self._director.show_again(recap)
            self.offer_choices()

    def _objection_to(self, play: Play) -> Refusal | None:
        return self._referee.objection_to(play.moves[0]) or self._mode.objection_to(play)

    def _make(self, play: Play) -> None:
        self._messages.clear()
        self.dropped_at = self.pointer
        self._referee.play(play.moves)
        self._director.answer_at_once()
        self.offer_choices()

    def prompt(self) -> Text:
        if (own := self._mode.prompt()) is not None:
            return own
        director = self._director
        if director.turn is None:
            return Phrase("{name} deals", name=self._match.names[self._match.round.dealer])
        if self._match.round.outcome:
            return ""
        name = self._match.names[director.turn]
        if director.awaited is not None:
            return Phrase("Everyone but {name}, look away!", name=name)
        if director.recapping and not director.acting:
            return Phrase("Once more: what {name} did", name=name)
        if not director.acting:
            just_ended = director.turn in set(self._match.people) - self._referee.phones
            return "" if just_ended else Phrase("{name} is playing", name=name)
        pick, aimed = self._gestures.pick, self._gestures.aimed_at()
        if pick and (
            notes := [p.note for at, p in pick.plays.items() if p.note and aimed in (at, None)]
        ):
            return Phrase("Careful: {note}", note=notes[0])
        if pick and pick.plays and not self._gestures.dragging:
            return Phrase("Now choose one of the lit piles")
        return self._task()

    def _task(self) -> Phrase:
        if own := self._mode.task():
            return own
        name = self._match.names[self._match.round.turn]
        advice = self._in_play.game.prompt(self._referee.view)
        if len(self._match.people) > 1:
            return Phrase("{name}: {advice}", name=name, advice=advice)
        return Phrase("Your turn: {advice}", advice=advice)
