"""One decision from a review, played again at the real table and then judged."""

from collections.abc import Callable

from game.match import rematch
from game.match.analysis import Decision
from game.match.computer import Job
from game.match.match import Match
from game.rules.phrase import Phrase
from game.rules.places import reveals_to
from game.ui.app import App
from game.ui.language import Text, decimal
from game.ui.scenes.dialog import Dialog
from game.ui.table.furniture import IconButton
from game.ui.table.scene import TableScene
from game.ui.widgets import Button


class SecondTry(TableScene):
    def __init__(
        self,
        app: App,
        match: Match,
        round_index: int,
        mistake: Decision,
        show_better: Callable[[], object],
    ) -> None:
        super().__init__(app, rematch.as_it_stood(match, round_index, mistake.step, mistake.seat))
        self._mistake = mistake
        self._show_better = show_better
        self._verdict: Job[Decision] | None = None
        self.life.talkative = False
        self.referee.resume()

    def corner(self) -> list[Text]:
        return [Phrase("Try again")]

    def seat_buttons(self) -> list[IconButton]:
        tried = len(self.match.round.steps) > self._mistake.step
        restart = Button("restart", Phrase("Start over"), self._restart if tried else None)
        return [IconButton(restart, "undo")]

    def prompt(self) -> Text:
        if self.referee.halted:
            return Phrase("The coach is looking at your move…")
        if len(self.match.round.steps) == self._mistake.step and not self.gestures.pick:
            return Phrase("There was something better here. Can you find it?")
        return super().prompt()

    def changed(self) -> None:
        current, seat = self.match.round, self._mistake.seat
        if current.outcome or current.turn != seat or reveals_to(current.steps[-1].events, seat):
            self.referee.halted = True
            view = current.view_at(self._mistake.step)
            moves = [step.move for step in current.steps[self._mistake.step :]]
            self._verdict = self.app.computer.price(view, moves, self.match.names)

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if self._verdict and self._verdict.done and self.director.idle:
            job, self._verdict = self._verdict, None
            if job.failure:
                self.app.store.log_failure("The coach could not judge a move.", job.failure)
            self._report(job.value)
        return moving or self._verdict is not None

    def _report(self, decision: Decision | None) -> None:
        if decision is None:
            title, text = Phrase("Try again"), Phrase("The coach could not judge this move.")
        elif not decision.mistake:
            title, text = Phrase("Well played!"), Phrase("That is as good as the expert’s choice.")
        else:
            title = Phrase("There is a better move")
            text = Phrase(
                "This gives away {now}% of a win. The move in the game gave away {then}%.",
                now=decimal(100 * decision.cost),
                then=decimal(100 * self._mistake.cost),
            )
        found = decision is not None and not decision.mistake
        show = Phrase("Show the expert’s") if found else Phrase("Show better")
        buttons = [
            Button("back", Phrase("Back to the review"), self.leave, primary=found),
            Button("better", show, self._reveal),
            Button("restart", Phrase("Try again"), self._restart, primary=not found),
        ]
        self.app.push(Dialog(self.app, title, text, buttons))

    def _reveal(self) -> None:
        self.leave()
        self._show_better()

    def _restart(self) -> None:
        self.close()
        self.referee.start_over(self._mistake.step)

    def close(self) -> None:
        if self._verdict:
            self._verdict.cancel()
        self._verdict = None
