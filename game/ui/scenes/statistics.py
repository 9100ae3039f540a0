"""Each person's results against every character, and their skill over time."""

from pygame import FRect

from game.match.levels import LADDER, Level
from game.match.record import plain_name
from game.rules.phrase import Phrase
from game.storage.statistics import Row, Statistics, people, statistics
from game.ui import illustrations, widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.characters import character_of, faces_of
from game.ui.faces import Mood, draw_face
from game.ui.language import Text, decimal
from game.ui.scene import Scene
from game.ui.scenes.rules import GAME_CHOICES
from game.ui.wording import LEVEL_NAMES

_HELP = [(False, Phrase("Without help")), (True, Phrase("With help"))]
_MOST_PLOTTED = 60


class StatisticsScene(Scene):
    preferred_focus = ("back",)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._summaries = [*app.store.history(), *app.store.unfinished()]
        self._people = people(self._summaries)
        self._person = 0
        self._face = ""
        self._assisted = False
        self._figures = Statistics([], [])
        self._choose_game(self._summaries[0].game if self._summaries else GAME_CHOICES[0][0])

    def _choose_game(self, game: str) -> None:
        self._game = game
        if not self._people:
            return
        name = self._people[self._person]
        self._figures = statistics(self._summaries, name, game)
        self._assisted = {row.assisted for row in self._figures.rows} == {True}
        self._face = next(
            face
            for summary in self._summaries
            for player, face in zip(summary.players, faces_of(summary.players), strict=True)
            if player.level is None and plain_name(player.name) == name
        )

    def _choose_help(self, assisted: bool) -> None:
        self._assisted = assisted

    def scroll(self, pages: int) -> None:
        self._person = (self._person + pages) % max(len(self._people), 1)
        self._choose_game(self._game)

    def draw(self, canvas: Canvas) -> None:
        body = widgets.page(canvas, Phrase("Statistics"), self.back)
        if not self._people:
            note = Phrase("Play a game to its end, and I will count your wins here.")
            illustrations.nothing_yet(canvas, body, "penguin", note)
            return
        tabs = FRect(body.right - 640, 30, 310, 44)
        widgets.choice(canvas, tabs, "game", GAME_CHOICES, self._game, self._choose_game, 16)
        tabs = tabs.move(330, 0)
        widgets.choice(canvas, tabs, "help", _HELP, self._assisted, self._choose_help, 16)
        own = FRect(body.topleft, (330, body.h))
        widgets.panel(canvas, own)
        draw_face(canvas, self._face, (own.centerx, own.y + 84), 128, "pleased")
        name, rect = self._people[self._person], FRect(own.x + 20, own.y + 160, own.w - 40, 46)
        if len(self._people) > 1:
            widgets.stepper(canvas, rect, "person", name, self.scroll, ("left", "right"))
        else:
            canvas.text(name, rect, 26, bold=True, align="centre")
        self._draw_skill(canvas, FRect(rect.x, rect.bottom + 14, rect.w, own.h - 236))
        self._draw_rivals(canvas, FRect(own.right + 14, body.y, body.w - own.w - 14, body.h))

    def _draw_rivals(self, canvas: Canvas, room: FRect) -> None:
        rows = {row.level: row for row in self._figures.rows if row.assisted == self._assisted}
        height = (room.h - 24) / 3
        columns = widgets.columns(FRect(room.topleft, (room.w, height)), 3, 12)
        for index, level in enumerate([*LADDER, None]):
            tile = columns[index % 3].move(0, index // 3 * (height + 12))
            _draw_rival(canvas, tile, level, rows.get(level))

    def _draw_skill(self, canvas: Canvas, room: FRect) -> None:
        theme, losses = canvas.theme, self._figures.skill[-_MOST_PLOTTED:]
        title = FRect(room.topleft, (room.w, 32))
        canvas.text(Phrase("Am I getting better?"), title, 19, bold=True, align="centre")
        if not losses:
            empty = Phrase("Review a round that you played without help, and it appears here.")
            canvas.text(empty, room.inflate(-20, -90), 16, theme.muted, align="centre", wrap=True)
            return
        note = Phrase(
            "Each dot is a round that you reviewed. It shows how much of your chance to win you "
            "gave away with each choice. Nearer the top is better."
        )
        canvas.text(note, FRect(room.x, room.bottom - 116, room.w, 116), 14, theme.muted, wrap=True)
        plot = FRect(room.x + 66, room.y + 58, room.w - 72, room.h - 194)
        worst = max([*losses, 0.01])
        for share in (0, 0.5, 1):
            y = plot.y + share * plot.h
            canvas.box(FRect(plot.x, y, plot.w, 1), theme.sheet_edge)
            label = Phrase("{value}%", value=decimal(100 * worst * share))
            canvas.text(label, FRect(room.x - 4, y - 12, 62, 24), 14, theme.muted, align="right")
        points = [
            ((i + 0.5) / len(losses), 1 - max(loss, 0) / worst) for i, loss in enumerate(losses)
        ]
        if len(points) > 1:
            canvas.line(plot, points, theme.series[0])
        for x, y in points:
            dot = plot.x + x * plot.w, plot.bottom - y * plot.h
            canvas.symbol("circle", dot, 14 if len(points) < 20 else 7, theme.series[0])


def _draw_rival(canvas: Canvas, tile: FRect, level: Level | None, row: Row | None) -> None:
    """The matches in which this was the strongest computer, or those against people only."""
    theme = canvas.theme
    canvas.box(tile, theme.sheet if row else theme.panel, 24, theme.sheet_edge if row else "", 2)
    size, y = (76, tile.centery - 44) if row else (104, tile.centery - 20)
    centre = tile.x + 20 + size / 2, y
    line = FRect(tile.x + size + 34, y - 30, tile.w - size - 44, 34)
    name: Text = Phrase("People")
    if level:
        mood: Mood = "pleased" if row else "easy"
        name = character_of(level).name
        draw_face(canvas, character_of(level).face, centre, size, mood)
        canvas.text(LEVEL_NAMES[level], line.move(0, 28), 15, theme.muted)
    else:
        canvas.symbol("circle", centre, size * 1.13, theme.accent)
        canvas.icon("people", centre, size * 0.55, theme.on_accent)
    canvas.text(name, line, 22, bold=True)
    line = FRect(tile.x + 14, y + size / 2 + 4, tile.w - 28, 30)
    if row is None:
        canvas.text(Phrase("No game yet"), line.move(0, 6), 16, theme.muted, align="centre")
        return
    won = Phrase("Won {wins} of {played}", wins=row.wins, played=row.played)
    canvas.text(won, line, 20, theme.accent_text, bold=True, align="centre")
    streaks = Phrase("In a row: {now} (best: {best})", now=row.streak, best=row.best_streak)
    canvas.text(streaks, line.move(0, 29), 16, align="centre")
    points = Phrase("Points: {points}", points=row.points)
    canvas.text(points, line.move(0, 55), 16, align="centre")
