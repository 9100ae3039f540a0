"""A person's results against every character, and their skill over time."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.match.levels import LADDER, Level
from game.progress.statistics import Row, Statistics
from game.rules import GAMES
from game.rules.phrase import Phrase
from game.ui.kit import illustrations, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import character_of
from game.ui.kit.faces import Mood, draw_face
from game.ui.kit.language import Text, decimal
from game.ui.kit.large_choices import draw_plain_game_choice
from game.ui.kit.widgets import Button
from game.ui.kit.wording import LEVEL_NAMES
from game.ui.screens.family.figures import Figures

_HELP = [(False, Phrase("Without help")), (True, Phrase("With help"))]
_MOST_PLOTTED = 60
_SKILL, _GAP = 290, 10


class StatisticsPage:
    def __init__(self, your_game: Callable[[str, str], object]) -> None:
        self._your_game = your_game
        self._game: str | None = None
        self._assisted: bool | None = None
        """Until these are chosen, they are whatever has something to show."""

    def draw(self, canvas: Canvas, room: FRect, figures: Figures, person: str | None) -> None:
        if not person:
            note = Phrase("Play a game to its end, and I will count your wins here.")
            illustrations.nothing_yet(canvas, room, "penguin", note)
            return
        game = self._game or _game_to_show(figures, person)
        own = figures.statistics.get((person, game), Statistics())
        assisted = self._assisted
        if assisted is None:
            assisted = {row.assisted for row in own.rows} == {True}
        skill = FRect(room.right - _SKILL, room.y, _SKILL, room.h)
        top = FRect(room.topleft, (room.w - _SKILL - _GAP, 46))
        left, right = widgets.columns(top, 2, _GAP)
        draw_plain_game_choice(canvas, left, game, partial(setattr, self, "_game"))
        widgets.choice(
            canvas,
            right,
            "help",
            Phrase("Aids"),
            _HELP,
            assisted,
            partial(setattr, self, "_assisted"),
        )
        rows = {row.level: row for row in own.rows if row.assisted == assisted}
        pitch = (room.bottom - top.bottom) / 3
        columns = widgets.columns(FRect(top.x, top.bottom + _GAP, top.w, pitch - _GAP), 3, _GAP)
        for index, level in enumerate([*LADDER, None]):
            tile = columns[index % 3].move(0, index // 3 * pitch)
            _draw_rival(canvas, tile, level, rows.get(level))
        widgets.panel(canvas, skill)
        inner = skill.inflate(-36, -28)
        _draw_skill(
            canvas, FRect(inner.topleft, (inner.w, inner.h - 54)), own.skill[-_MOST_PLOTTED:]
        )
        more = Button("your-game", Phrase("Your game"), partial(self._your_game, person, game))
        widgets.button(canvas, widgets.footer(inner), more)


def _game_to_show(figures: Figures, person: str) -> str:
    """The one played last, unless this person has results only in another."""

    def merit(game: str) -> tuple[bool, bool]:
        own = figures.statistics.get((person, game), Statistics())
        return bool(own.rows or own.skill), game == figures.latest_game

    return max(GAMES, key=merit)


def _draw_skill(canvas: Canvas, room: FRect, losses: list[float]) -> None:
    theme = canvas.theme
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
    canvas.text(note, FRect(room.x, room.bottom - 150, room.w, 150), 14, theme.muted, wrap=True)
    plot = FRect(room.x + 66, room.y + 58, room.w - 72, room.h - 228)
    worst = max([*losses, 0.01])
    for share in (0, 0.5, 1):
        y = plot.y + share * plot.h
        canvas.box(FRect(plot.x, y, plot.w, 1), theme.sheet_edge)
        label = Phrase("{value}%", value=decimal(100 * worst * share))
        with canvas.untold():
            canvas.text(label, FRect(room.x - 4, y - 12, 62, 24), 14, theme.muted, align="right")
    points = [((i + 0.5) / len(losses), 1 - max(loss, 0) / worst) for i, loss in enumerate(losses)]
    if len(points) > 1:
        canvas.line(plot, points, theme.series[0])
    for x, y in points:
        dot = plot.x + x * plot.w, plot.bottom - y * plot.h
        canvas.symbol("circle", dot, 14 if len(points) < 20 else 7, theme.series[0])


def _draw_rival(canvas: Canvas, tile: FRect, level: Level | None, row: Row | None) -> None:
    """The matches in which this was the strongest computer, or those against people only."""
    theme = canvas.theme
    canvas.box(tile, theme.sheet if row else theme.panel, 24, theme.sheet_edge if row else "", 2)
    size, y = (64, tile.centery - 42) if row else (76, tile.centery - 20)
    centre = tile.x + 14 + size / 2, y
    line = FRect(tile.x + size + 24, y - 30, tile.w - size - 30, 34)
    name: Text = Phrase("People")
    if level:
        mood: Mood = "pleased" if row else "easy"
        name = character_of(level).name
        draw_face(canvas, character_of(level).face, centre, size, mood)
        canvas.text(LEVEL_NAMES[level], line.move(0, 28), 15, theme.muted)
    else:
        canvas.symbol("circle", centre, size * 1.13, theme.accent)
        canvas.icon("people", centre, size * 0.55, theme.on_accent)
    canvas.text(name, line, 20, bold=True)
    line = FRect(tile.x + 6, y + size / 2 + 4, tile.w - 12, 30)
    if row is None:
        canvas.text(Phrase("No game yet"), line.move(0, 6), 16, theme.muted, align="centre")
        return
    won = Phrase("Won {wins} of {played}", wins=row.wins, played=row.played)
    canvas.text(won, line, 18, theme.accent_text, bold=True, align="centre")
    streaks = Phrase("In a row: {now} (best: {best})", now=row.streak, best=row.best_streak)
    canvas.text(streaks, line.move(0, 28), 14, align="centre")
    points = Phrase("Points: {points}", points=row.points)
    canvas.text(points, line.move(0, 52), 14, align="centre")
