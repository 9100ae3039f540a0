"""The end of a round or a match: who won, the score sheet, and how fair the deal was."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, FRect

from game.match import rematch
from game.match.aids import Aid, aids_in
from game.match.computer import Job
from game.match.fairness import special_cards
from game.match.match import Match
from game.rules.phrase import Phrase
from game.rules.protocol import Outcome
from game.ui import widgets
from game.ui.app import App
from game.ui.art import shapes
from game.ui.canvas import Canvas, Point
from game.ui.games import GAMES
from game.ui.language import Text, decimal, joined
from game.ui.scene import Scene
from game.ui.scenes.confetti import Confetti
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.scores import ROW, ScoreSheet, sheet_row
from game.ui.widgets import Button
from game.ui.wording import winners_line

_DEAF_SECONDS = 0.6
_DAILY_SEAT = 0


class Results(Scene):
    overlay = True
    preferred_focus = ("next",)

    def __init__(
        self,
        app: App,
        match: Match,
        game_id: str,
        next_round: Callable[[], object],
        start: Callable[[Match], object],
    ) -> None:
        super().__init__(app)
        assert match.round.outcome is not None
        self._match = match
        self._outcome = match.round.outcome
        self._game_id = game_id
        self._next_round = next_round
        self._start = start
        self._sheet = ScoreSheet(match, 5)
        self._luck = special_cards(match.round)
        self._confetti: Confetti | None = None
        self._expert: Job[Outcome] | None = None
        self._expert_shown = False
        self._deaf_until = 0.0
        if rematch.is_daily(match):
            self._expert = app.computer.stand_in(match.to_record(), _DAILY_SEAT)

    def celebrating(self) -> "Results":
        winners = self._match.leaders if self._match.over else self._outcome.winners
        happy = any(seat in self._match.people for seat in winners)
        self._deaf_until = self.app.clock + _DEAF_SECONDS
        self.app.sounds.play("win" if happy else "lose")
        if happy and not self.app.settings.reduced_motion:
            self._confetti = Confetti()
        return self

    def capture(self, event: Event) -> bool:
        """Taps and clicks that were meant to hurry the computers must not skip the result."""
        hurrying = event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE
        return hurrying or (
            event.type == pygame.MOUSEBUTTONDOWN and self.app.clock < self._deaf_until
        )

    def update(self, seconds: float) -> bool:
        falling = self._confetti is not None and self._confetti.update(seconds)
        if self._expert and self._expert.done:
            if self._expert.failure and not self._expert_shown:
                self.app.store.log_failure("The expert could not stand in.", self._expert.failure)
            self.app.stale |= not self._expert_shown
            self._expert_shown = True
        return falling

    def draw(self, canvas: Canvas) -> None:
        match, notes = self._match, self._notes()
        winners = match.leaders if match.over else self._outcome.winners
        height = 100 + self._sheet.height + 2 * ROW + 30 * len(notes) + 104
        body = widgets.sheet(canvas, 1080, height, winners_line(match.names, winners, match.over))
        _draw_medal(canvas, (body.right - 50, body.y - 64))
        self._sheet.draw(canvas, body)
        row = FRect(body.x, body.y + self._sheet.height + 12, body.w, ROW)
        received = Phrase("{cards} received", cards=GAMES[match.rules.name].special_cards)
        sheet_row(canvas, row, received, [str(count) for count, _ in self._luck])
        row.y += ROW - 6
        sheet_row(canvas, row, Phrase("Expected by chance"), [decimal(e) for _, e in self._luck])
        for line, note in enumerate(notes):
            room = FRect(row.x + 12, row.bottom + 12 + 30 * line, row.w - 24, 30)
            canvas.text(note, room, 16, canvas.theme.text if line else canvas.theme.muted)
        widgets.button_row(canvas, widgets.footer(body), self._buttons(), 16, anchor=1)
        if self._confetti:
            self._confetti.draw(canvas)

    def _notes(self) -> list[Text]:
        match = self._match
        deal: list[Text] = [Phrase("The cards came from an opened record")]
        if match.follows_deal(len(match.rounds) - 1):
            deal = [Phrase("Deal number {deal}", deal=match.deal)]
            if len(match.rounds) > 1:
                deal.append(Phrase("Round {number}", number=len(match.rounds)))
        captions = {
            Aid.KNOWN_CARDS: Phrase("Practice"),
            Aid.OPEN_HANDS: Phrase("Open hands"),
            Aid.SEAT_CHANGED: Phrase("A seat changed hands"),
            Aid.HINT: Phrase("{n} hint", "{n} hints", n=match.round.hints),
        }
        deal += [captions[aid] for aid in aids_in(match, match.round)]
        notes = [joined(deal)]
        if self._outcome.blocked:
            notes.append(Phrase("The round was blocked, so the fewest cards left won it."))
        if self._expert:
            notes.append(self._comparison(self._expert))
        return notes

    def _comparison(self, job: Job[Outcome]) -> Phrase:
        if not job.value:
            if job.done:
                return Phrase("The expert could not play this deal.")
            return Phrase("Deal of the day: the expert is playing your seat…")
        score = GAMES[self._match.rules.name].table.score

        def result(outcome: Outcome) -> Phrase:
            verb = Phrase("won") if _DAILY_SEAT in outcome.winners else Phrase("lost")
            if (points := max(outcome.points)) <= 1:  # the score says no more than the verb
                return verb
            return Phrase("{verb} by {score}", verb=verb, score=score(points))

        return Phrase(
            "Deal of the day. You: {yours}. The expert in your seat: {experts}.",
            yours=result(self._outcome),
            experts=result(job.value),
        )

    def _buttons(self) -> list[Button]:
        match = self._match
        buttons = [
            Button("home", Phrase("Main menu"), self.app.go_home),
            Button("review", Phrase("Review"), self._review),
        ]
        if not match.over:
            return [*buttons, Button("next", Phrase("Next round"), self._next, primary=True)]
        return [
            *buttons,
            Button("again", Phrase("Play this deal again"), partial(self._again, 0)),
            Button("swap", Phrase("Swap seats and play it"), partial(self._again, 1)),
            Button("next", Phrase("New deal"), lambda: self._start(rematch.fresh(match)), True),
        ]

    def _review(self) -> None:
        self._confetti = None
        self.app.push(ReviewScene(self.app, self._match, self._game_id))

    def _again(self, shift: int) -> None:
        self._start(rematch.same_deal(self._match, shift))

    def _next(self) -> None:
        self.app.pop()
        self._next_round()

    def scroll(self, pages: int) -> None:
        self._sheet.pager.turn(pages)

    def close(self) -> None:
        if self._expert:
            self._expert.cancel()


def _draw_medal(canvas: Canvas, centre: Point) -> None:
    theme = canvas.theme
    canvas.symbol("circle", centre, 128, theme.accent)
    canvas.put(shapes.dial(canvas.px(94), 12, theme.on_accent, theme.on_accent), centre)
    canvas.symbol("star", centre, 52, theme.on_accent)
