"""Who has beaten whom: a card for every two who have met."""

from pygame import FRect

from game.match.levels import read_level
from game.progress.rivalry import Rivalry, seen_by
from game.rules.phrase import Phrase
from game.ui.kit import illustrations, widgets
from game.ui.kit.art import tokens
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import character_of
from game.ui.kit.faces import draw_face
from game.ui.screens.family.figures import Figures

_ROWS, _GAP, _FOOT = 4, 12, 50
_TALLEST = 230


class Wins:
    def __init__(self) -> None:
        self.pager = widgets.Pager(2 * _ROWS)

    def draw(self, canvas: Canvas, room: FRect, figures: Figures, person: str | None) -> None:
        found = seen_by(person, figures.rivalries) if person else figures.rivalries
        if not found:
            note = Phrase("Play a game to its end, and I will count your wins here.")
            illustrations.nothing_yet(canvas, room, "penguin", note)
            return
        across = 1 if len(found) <= 3 else 2
        rows = min(-(-len(found) // across), _ROWS)
        pitch = min((room.h - _FOOT + _GAP) / rows, _TALLEST)
        columns = widgets.columns(FRect(room.topleft, (room.w, pitch - _GAP)), across, _GAP)
        for index, rivalry in enumerate(self.pager.visible(found)):
            card = columns[index % across].move(0, index // across * pitch)
            with canvas.told():
                _draw_rivalry(canvas, card, rivalry, figures)
        foot = FRect(room.x + 8, room.bottom - 42, room.w - 250, 42)
        note = Phrase("Whoever wins a game has beaten everybody else at the table.")
        canvas.text(note, foot, 16, canvas.theme.muted, wrap=True)
        self.pager.draw(canvas, FRect(room.right - 220, foot.y, 220, foot.h))


def _draw_rivalry(canvas: Canvas, card: FRect, rivalry: Rivalry, figures: Figures) -> None:
    theme, (won, lost), wide = canvas.theme, rivalry.ever, card.w > 700
    widgets.panel(canvas, card)
    end = FRect(card.x + 6, card.y + 10, 220 if wide else 122, card.h - 16)
    _draw_rival(canvas, end, rivalry.person, figures, won > lost)
    _draw_rival(canvas, end.move_to(right=card.right - 6), rivalry.rival, figures, lost > won)
    middle = FRect(0, 0, card.w - 2 * end.w - 20, 140 if wide else 108).move_to(center=card.center)
    score = FRect(middle.topleft, (middle.w, middle.h * 0.48))
    canvas.text(f"{won} : {lost}", score, 56 if wide else 38, bold=True, align="centre")
    bar = FRect(middle.x, score.bottom + 2, middle.w, middle.h * 0.15)
    _draw_shares(canvas, bar, won, lost)
    won, lost = rivalry.this_month
    month = Phrase("This month {won} : {lost}", won=won, lost=lost)
    below = FRect(middle.x - 4, bar.bottom + 6, middle.w + 8, middle.bottom - bar.bottom - 6)
    canvas.text(month, below, 22 if wide else 16, theme.muted, align="centre")


def _draw_shares(canvas: Canvas, bar: FRect, won: int, lost: int) -> None:
    left = bar.w * bool(won)
    if won and lost:
        left = bar.h + 2 + (bar.w - 2 * bar.h - 4) * won / (won + lost)
    if won:
        canvas.box(FRect(bar.topleft, (left - 2, bar.h)), canvas.theme.series[0], bar.h / 2)
    if lost:
        right = FRect(bar.x + left + 2, bar.y, bar.w - left - 2, bar.h)
        canvas.box(right, canvas.theme.series[1], bar.h / 2)


def _draw_rival(canvas: Canvas, room: FRect, rival: str, figures: Figures, leads: bool) -> None:
    shown = figures.people.get(rival) or character_of(read_level(rival))
    size = min(room.h - 34, room.w - 16, 150)
    x, y = room.centerx, room.centery - 13
    draw_face(canvas, shown.face, (x, y), size, "triumphant" if leads else "easy")
    if leads:
        canvas.put(tokens.crown(canvas.px(size * 0.48)), (x - size * 0.38, y - size * 0.4))
    name = FRect(room.x, y + size / 2 + 1, room.w, 28)
    canvas.text(shown.name, name, 22 if room.w > 150 else 16, bold=True, align="centre")
