"""A finished round looked at again: the chances, the table at any move, luck and mistakes."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from game.match.analysis import Decision, Review
from game.match.match import Match
from game.rules.phrase import Phrase
from game.rules.places import Moved, covered
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas, Point
from game.ui.characters import faces_of
from game.ui.faces import draw_face
from game.ui.games import GAMES
from game.ui.language import Text
from game.ui.scene import Scene
from game.ui.scenes import review_findings as findings
from game.ui.scenes.review_graph import ChanceGraph
from game.ui.scenes.second_try import SecondTry
from game.ui.table import guidance, pacing
from game.ui.table.emphasis import Emphasis
from game.ui.table.painter import Painter
from game.ui.table.seating import Arranger
from game.ui.table.stage import Stage
from game.ui.widgets import Button


class Start(NamedTuple):
    """Where a review opens, and through whose eyes."""

    round: int
    position: int
    seat: int


class ReviewScene(Scene):
    preferred_focus = ("graph",)

    def __init__(self, app: App, match: Match, game_id: str, start: Start | None = None) -> None:
        super().__init__(app)
        self._match = match
        self._game_id = game_id
        self._game = GAMES[match.rules.name].table
        self.stage = Stage(self._game.order)
        self._arranger = Arranger(self.stage, self._game, match)
        self._seat = next((i for i, each in enumerate(match.first_players) if not each.level), 0)
        self._faces = faces_of(match.first_players)
        self._all_hands = False
        self._open_round(start.round if start else len(match.rounds) - 1)
        if start:
            self._seat = start.seat
            self.go_to(start.position)

    def _open_round(self, index: int) -> None:
        self._index = index
        self._round = self._match.rounds[index]
        self.review: Review | None = None
        self._job = self.app.computer.review(self._match.to_record(), index)
        self._working = True
        self._graph = ChanceGraph(self._match, self._faces, len(self._round.steps))
        self.go_to(0)

    def go_to(self, position: int) -> None:
        self.position = min(max(position, 0), len(self._round.steps))
        self._better: Decision | None = None
        self._trail: list[Moved] = []
        steps = self._round.steps
        self._state = steps[self.position - 1].after if self.position else self._round.start
        eyes = range(len(self._match.players)) if self._all_hands else [self._seat]
        self.stage.become(covered(self._match.rules.table(self._state), eyes))

    def step(self, by: int) -> None:
        self.go_to(self.position + by)

    def scroll(self, pages: int) -> None:
        """A whole turn at a time."""
        steps = self._round.steps
        starts = [i for i in range(1, len(steps)) if steps[i].seat != steps[i - 1].seat]
        if pages > 0:
            self.go_to(next((i for i in starts if i > self.position), len(steps)))
        else:
            self.go_to(next((i for i in reversed(starts) if i < self.position), 0))

    def key(self, event: Event) -> bool:
        if event.key in (pygame.K_HOME, pygame.K_END):
            self.go_to(0 if event.key == pygame.K_HOME else len(self._round.steps))
        return event.key in (pygame.K_HOME, pygame.K_END)

    def press(self, point: Point) -> None:
        if (position := self._graph.position_at(point)) is not None:
            self.go_to(position)

    def update(self, seconds: float) -> bool:
        settings = self.app.settings
        self.stage.glide = 0 if settings.reduced_motion else pacing.GLIDE * 0.7
        done = self._job.done  # read first: the value is final once this is set
        if self._working and (done or self._job.value is not self.review):
            self.review, self._working, self.app.stale = self._job.value, not done, True
            if done and self._job.failure:
                self.app.store.log_failure(
                    "The coach could not finish a review.", self._job.failure
                )
            if done and self.review and self.review.progress == 1:
                seats = self.review.seats
                given_away, decisions = [s.given_away for s in seats], [s.decisions for s in seats]
                self.app.store.note_skill(self._game_id, self._index, given_away, decisions)
        return self.stage.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        area = canvas.centred(BASE_WIDTH, BASE_HEIGHT)
        self._draw_table(canvas, FRect(area.x + 19, area.y + 14, 870, 489.4))
        self._draw_steps(canvas, FRect(area.x + 12, area.y + 518, 884, 40))
        graph = FRect(area.x + 12, area.y + 566, 884, 144)
        marks = [each.step for each in self._mistakes()]
        self._graph.draw(canvas, graph, self.review, self.position, marks)
        canvas.control(
            "graph", graph, partial(self.scroll, 1), radius=28, pointer=False, adjust=self.step
        )
        self._draw_findings(canvas, FRect(area.x + 906, area.y + 8, 362, 702))

    def _draw_table(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect.inflate(14, 12), "", 28, canvas.theme.wood[2], 8)
        canvas.box(rect.inflate(14, 12), "", 28, canvas.theme.wood[1], 6)
        table = canvas.inset(rect)
        self._arranger.fit(table.area, self._seat, table.settings, self._all_hands)
        painter = Painter(table, self.stage, self._game, Emphasis(self._state.turn))
        painter.table(self._arranger.looks(self._match.first_players, None))
        guidance.draw_first_move(table, self.stage, self._trail)
        painter.moving_cards()
        status = table.to_pixels(painter.layout.status)
        room = FRect(0, 0, rect.w - 30, 34).move_to(center=canvas.from_pixel(status.center))
        widgets.pill(
            canvas, room, self._caption(), canvas.theme.accent_text if self._better else "", size=15
        )

    def _caption(self) -> Text:
        if self._better:
            return Phrase("Better: {reason}", reason=self._better.reason)
        if self.position == len(self._round.steps):
            return Phrase("The end of the round")
        step = self._round.steps[self.position]
        words = self._match.rules.describe(step.before, step.move)
        return Phrase("Next: {name} {move}", name=self._match.names[step.seat], move=words)

    def _draw_steps(self, canvas: Canvas, row: FRect) -> None:
        moves = len(self._round.steps)
        label = Phrase(
            "Move {number} of {moves}", number=min(self.position + 1, moves), moves=moves
        )
        arrows = ("left", "right")
        widgets.stepper(canvas, FRect(row.topleft, (280, row.h)), "move", label, self.step, arrows)
        turn = FRect(row.x + 290, row.y, 230, row.h)
        widgets.stepper(canvas, turn, "turn", Phrase("Whole turns"), self.scroll, arrows)
        hands = FRect(row.right - 240, row.y, 234, row.h)
        widgets.switch(
            canvas, hands, "hands", Phrase("All hands open"), self._all_hands, self._flip_hands
        )

    def _mistakes(self) -> list[Decision]:
        found = self.review.mistakes if self.review else ()
        return [each for each in found if each.seat == self._seat and each.mistake][:3]

    def _draw_findings(self, canvas: Canvas, panel: FRect) -> None:
        theme, match, review = canvas.theme, self._match, self.review
        widgets.panel(canvas, panel)
        row = FRect(panel.x + 16, panel.y + 12, panel.w - 32, 40)
        if len(match.rounds) > 1:
            label, arrows = Phrase("Round {number}", number=self._index + 1), ("left", "right")
            widgets.stepper(canvas, row, "round", label, self._change_round, arrows, repeats=False)
        else:
            canvas.text(Phrase("Review"), row, 28, theme.accent_text, bold=True, align="centre")
        seats = FRect(row.x, row.y + 42, row.w, 58)
        findings.draw_seats(canvas, seats, self._faces, self._seat, self._choose_seat)
        name = FRect(seats.bottomleft, (row.w, 26))
        canvas.text(match.names[self._seat], name, 20, theme.accent_text, bold=True, align="centre")
        progress = review.progress if review else 0
        if review and review.seats:
            room = FRect(name.bottomleft, (row.w, 138))
            findings.draw_report(canvas, room, review.seats[self._seat], progress == 1)
            self._draw_mistakes(canvas, FRect(room.bottomleft, (row.w, 30)))
        footer = FRect(row.x, panel.bottom - 56, row.w, 44)
        buttons = [Button("back", Phrase("Back"), self.back, primary=True)]
        if self._working:
            buttons.insert(0, Button("stop", Phrase("Stop analysing"), self._job.cancel))
            findings.draw_progress(canvas, FRect(footer.x, footer.y - 9, footer.w, 6), progress)
        elif progress < 1:
            again = partial(self._change_round, 0)
            buttons.insert(0, Button("analyse", Phrase("Analyse again"), again))
        widgets.button_row(canvas, footer, buttons, 16, anchor=1)

    def _draw_mistakes(self, canvas: Canvas, row: FRect) -> None:
        canvas.text(Phrase("Costliest decisions"), row, 17, canvas.theme.accent_text, bold=True)
        mistakes = self._mistakes()
        if not mistakes and self.review and self.review.progress == 1:
            centre = row.centerx, row.bottom + 90
            draw_face(canvas, self._faces[self._seat], centre, 140, "pleased")
            room = FRect(row.x, row.bottom + 168, row.w, 60)
            note = Phrase("No clear mistake was found.")
            canvas.text(note, room, 18, bold=True, align="centre", wrap=True)
        for index, mistake in enumerate(mistakes):
            card = FRect(row.x, row.bottom + 110 * index, row.w, 107)
            again, better = partial(self._try_again, mistake), partial(self.show_better, mistake)
            buttons = [
                Button(f"try:{index}", Phrase("Try again"), again, primary=True),
                Button(f"better:{index}", Phrase("Show better"), better),
            ]
            words, shown = self._wrong_move(mistake), mistake.step == self.position
            findings.draw_mistake(canvas, card, index + 1, mistake, words, buttons, shown)

    def _wrong_move(self, mistake: Decision) -> Phrase:
        steps = self._round.steps[mistake.step :][: len(mistake.played)]
        step = next((each for each in steps if each.move not in mistake.best.moves), steps[-1])
        return self._match.rules.describe(step.before, step.move)

    def show_better(self, mistake: Decision) -> None:
        self.go_to(mistake.step)
        self._better = mistake
        self._trail = guidance.trail(self._match.rules, self._state, mistake.best.moves)

    def _try_again(self, mistake: Decision) -> None:
        self.go_to(mistake.step)
        show = partial(self.show_better, mistake)
        self.app.push(SecondTry(self.app, self._match, self._index, mistake, show))

    def _flip_hands(self) -> None:
        self._all_hands = not self._all_hands
        self.go_to(self.position)

    def _choose_seat(self, seat: int) -> None:
        self._seat = seat
        self.go_to(self.position)

    def _change_round(self, by: int) -> None:
        self._job.cancel()
        self._open_round((self._index + by) % len(self._match.rounds))

    def close(self) -> None:
        self._job.cancel()
