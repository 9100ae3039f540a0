"""The review's screen: the table and the graph at the left, the summary or the moves beside."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.match.analysis import NO_THEME
from game.match.match import Match
from game.match.narration import move_told
from game.puzzles.collection import with_theme
from game.rules.phrase import Phrase
from game.ui.coaching.comparison import Comparison
from game.ui.coaching.split import split
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text
from game.ui.kit.widgets import Button, Callback
from game.ui.parts.syllabus import has_lesson
from game.ui.platform.actions import DIRECTIONS, NUMBERS, Action, carry_out
from game.ui.screens.review import decision
from game.ui.screens.review.commentary import ReviewCommentary
from game.ui.screens.review.graph import ChanceGraph
from game.ui.screens.review.move_list import MoveList
from game.ui.screens.review.own_line import OwnLine
from game.ui.screens.review.study import Study
from game.ui.screens.review.summary import draw_summary
from game.ui.shell.routes import Start
from game.ui.shell.scene import Scene
from game.ui.table import Needs
from game.ui.table.table import Table

_ARROWS = ("left", "right")
_GRAPH, _STEPS = 176, 42
_TABS = [(False, Phrase("Summary")), (True, Phrase("Moves"))]


class ReviewScene(Scene[Needs]):
    doing = Phrase("A game is being reviewed at the screen.")
    preferred_focus = ("graph",)

    def __init__(self, app: Needs, match: Match, game_id: str, start: Start | None = None) -> None:
        super().__init__(app)
        self.study = Study(app, match, game_id, start.round if start else len(match.rounds) - 1)
        self._graph = ChanceGraph(self.study)
        self._list = MoveList(self.study)
        self._scrubbing = False
        if start:
            self.study.choose_seat(start.seat)
            self.study.go_to(start.position)
            self.study.findings.look_first_at(start.position)

    def update(self, seconds: float) -> bool:
        return self.study.update(seconds)

    def close(self) -> None:
        self.study.findings.stop()

    def _try(self, position: int) -> None:
        study = self.study
        if position < len(study.round.steps):
            played = study.findings.decisions.get(position)
            self.app.push(Table(OwnLine(self.app, study.match, study.index, position, played)))

    def _look_deeper(self) -> None:
        study, decided = self.study, self.study.decision
        if decided and decided.seat in study.eyes:
            look = Comparison(self.app, study.match, study.round, decided.step, decided.all_lines)
            self.app.push(look)
            look.look_deeper()

    # Input

    def commentary(self) -> ReviewCommentary:
        return ReviewCommentary(self.study)

    def act(self, action: Action) -> bool:
        study, controls = self.study, self.app.controls
        if controls.focus in ("graph", "list") and action in DIRECTIONS:
            across, down = DIRECTIONS[action]
            if controls.pad and controls.focus == "graph" and down:
                return False  # its arrows are a controller's usual way to the other controls
            if controls.pad and controls.focus == "list" and across:
                controls.focus = "graph" if across < 0 else "tab"
                return True
            if down:
                return study.next_row(down)
            study.step(across)
            return True
        deeds: dict[Action, Callback] = {
            Action.FIRST: partial(study.go_to, 0),
            Action.LAST: partial(study.go_to, len(study.round.steps)),
            Action.NEXT_MISTAKE: partial(study.next_mistake, 1),
            Action.PREVIOUS_MISTAKE: partial(study.next_mistake, -1),
            Action.NEXT_SWING: partial(study.next_swing, 1),
            Action.PREVIOUS_SWING: partial(study.next_swing, -1),
            Action.OPEN_HANDS: study.flip_hands,
            Action.TRY: partial(self._try, study.position),
            Action.LOOK_DEEPER: self._look_deeper,
        }
        for number, option in zip(NUMBERS, study.options, strict=False):
            deeds[number] = partial(study.play_out, option)
        return carry_out(action, deeds)

    def scroll(self, pages: int) -> None:
        """A whole turn at a time; under the pointer, the list moves by a row."""
        pointer = self.app.canvas.from_pixel(self.app.controls.pointer)
        over_list = self.study.detailed and self._list.area.collidepoint(pointer)
        (self.study.next_row if over_list else self.study.next_turn)(pages)

    def press(self, point: Point) -> None:
        self._scrubbing = self._graph.covers(point)
        self.point(point)

    def point(self, point: Point) -> None:
        if self._scrubbing:
            self.study.go_to(self._graph.position_at(point))

    def release(self, point: Point) -> None:
        self._scrubbing = False

    def interrupt(self) -> None:
        self._scrubbing = False

    # Drawing

    def first_look(self) -> Point:
        return 1, 0

    def draw(self, canvas: Canvas) -> None:
        study, (left, panel) = self.study, split(canvas)
        graph = FRect(left.x, left.bottom - _GRAPH, left.w, _GRAPH)
        steps = FRect(left.x, graph.y - _STEPS - 6, left.w, _STEPS)
        study.place_ghosts()
        frame = FRect(left.topleft, (left.w, steps.y - 6 - left.y))
        study.board.draw(canvas, frame, *self._caption())
        self._draw_steps(canvas, steps)
        self._graph.draw(canvas, graph)
        self._draw_panel(canvas, panel)
        study.drawn = True

    def _caption(self) -> tuple[Text, bool]:
        """And whether the table shows what did not happen."""
        study, names = self.study, self.study.match.names
        line, decided = study.on_table, study.decision
        if line and decided:
            name, imagined = names[decided.seat], line.moves != decided.played
            if line.pieces[0].words:  # there is no card to see
                words = study.match.rules.describe(study.state_at(decided.step), line.moves[0])
                if imagined:
                    return Phrase("Instead: {name} {move}", name=name, move=words), True
            elif imagined:
                return Phrase("{name} could have played this", name=name), True
            elif study.playing or decided.seat in study.eyes:  # a hidden hand has no ghosts
                return Phrase("{name} played this", name=name), False
        if study.at_end:
            return Phrase("The end of the round"), False
        seat, words = move_told(study.round, study.position)
        return Phrase("Next: {name} {move}", name=names[seat], move=words), False

    def _draw_steps(self, canvas: Canvas, row: FRect) -> None:
        study, moves = self.study, len(self.study.round.steps)
        number = min(study.position + 1, moves)
        count = len(study.mistakes)
        steppers: list[tuple[str, Phrase, Callable[[int], object], float]] = [
            (
                "move",
                Phrase("Move {number} of {moves}", number=number, moves=moves),
                study.step,
                0.29,
            ),
            ("turn", Phrase("Turn", context="one player's go"), study.next_turn, 0.18),
            ("mistake", Phrase("{n} mistake", "{n} mistakes", n=count), study.next_mistake, 0.25),
        ]
        x = row.x
        for id, label, change, share in steppers:
            rect = FRect(x, row.y, row.w * share - 6, row.h)
            widgets.stepper(
                canvas, rect, id, label, label, change, _ARROWS, repeats=id != "mistake"
            )
            x += row.w * share
        label = Phrase("All hands open")
        width = min(canvas.measure(label, 17) + 80, row.right - x - 16)
        hands = FRect(row.right - 8 - width, row.y, width, row.h)
        widgets.switch(canvas, hands, "hands", label, study.board.open_hands, study.flip_hands)

    def _draw_panel(self, canvas: Canvas, panel: FRect) -> None:
        study, body = self.study, panel.inflate(-24, -20)
        widgets.panel(canvas, panel)
        back = Button("back", Phrase("Back"), self.back)
        widgets.icon_button(canvas, (body.x + 24, body.y + 25), back, "back", 46, False)
        self._draw_seats(canvas, FRect(body.x + 54, body.y, body.w - 54, 50))
        tabs = FRect(body.x, body.y + 54, body.w, 40)
        if len(study.match.rounds) > 1:
            tabs.w -= 166
            rounds = FRect(tabs.right + 4, tabs.y, 162, tabs.h)
            label = Phrase("Round {number}", number=study.index + 1)
            widgets.stepper(
                canvas, rounds, "round", label, label, study.change_round, _ARROWS, False
            )
        widgets.choice(canvas, tabs, "tab", Phrase("Page"), _TABS, study.detailed, study.show_tab)
        if study.findings.working:
            bar = FRect(body.x + 16, tabs.bottom + 2, body.w - 32, 4)
            widgets.thin_bar(canvas, bar, study.findings.review.progress)
        footer = FRect(body.x, body.bottom - 44, body.w, 44)
        room = FRect(body.x, tabs.bottom + 8, body.w, footer.y - tabs.bottom - 10)
        if study.detailed:
            height = decision.height_of(canvas, room.w, study)
            self._list.draw(canvas, FRect(room.topleft, (room.w, room.h - height - 4)))
            below = FRect(room.x, room.bottom - height, room.w, height)
            decision.draw_decision(canvas, below, study, self._look_deeper)
        else:
            draw_summary(canvas, room, study, self._try, self.app)
        widgets.button_row(canvas, footer, self._buttons(), 16)

    def _buttons(self) -> list[Button]:
        study, findings = self.study, self.study.findings
        if study.detailed:
            own = None if study.at_end else partial(self._try, study.position)
            mover, label = study.state_at(study.position).turn, Phrase("Try it yourself")
            if own and mover != study.seat:
                label = Phrase("Try it as {name}", name=study.match.names[mover])
            decided = study.decision
            theme = decided.theme if decided and decided.mistake else NO_THEME
            return [*self._lesson(theme), Button("own", label, own, primary=True)]
        moves = Button("moves", Phrase("See the moves"), partial(study.show_tab, True), True)
        if findings.working:
            return [Button("stop", Phrase("Stop analysing"), findings.stop), moves]
        if not findings.finished:
            return [
                Button("analyse", Phrase("Analyse again"), partial(study.change_round, 0)),
                moves,
            ]
        habit = findings.review.seats[study.seat].habit
        return [*self._lesson(habit.theme if habit else NO_THEME), moves]

    def _lesson(self, theme: str) -> list[Button]:
        """A theme without a lesson leads to its puzzles."""
        game = self.study.match.rules.name
        for exists, label, route in (
            (has_lesson, Phrase("Learn this"), self.app.routes.lesson),
            (with_theme, Phrase("Practise this"), self.app.routes.practise),
        ):
            if exists(game, theme):
                return [Button("lesson", label, partial(route, game, theme))]
        return []

    def _draw_seats(self, canvas: Canvas, row: FRect) -> None:
        """The chosen face is the larger one, in a ring."""
        theme, study = canvas.theme, self.study
        faces, pitch = study.faces, min(row.w / len(study.faces), row.h + 8)
        row = FRect(0, 0, pitch * len(faces), row.h).move_to(topright=row.topright)
        if len(faces) < 4:
            title = FRect(row.right - 322, row.y, 316 - row.w, row.h)
            canvas.text(Phrase("Review"), title, 26, theme.accent_text, bold=True)
        for seat, cell in enumerate(widgets.columns(row, len(faces), 0)):
            size, name, chosen = min(cell.size), f"seat:{seat}", seat == study.seat
            if chosen or canvas.attention.hovered == name:
                ring = FRect(0, 0, size, size).move_to(center=cell.center)
                canvas.box(ring, theme.accent if chosen else theme.button_hover, size / 2)
            draw_face(canvas, faces[seat], cell.center, size - (8 if chosen else 14))
            canvas.option(
                "seat",
                seat,
                cell,
                partial(study.choose_seat, seat),
                chosen,
                study.match.names[seat],
            )
        widgets.cycle(
            canvas,
            row,
            "seat",
            Phrase("Players"),
            range(len(faces)),
            study.seat,
            study.choose_seat,
            25,
        )
