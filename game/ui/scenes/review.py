"""A finished round looked at again: the chances, the table at any move, luck and mistakes."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.match.analysis import Decision, Review
from game.match.match import Match
from game.rules.phrase import Phrase
from game.rules.places import Moved, covered
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas, Point
from game.ui.games import GAMES
from game.ui.language import Text, decimal, joined
from game.ui.scene import Scene
from game.ui.scenes.review_graph import ChanceGraph
from game.ui.scenes.second_try import SecondTry
from game.ui.table import guidance, pacing
from game.ui.table.emphasis import Emphasis
from game.ui.table.painter import Painter
from game.ui.table.seating import Arranger
from game.ui.table.stage import Stage
from game.ui.widgets import Button


def _percent(share: float, signed: bool = False) -> Phrase:
    return Phrase("{value}%", value=decimal(100 * share, signed))


class ReviewScene(Scene):
    preferred_focus = ("graph",)

    def __init__(self, app: App, match: Match, game_id: str) -> None:
        super().__init__(app)
        self._match = match
        self._game_id = game_id
        self._game = GAMES[match.rules.name].table
        self.stage = Stage(self._game.order)
        self._arranger = Arranger(self.stage, self._game, match)
        self._seat = next((i for i, each in enumerate(match.first_players) if not each.level), 0)
        self._all_hands = False
        self._open_round(len(match.rounds) - 1)

    def _open_round(self, index: int) -> None:
        self._index = index
        self._round = self._match.rounds[index]
        self.review: Review | None = None
        self._job = self.app.computer.review(self._match.to_record(), index)
        self._working = True
        self._graph = ChanceGraph(self._match, len(self._round.steps))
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
        self._draw_table(canvas, FRect(area.x + 10, area.y - 20, 890, 500.6))
        self._draw_steps(canvas, FRect(area.x + 20, area.y + 486, 870, 38))
        graph = FRect(area.x + 20, area.y + 532, 870, 176)
        marks = [each.step for each in self._mistakes()]
        self._graph.draw(canvas, graph, self.review, self.position, marks)
        canvas.control(
            "graph", graph, partial(self.scroll, 1), radius=16, pointer=False, adjust=self.step
        )
        self._draw_findings(canvas, FRect(area.x + 906, area.y + 12, 362, 696))

    def _draw_table(self, canvas: Canvas, rect: FRect) -> None:
        table = canvas.inset(rect)
        self._arranger.fit(table.area, self._seat, table.settings, self._all_hands)
        painter = Painter(table, self.stage, self._game, Emphasis(self._state.turn))
        painter.table(self._arranger.looks(self._match.first_players, None))
        guidance.draw_trail(table, self.stage, self._trail)
        painter.moving_cards()
        status = table.to_pixels(painter.layout.status)
        room = FRect(0, 0, rect.w - 30, 34).move_to(center=canvas.from_pixel(status.center))
        widgets.pill(
            canvas, room, self._caption(), canvas.theme.accent_text if self._better else "", size=15
        )

    def _caption(self) -> Text:
        if self._better:
            return Phrase("Better: {reason}", reason=self._better.better.reason)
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
        widgets.stepper(canvas, FRect(row.topleft, (260, row.h)), "move", label, self.step, arrows)
        turn = FRect(row.x + 270, row.y, 230, row.h)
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
        canvas.box(panel, theme.sheet, 20, theme.sheet_edge)
        row, arrows = FRect(panel.x + 18, panel.y + 14, panel.w - 36, 40), ("left", "right")
        if len(match.rounds) > 1:
            label = Phrase("Round {number}", number=self._index + 1)
            widgets.stepper(canvas, row, "round", label, self._change_round, arrows, repeats=False)
        else:
            canvas.text(Phrase("Review"), row, 24, bold=True)
        row.y += 48
        widgets.stepper(
            canvas, row, "seat", match.names[self._seat], self._change_seat, arrows, repeats=False
        )
        row.y += 50
        if review and review.seats:
            report = review.seats[self._seat]
            figures = [
                (Phrase("Luck of the cards"), _percent(report.luck, signed=True)),
                (Phrase("Given away by choices"), _percent(report.given_away)),
            ]
            tiles = widgets.columns(FRect(row.topleft, (row.w, 78)), 2, 8)
            for (caption, value), tile in zip(figures, tiles, strict=True):
                canvas.box(tile, theme.well, 12)
                line = FRect(tile.x + 6, tile.y + 8, tile.w - 12, 36)
                canvas.text(value, line, 26, bold=True, align="centre")
                canvas.text(
                    caption, FRect(line.x, line.bottom, line.w, 26), 13, theme.muted, align="centre"
                )
            unit = Phrase("Summed over the round; 100% is one win")
            if review.progress < 1:
                unit = Phrase("So far: the analysis is not finished")
            canvas.text(unit, FRect(row.x, row.y + 80, row.w, 22), 13, theme.muted, align="centre")
            if review.progress == 1:
                verdict = FRect(row.x, row.y + 104, row.w, 56)
                canvas.text(report.verdict, verdict, 17, bold=True, wrap=True)
            self._draw_mistakes(canvas, FRect(row.x, row.y + 160, row.w, 30))
        footer = FRect(row.x, panel.bottom - 58, row.w, 44)
        progress = review.progress if review else 0
        buttons = [Button("back", Phrase("Back"), self.back, primary=True)]
        if self._working:
            buttons.insert(0, Button("stop", Phrase("Stop analysing"), self._job.cancel))
            bar = FRect(footer.x, footer.y - 16, footer.w, 6)
            canvas.box(bar, theme.well, 3)
            canvas.box(
                FRect(bar.topleft, (max(6, round(bar.w * progress)), bar.h)), theme.accent, 3
            )
        elif progress < 1:
            buttons.insert(
                0, Button("analyse", Phrase("Analyse again"), partial(self._change_round, 0))
            )
        widgets.button_row(canvas, footer, buttons, 16, anchor=1)

    def _draw_mistakes(self, canvas: Canvas, row: FRect) -> None:
        canvas.text(Phrase("Costliest decisions"), row, 16, canvas.theme.accent_text, bold=True)
        mistakes = self._mistakes()
        if not mistakes and self.review and self.review.progress == 1:
            note = Phrase("No clear mistake was found.")
            canvas.text(note, FRect(row.bottomleft, (row.w, 70)), 15, canvas.theme.muted, wrap=True)
        for index, mistake in enumerate(mistakes):
            card = FRect(row.x, row.bottom + 2 + 103 * index, row.w, 97)
            canvas.box(card, canvas.theme.well, 12)
            where = Phrase("Move {number}", number=mistake.step + 1)
            line = FRect(card.x + 12, card.y + 6, card.w - 160, 26)
            canvas.text(joined([where, _percent(-mistake.cost)], " · "), line, 16, bold=True)
            below = FRect(line.bottomleft, (line.w, 60))
            canvas.text(self._wrong_move(mistake), below, 14, canvas.theme.muted, wrap=True)
            again = FRect(card.right - 142, card.y + 8, 134, 38)
            better = again.move(0, 43)
            action = partial(self._try_again, mistake)
            widgets.button(
                canvas, again, Button(f"try:{index}", Phrase("Try again"), action, True), 15
            )
            action = partial(self.show_better, mistake)
            widgets.button(
                canvas, better, Button(f"better:{index}", Phrase("Show better"), action), 15
            )

    def _wrong_move(self, mistake: Decision) -> Phrase:
        steps = self._round.steps[mistake.step :][: len(mistake.played)]
        step = next((each for each in steps if each.move not in mistake.better.moves), steps[-1])
        return self._match.rules.describe(step.before, step.move)

    def show_better(self, mistake: Decision) -> None:
        self.go_to(mistake.step)
        self._better = mistake
        self._trail = guidance.trail(self._match.rules, self._state, mistake.better.moves)

    def _try_again(self, mistake: Decision) -> None:
        self.go_to(mistake.step)
        show = partial(self.show_better, mistake)
        self.app.push(SecondTry(self.app, self._match, self._index, mistake, show))

    def _flip_hands(self) -> None:
        self._all_hands = not self._all_hands
        self.go_to(self.position)

    def _change_seat(self, by: int) -> None:
        self._seat = (self._seat + by) % len(self._match.players)
        self.go_to(self.position)

    def _change_round(self, by: int) -> None:
        self._job.cancel()
        self._open_round((self._index + by) % len(self._match.rounds))

    def close(self) -> None:
        self._job.cancel()
