"""The menu's name plate and fan of cards."""

from pygame import FRect

from game.rules import GAMES
from game.ui.art import shapes
from game.ui.art.cards import Face
from game.ui.canvas import Canvas
from game.ui.language import joined

# Spelled out, since asking the games for them would load their tables before the menu.
FAN = (
    Face("3", "blue", petals=3),
    Face("", "wild", symbol="star"),
    Face("12", "purple", petals=12),
    Face("5", "red", symbol="circle", petals=5),
    Face("", "plus", "plus", 12),
    Face("9", "green", symbol="square", petals=9),
)


def draw_title(canvas: Canvas, area: FRect) -> None:
    theme = canvas.theme
    left = area.centerx - (canvas.measure("Twelves", 76, True) + 104) / 2
    mark = FRect(left, area.y + 12, 84, 84)
    canvas.put(shapes.dial(canvas.px(mark.w), 12, theme.accent, theme.accent, 0.11), mark.center)
    canvas.text("12", mark, 34, theme.accent_text, bold=True, align="centre")
    canvas.text("Twelves", FRect(mark.right + 20, area.y, 400, 104), 76, bold=True)
    games = joined([rules.title for rules in GAMES.values()])
    canvas.text(games, FRect(area.x, area.y + 112, area.w, 30), 20, theme.muted, align="centre")
    for index, face in enumerate(FAN):
        across = index - (len(FAN) - 1) / 2
        centre = area.centerx + across * 78, area.y + 282 + across * across * 5.5
        canvas.card(face, centre, 136, round(across * 7))
