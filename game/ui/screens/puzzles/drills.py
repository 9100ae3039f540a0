"""A person's own clear mistakes, set again until they get them right. The coach is the judge."""

from collections.abc import Callable

from game.match.analysis import Decision
from game.match.computer import Job
from game.match.undo import ends_decision
from game.puzzles.protocol import PUZZLES
from game.rules.phrase import Phrase
from game.rules.protocol import Move
from game.storage.practice import Drill, Practice
from game.ui.coaching.position import Position, Verdict
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.language import Text
from game.ui.kit.widgets import Button
from game.ui.parts.practice import add_practice, practice_of
from game.ui.platform.actions import Action, carry_out
from game.ui.table import Needs
from game.ui.table.furniture import IconButton
from game.ui.table.mode import Mode
from game.ui.table.table import Table


class DrillMode(Mode):
    fanned = True

    def __init__(self, app: Needs, id: str, theme: str | None = None) -> None:
        """With a `theme`, only its drills follow."""
        self._theme = theme
        self._id, self._drill = id, practice_of(app).drills[id]
        self._view = self._drill.seen()
        self._judging: Job[Decision] | None = None
        self._better: tuple[Move, ...] = ()
        self._answered: Drill | None = None
        """Only the first answer moves the drill on."""
        game = self._drill.game
        self.position = Position(app, game, PUZZLES[game].dealt(self._view, 0), len(CHARACTERS))
        super().__init__(app, self.position.in_play)
        self.referee.resume()

    def corner(self) -> list[Text]:
        return [Phrase("Second chance")]

    def seat_buttons(self) -> list[IconButton]:
        again = Button(
            "restart",
            Phrase("Again", context="start a puzzle over"),
            self.go_back if self.position.made else None,
        )
        return [IconButton(again, "undo")]

    def act(self, action: Action) -> bool:
        return carry_out(action, {Action.UNDO: self.go_back})

    def prompt(self) -> Text | None:
        if self._judging:
            return Phrase("The coach is looking at your move…")
        return "" if self.position.verdict else None

    def draw(self, canvas: Canvas) -> None:
        self.position.draw(canvas)

    def task(self) -> Phrase | None:
        if self.position.made or self.in_play.advice.moves:
            return None
        return Phrase("You had this position in a game. Can you find a better move?")

    def changed(self) -> None:
        steps = self.match.round.steps
        played = tuple(step.move for step in steps)
        if ends_decision(steps[-1]):
            self.referee.halted = True
            self._judging = self.app.computer.price(self._view, played, self.match.names)
        on_track = self._better[: len(played)] == played and not self.referee.halted
        self.in_play.advice.give(self._better[len(played) :] if on_track else ())

    def update(self, advance: Callable[[], bool]) -> bool:
        if self._judging and self._judging.done:
            job, self._judging = self._judging, None
            if job.failure:
                self.app.store.log.failure("The coach could not judge a move.", job.failure)
            self.position.verdict = self._verdict_on(job.value)
        return advance() | self.position.update() or self._judging is not None

    def go_back(self, moves: int = 0) -> None:
        self._judging, self._better = None, ()
        self.position.go_back(moves)

    def _show(self, better: tuple[Move, ...]) -> None:
        self.go_back()
        self._better = better
        self.in_play.advice.give(better)

    def _verdict_on(self, decision: Decision | None) -> Verdict:
        again = Button("again", Phrase("Try again"), self.go_back, primary=True)
        if decision is None:
            return Verdict(False, Phrase("The coach could not judge this move."), [again])
        today, right = self.app.today, not decision.mistake
        if not self._answered:
            self._answered = self._drill.answered(right, today)
            add_practice(self.app, Practice(drills={self._id: self._answered}))
        if not right:
            show = Button("solution", Phrase("Show me"), lambda: self._show(decision.best.moves))
            text = Phrase("There is a better move. {reason}.", reason=decision.reason)
            return Verdict(False, text, [show, again])
        text = Phrase(
            "Well played! This position comes back tomorrow.",
            "Well played! This position comes back in {n} days.",
            n=(self._answered.due - today).days,
        )
        learnt = self._answered.view is None
        if learnt:
            text = Phrase("Right three times in a row: you have learnt this one!")
        more = _due(self.app, self._drill.game, self._theme)
        onward = Button("next", Phrase("Next") if more else Phrase("Done"), self._go_on, True)
        return Verdict(True, text, [onward], learnt)

    def _go_on(self) -> None:
        self.app.pop()
        begin(self.app, self._drill.game, self._theme)


def _due(app: Needs, game: str, theme: str | None) -> list[str]:
    due = practice_of(app).due(game, app.today)
    return [id for id, drill in due.items() if theme in (None, drill.theme)]


def begin(app: Needs, game: str, theme: str | None) -> None:
    if due := _due(app, game, theme):
        app.push(Table(DrillMode(app, due[0], theme)))
