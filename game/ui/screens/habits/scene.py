"""The page: tiles above, the chosen habit below, and at the foot how far the coach has got."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.match.computer import Job
from game.progress import drills
from game.progress.habits import EXAMPLES, Habit, Portrait, portrait_of
from game.puzzles.collection import with_theme
from game.puzzles.protocol import PUZZLES
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit import dates, illustrations, widgets
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas
from game.ui.kit.large_choices import draw_game_choice
from game.ui.kit.progress import draw_progress
from game.ui.kit.tiles import draw_tile
from game.ui.kit.widgets import Button
from game.ui.parts.chip import draw_chip
from game.ui.parts.last_table import chosen_game, current_person
from game.ui.parts.practice import practice_of
from game.ui.parts.syllabus import TEACHER, has_lesson
from game.ui.screens.habits import Needs, tiles
from game.ui.screens.habits.backlog import Backlog
from game.ui.screens.habits.positions import Position, PositionCards
from game.ui.screens.habits.trend import draw_trend
from game.ui.shell.background_result import BackgroundResult
from game.ui.shell.routes import Start
from game.ui.shell.scene import Scene

_GAP = 20
Whose = tuple[str, str]
"""A person and a game."""


class YourGame(Scene[Needs]):
    preferred_focus = ("habit", "play", "back")

    def __init__(self, app: Needs, person: str | None = None) -> None:
        """`person` is the one who plays alone for as long as the page is open."""
        super().__init__(app)
        app.background.do(partial(dates.load, app.say))
        self._at_home, self._visitor = current_person(app).id, person
        if person and person != self._at_home:
            app.store.people.choose(person)
        self._whose: Whose = "", ""
        self._worked = BackgroundResult(app, self._work_out)
        self._backlog = Backlog(app)
        self._advice: dict[str, Job[dict[str, Phrase]]] = {}
        self._theme = ""
        self._heard: set[str] = set()
        self._cards = PositionCards(app)
        self._showing_habits = False

    def close(self) -> None:
        self._backlog.stop()
        for job in self._advice.values():
            job.cancel()
        people, unchanged = self.app.store.people, current_person(self.app).id == self._visitor
        if unchanged and self._visitor != self._at_home and people.get(self._at_home):
            people.choose(self._at_home)

    def _work_out(self, games: Sequence[Summary]) -> tuple[Whose, Portrait]:
        whose = self._whose
        return whose, portrait_of(self.app.store, games, *whose)

    @property
    def _portrait(self) -> Portrait | None:
        """Never somebody else's."""
        if (whose := (current_person(self.app).id, chosen_game(self.app))) != self._whose:
            self._whose, self._theme = whose, ""
            self._backlog.stop()
            self._worked.again()
        known = self._worked.value
        return known[1] if known and known[0] == whose else None

    def update(self, seconds: float) -> bool:
        portrait, game = self._portrait, chosen_game(self.app)
        if not (portrait and (portrait.reviewed or portrait.unreviewed)):
            return False
        if game not in self._advice:
            self._advice[game] = self.app.computer.habits(game)
        if (job := self._advice[game]).done and game not in self._heard:
            self._heard.add(game)
            if job.failure:
                self.app.store.log.failure("The coach could not name its themes.", job.failure)
            self.app.stale = True
        self._backlog.update()
        if job.value and self._backlog.idle and (due := self._backlog.due(portrait.unreviewed)):
            self._backlog.begin(due[0])
        return False

    def _leaving(self, route: Callable[..., object], *arguments: object) -> Callable[[], None]:
        """The reviews rest while another screen lies on top."""

        def leave() -> None:
            self._backlog.stop()
            route(*arguments)

        return leave

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        app, game = self.app, chosen_game(self.app)
        widgets.page(canvas, Phrase("Your game"), self.back)
        chip = FRect(canvas.area.w - 328, 18, 300, 68)
        choice = FRect(chip.x - 516, 16, 500, 72)
        draw_game_choice(canvas, choice, game, lambda to: app.change(game=to))
        draw_chip(canvas, chip, app)
        area = canvas.centred(BASE_WIDTH - 56, BASE_HEIGHT)
        body = FRect(area.x, area.y + 110, area.w, 570)
        if not (portrait := self._portrait):
            self._worked.draw_progress(canvas, body)
            return
        asked = self._advice.get(game) or Job()
        advice = asked.value or {}
        habits = [each for each in portrait.habits if each.theme in advice][: tiles.MOST_HABITS]
        like, *rects = widgets.columns(FRect(body.topleft, (body.w, 226)), 4, _GAP)
        if not habits:
            like.h = body.h
        draw_tile(canvas, like, tiles.likeness(app, game, portrait), True, small=bool(habits))
        if habits and not self._showing_habits and app.controls.focus == "back":
            app.controls.focus = ""  # until now there was nothing else to take it
        self._showing_habits = bool(habits)
        if not habits:
            rest = FRect(rects[0].topleft, (body.right - rects[0].x, body.h))
            self._draw_without_habits(canvas, rest, portrait, asked)
            return
        chosen = next((each for each in habits if each.theme == self._theme), habits[0])
        panel = FRect(body.x, like.bottom + 18, body.w, body.bottom - like.bottom - 18)
        widgets.panel(canvas, panel)
        tiles.draw_habits(canvas, rects, game, habits, advice, chosen, self._choose)
        self._draw_habit(canvas, panel.inflate(-32, -28), chosen)
        self._draw_foot(canvas, FRect(body.x, body.bottom + 4, body.w, 30), portrait)

    def _choose(self, theme: str) -> None:
        self._theme = theme

    def _is_final(self, portrait: Portrait) -> bool:
        """It has the newest note in it."""
        known = self._worked.current
        return known is not None and known[1] is portrait

    def _progress(self, portrait: Portrait) -> tuple[Phrase, float] | None:
        """None once all is done that can be."""
        if not (due := len(self._backlog.due(portrait.unreviewed))):
            return None
        done, total = portrait.reviewed, portrait.reviewed + due
        words = Phrase("Reviewing your rounds: {done} of {total}", done=done + 1, total=total)
        return words, (done + self._backlog.progress) / total

    def _draw_without_habits(
        self, canvas: Canvas, panel: FRect, portrait: Portrait, asked: Job[dict[str, Phrase]]
    ) -> None:
        widgets.panel(canvas, panel)
        if not (portrait.reviewed or portrait.unreviewed):
            note = Phrase(
                "Play a round to its end. Then I will show you here which habits cost you most, "
                "and whom you play like."
            )
        elif asked.done and not asked.value:
            note = Phrase("I could not review your rounds.")
        elif (progress := self._progress(portrait)) or not (
            asked.done and self._is_final(portrait)
        ):
            words, share = progress or (Phrase("One moment…"), 1)
            draw_progress(canvas, panel.move(0, 50), words, (round(100 * share), 100))
            return
        elif portrait.reviewed:
            note = Phrase(
                "I found no costly habit in your one round. Play on, and I will keep looking.",
                "I found no costly habit in your {n} rounds. Play on, and I will keep looking.",
                n=portrait.reviewed,
            )
        else:
            note = Phrase("I could not review your rounds.")
        illustrations.nothing_yet(canvas, panel.move(0, -30), TEACHER.face, note)
        play = Button("play", Phrase("Your journey"), self.app.routes.journey, primary=True)
        widgets.button_row(canvas, FRect(panel.x, panel.centery + 110, panel.w, 62), [play], 24)

    def _draw_foot(self, canvas: Canvas, row: FRect, portrait: Portrait) -> None:
        theme = canvas.theme
        if not (progress := self._progress(portrait)):
            words = Phrase(
                "From {n} round. A cost is a share of your chance of winning.",
                "From {n} rounds. A cost is a share of your chance of winning.",
                n=portrait.reviewed,
            )
            if (missing := len(portrait.unreviewed)) and self._is_final(portrait):
                words = Phrase(
                    "{n} round could not be reviewed.",
                    "{n} rounds could not be reviewed.",
                    n=missing,
                )
            canvas.text(words, row, 15, theme.muted, align="centre")
            return
        words, share = progress
        canvas.text(words, FRect(row.topleft, (row.w / 2 - 8, row.h)), 15, align="right")
        bar = FRect(row.centerx + 8, row.centery - 6, 300, 12)
        canvas.box(bar, theme.well, 6, theme.outline)
        filled = bar.h + (bar.w - bar.h) * round(50 * share) / 50
        canvas.box(FRect(bar.topleft, (filled, bar.h)), theme.accent, 6)

    def _draw_habit(self, canvas: Canvas, room: FRect, habit: Habit) -> None:
        left, *rects = widgets.columns(room, 1 + EXAMPLES, 14)
        left.inflate_ip(-12, 0)
        draw_trend(canvas, FRect(left.topleft, (left.w, left.h - 116)), habit.trend)
        cards = self._cards.of(habit.examples)
        for index, item in enumerate(self._buttons(habit, [card.position for card in cards])[::-1]):
            widgets.button(canvas, FRect(left.x, left.bottom - 50 - 58 * index, left.w, 50), item)
        for index, (card, rect) in enumerate(zip(cards, rects, strict=False)):
            (part, slip), match = card.position.example, card.position.match
            start = Start(part.round, slip.step, part.seat)
            review = self._leaving(self.app.routes.review, match, part.summary.id, start)
            card.draw(canvas, rect, f"position:{index}", review)
        for rect in rects[len(cards) :]:
            canvas.box(rect, canvas.theme.well, 20)
            canvas.icon("card", rect.center, 64, canvas.theme.outline)

    def _buttons(self, habit: Habit, positions: Sequence[Position]) -> list[Button]:
        app, game, theme = self.app, chosen_game(self.app), habit.theme
        buttons = []
        if has_lesson(game, theme):
            learn = self._leaving(app.routes.lesson, game, theme)
            buttons.append(Button("lesson", Phrase("Learn this"), learn))
        elif with_theme(game, theme):
            solve = self._leaving(app.routes.practise, game, theme)
            buttons.append(Button("lesson", Phrase("To the puzzles"), solve))
        if game in PUZZLES:
            practice = practice_of(app)
            new = [each for each in positions if each.drill not in practice.drills]
            count = len({each.drill for each in new})
            count += sum(d.theme == theme for d in practice.due(game, app.today).values())
            label = Phrase("Practise {n} position", "Practise {n} positions", n=count)
            drill = self._leaving(self._drill, theme, new) if count else None
            buttons.append(
                Button("drills", label if count else Phrase("No drill today"), drill, True)
            )
        return buttons

    def _drill(self, theme: str, new: Sequence[Position]) -> None:
        for position in new:
            drills.keep(self.app.store, current_person(self.app).id, position.view, theme)
        self.app.routes.drills(chosen_game(self.app), theme)
