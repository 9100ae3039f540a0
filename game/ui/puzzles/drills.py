"""A person's own clear mistakes, set again until they get them right. The coach is the judge."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any

import msgspec
import pygame
from msgspec.structs import replace
from pygame import Event

from game.match.analysis import Decision
from game.match.computer import Job
from game.match.documents import to_json
from game.match.match import Match
from game.match.undo import ends_decision
from game.puzzles.protocol import PUZZLES
from game.rules.phrase import Phrase
from game.rules.protocol import Move
from game.storage.practice import Drill, Practice
from game.ui.app import App
from game.ui.characters import CHARACTERS
from game.ui.language import Text
from game.ui.puzzles.position import PositionTable, Verdict
from game.ui.puzzles.progress import add_practice, practice_of
from game.ui.table.furniture import IconButton
from game.ui.widgets import Button

CLEAR_COST = 0.03
_MOST_OF_A_ROUND = 3
_MOST_WAITING = 30
"""For each game. The oldest make room, since a heap of drills would put anybody off."""


def remember(app: App, match: Match, round_index: int, decisions: Iterable[Decision]) -> None:
    """Keep each person's costliest clear mistakes."""
    clear = sorted(filter(_is_clear, decisions), key=lambda each: -each.cost)
    for seat in set(match.people).difference(match.handed_over):
        for mistake in [each for each in clear if each.seat == seat][:_MOST_OF_A_ROUND]:
            _keep(app, match, match.rounds[round_index].view_at(mistake.step), mistake)


def _keep(app: App, match: Match, view: Any, decision: Decision) -> None:
    """`view` is from the start of the decision. A position that is known already stays as it is."""
    person = app.store.people.who(match.players[view.seat])
    if not (person and _is_clear(decision) and view.game in PUZZLES):
        return
    written, today = to_json(replace(view, history=())), app.today
    practice, id = app.store.practice.of(person), sha256(written).hexdigest()[:12]
    if id not in practice.drills:
        stored = msgspec.json.decode(written)
        new = Drill(game=view.game, view=stored, theme=decision.theme, made=today, due=today)
        newest = sorted(practice.waiting(view.game).items(), key=lambda d: d[1].made, reverse=True)
        old = {each: drill.retired() for each, drill in newest[_MOST_WAITING - 1 :]}
        app.store.practice.add(person, Practice(drills={id: new} | old))


def _is_clear(decision: Decision) -> bool:
    return decision.mistake and bool(decision.theme) and decision.cost >= CLEAR_COST


class DrillTable(PositionTable):
    def __init__(self, app: App, id: str) -> None:
        self._id, self._drill = id, practice_of(app).drills[id]
        self._view = self._drill.seen()
        self._judging: Job[Decision] | None = None
        self._better: tuple[Move, ...] = ()
        self._answered: Drill | None = None
        """Only the first answer moves the drill on."""
        super().__init__(
            app, self._drill.game, PUZZLES[self._drill.game].dealt(self._view, 0), len(CHARACTERS)
        )

    def corner(self) -> list[Text]:
        return [Phrase("Second chance")]

    def seat_buttons(self) -> list[IconButton]:
        again = Button("restart", Phrase("Again"), self.go_back if self.made else None)
        return [IconButton(again, "undo")]

    def key(self, event: Event) -> bool:
        if event.key not in (pygame.K_u, pygame.K_BACKSPACE):
            return super().key(event)
        self.go_back()
        return True

    def prompt(self) -> Text:
        return Phrase("The coach is looking at your move…") if self._judging else super().prompt()

    def prompt_to_move(self) -> Phrase:
        if self.made or self.advised:
            return super().prompt_to_move()
        return Phrase("You had this position in a game. Can you find a better move?")

    def changed(self) -> None:
        steps = self.match.round.steps
        played = tuple(step.move for step in steps)
        if ends_decision(steps[-1]):
            self.referee.halted = True
            self._judging = self.app.computer.price(self._view, played, self.match.names)
        on_track = self._better[: len(played)] == played and not self.referee.halted
        self.advise(self._better[len(played) :] if on_track else ())

    def update(self, seconds: float) -> bool:
        if self._judging and self._judging.done:
            job, self._judging = self._judging, None
            if job.failure:
                self.app.store.log_failure("The coach could not judge a move.", job.failure)
            self.verdict = self._verdict_on(job.value)
        return super().update(seconds) or self._judging is not None

    def go_back(self, moves: int = 0) -> None:
        self._judging, self._better = None, ()
        super().go_back(moves)

    def _show(self, better: tuple[Move, ...]) -> None:
        self.go_back()
        self._better = better
        self.advise(better)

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
        more = practice_of(self.app).due(self._drill.game, today)
        onward = Button("next", Phrase("Next") if more else Phrase("Done"), self._go_on, True)
        return Verdict(True, text, [onward], learnt)

    def _go_on(self) -> None:
        self.app.pop()
        if due := practice_of(self.app).due(self._drill.game, self.app.today):
            self.app.push(DrillTable(self.app, next(iter(due))))
