"""Any position of a review, played at the real table. The coach judges each decision."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.match import rematch
from game.match.analysis import Decision
from game.match.computer import Job
from game.match.hinting import Depth
from game.match.match import Match
from game.match.undo import ends_decision
from game.rules.phrase import Phrase
from game.ui.coaching.hints import Hints
from game.ui.kit.characters import character_of, faces_of
from game.ui.kit.language import Text, joined
from game.ui.kit.widgets import Button
from game.ui.parts.clues import CLUES
from game.ui.parts.coach_words import LOOKING, percent
from game.ui.platform.actions import Action, carry_out
from game.ui.shell.dialog import Dialog
from game.ui.table import Needs
from game.ui.table.furniture import IconButton
from game.ui.table.in_play import InPlay
from game.ui.table.mode import Mode


class OwnLine(Mode):
    fanned = True

    def __init__(
        self, app: Needs, match: Match, round_index: int, position: int, played: Decision | None
    ) -> None:
        """`played` is the decision that the round had here."""
        self._seat = match.rounds[round_index].steps[position].seat
        again = rematch.as_it_stood(match, round_index, position, self._seat)
        seats = zip(again.players, faces_of(match.first_players), strict=True)
        again.players = [replace(player, face=face) for player, face in seats]
        super().__init__(app, InPlay(app, again))
        self._start = self._first = position
        """The first move of the whole line, and of the decision that is being made."""
        self._played = played
        self._verdict: Job[Decision] | None = None
        self._hints = Hints(app, self.referee, self.in_play.advice, self.in_play.messages)
        self.in_play.life.talkative = False
        self.referee.resume()

    @property
    def _made(self) -> int:
        return len(self.match.round.steps)

    def corner(self) -> list[Text]:
        return [Phrase("Your own try")]

    def seat_buttons(self) -> list[IconButton]:
        undo = Button("undo", Phrase("Undo"), self._undo if self._made > self._start else None)
        ask = self._ask if self.director.acting else None
        return [
            IconButton(undo, "undo"),
            IconButton(Button("hint", self._hints.button_label, ask), "hint"),
        ]

    def act(self, action: Action) -> bool:
        return carry_out(action, {Action.UNDO: self._undo, Action.HINT: self._ask})

    def _ask(self) -> None:
        if self.director.acting:
            self.in_play.gestures.cancel()
            self._hints.ask()

    def prompt(self) -> Text | None:
        if self.referee.halted:
            return LOOKING
        if self.director.acting and not self.in_play.gestures.pick:
            if words := self._hints.words():
                return words
            if self._made == self._start and self._played and self._played.mistake:
                return Phrase("There was something better here. Can you find it?")
        return None

    def prompt_button(self) -> Button | None:
        if self.referee.computer_failed:
            return Button("retry", Phrase("Try again"), self.referee.retry, primary=True)
        if self.match.round.outcome and not self.referee.halted:
            return Button("results", Phrase("Back to the review"), self.leave, primary=True)
        return None

    def changed(self) -> None:
        self._hints.changed()
        current = self.match.round
        if self._made <= self._first:
            return
        if current.steps[-1].seat != self._seat:
            self._first = self._made
        elif ends_decision(current.steps[-1]):
            self.referee.halted = True
            moves = tuple(step.move for step in current.steps[self._first :])
            view = current.view_at(self._first)
            self._verdict = self.app.computer.price(view, moves, self.match.names)

    def update(self, advance: Callable[[], bool]) -> bool:
        moving = advance() | self._hints.update()
        if self._verdict and self._verdict.done and self.director.idle:
            job, self._verdict = self._verdict, None
            if job.failure:
                self.app.store.log.failure("The coach could not judge a move.", job.failure)
            self._report(job.value)
        return moving or self._verdict is not None

    def _report(self, decision: Decision | None) -> None:
        good = decision is not None and not decision.mistake
        buttons = [
            Button("restart", Phrase("Try again"), self._again, primary=not good),
            Button("play-on", Phrase("Play on"), self._play_on),
            Button("back", Phrase("Back to the review"), self.leave, primary=good),
        ]
        title, text = Phrase("Try again"), joined([Phrase("The coach could not judge this move.")])
        if decision:
            title = Phrase("Well played!") if good else Phrase("There is a better move")
            text = self._figures(decision)
            if decision.rank != 0:
                buttons.insert(
                    1, Button("better", Phrase("Show me"), partial(self._show, decision))
                )
        self.app.push(Dialog(self.app, title, text, buttons, character_of("expert").face))

    def _figures(self, decision: Decision) -> Text:
        own, best = percent(decision.chance), percent(decision.best.chance)
        lines = [Phrase("Your chance of winning after this: {chance}", chance=own)]
        if self._played and self._first == self._start:
            then = percent(self._played.chance)
            lines.append(Phrase("After the move in the game: {chance}", chance=then))
        if decision.rank == 0:
            return joined([joined(lines, "\n"), decision.reason], "\n\n")
        figures = joined([*lines, Phrase("After the best move: {chance}", chance=best)], "\n")
        clue = CLUES.get(decision.theme) if decision.mistake else None
        return joined([figures, clue], "\n\n") if clue else figures

    def _go_back(self, position: int) -> None:
        self._verdict, self._first = None, min(position, self._first)
        self._hints.drop()
        self.referee.start_over(position)
        self._hints.changed()

    def _again(self) -> None:
        self._go_back(self._first)

    def _undo(self) -> None:
        """To before one's last move; the decision that it belongs to is then made again."""
        steps = self.match.round.steps
        own = [n for n in range(self._start, self._made) if steps[n].seat == self._seat]
        if own:
            ends = (n + 1 for n in range(self._start, own[-1]) if ends_decision(steps[n]))
            self._first = max(ends, default=self._start)
            self.in_play.gestures.cancel()
            self._go_back(own[-1])

    def _show(self, decision: Decision) -> None:
        self._again()
        self._hints.give(decision.beside_the_best, Depth.CHOICES)

    def _play_on(self) -> None:
        self._first = self._made
        self.referee.start_over(self._made)
