"""The page's tiles: whom the person plays like, and their costliest habits."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.progress.habits import Habit, Portrait
from game.progress.protocol import opponent_at
from game.rules.phrase import Phrase
from game.ui.kit import tiles, widgets
from game.ui.kit.art.cards import Face
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.characters import character_of
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text, joined
from game.ui.kit.showcase import SHOWCASE, draw_fan
from game.ui.kit.tiles import Tile
from game.ui.kit.widgets import Button
from game.ui.parts.last_table import current_person
from game.ui.parts.syllabus import TEACHER, lesson_for
from game.ui.screens.habits import Needs, words
from game.ui.shell.dialog import Dialog

_PAINTS = (tiles.ORANGE, tiles.BLUE, tiles.TEAL)
MOST_HABITS = len(_PAINTS)
_WHITE = "#ffffff"
_CAPTION = 122


def likeness(app: Needs, game: str, portrait: Portrait) -> Tile:
    face, about = "", Phrase("I compare your choices with what each character would have done.")
    title: Phrase = Phrase("Whom do you play like?")
    note: Text = Phrase("Your rounds will tell")
    told: list[Text] = [about]
    if portrait.compared:
        title = Phrase("A style of your own")
        note = Phrase("In your last round", "In your last {n} rounds", n=portrait.compared)
    if portrait.like:
        character = character_of(portrait.like)
        face, title = character.face, Phrase("You play like {name}", name=character.name)
        habit = opponent_at(game, character.level_number).habit
        told += [
            Phrase("{name} comes closest: {habit}", name=character.name, habit=habit),
            Phrase("This tells your style, not your strength."),
        ]
    elif portrait.compared:
        told.append(Phrase("None of them comes close."))

    def explain() -> None:
        close = Button("close", Phrase("Close"), lambda: None, primary=True)
        app.push(Dialog(app, title, joined(told, "\n\n"), [close], face or TEACHER.face))

    picture = partial(_pair, current_person(app).face, face)
    return Tile(Button("like", title, explain), note, tiles.PURPLE, picture)


def _pair(own: str, other: str, canvas: Canvas, centre: Point) -> None:
    x, y = centre
    for face, at, size in ((own, (x - 66, y + 36), 116), (other, (x + 46, y - 14), 156)):
        canvas.box(FRect(0, 0, size + 10, size + 10).move_to(center=at), _WHITE, size / 2 + 5)
        if face:
            draw_face(canvas, face, at, size, "pleased")
        else:
            mark = FRect(0, 0, size, size).move_to(center=at)
            canvas.text("?", mark, 104, tiles.PURPLE.caption, bold=True, align="centre")


def draw_habits(
    canvas: Canvas,
    rects: Sequence[FRect],
    game: str,
    habits: Sequence[Habit],
    advice: Mapping[str, Phrase],
    chosen: Habit,
    choose: Callable[[str], object],
) -> None:
    """For the keyboard they are one stop, changed with the arrows."""
    for habit, rect, paint in zip(habits, rects, _PAINTS, strict=False):
        if habit is chosen:
            canvas.symbol("diamond", (rect.centerx, rect.bottom + 2), 44, canvas.theme.accent)
            canvas.box(rect.inflate(12, 12), canvas.theme.accent, 34)
        lesson, action = lesson_for(game, habit.theme), partial(choose, habit.theme)
        button = Button(f"habit:{habit.theme}", advice[habit.theme], action)
        cards = lesson.cards if lesson else SHOWCASE[game]
        picture = partial(_cards, cards)
        ribbon = words.WAYS["better"] if habit.trend.way == "better" else ""
        caption = tiles.draw_blank(canvas, rect, Tile(button, "", paint, picture, ribbon), _CAPTION)
        lines = FRect(caption.x + 14, caption.y + 4, caption.w - 28, caption.h - 36)
        canvas.text(button.label, lines, 17, _WHITE, bold=True, align="centre", wrap=True)
        times = Phrase("once", "{n} times", n=habit.times)
        below = FRect(lines.bottomleft, (lines.w, 26))
        canvas.text(joined([words.cost(habit), times]), below, 14, _WHITE, align="centre")
        canvas.option("habit", habit.theme, rect, action, habit is chosen, button.label)
    row, themes = rects[0].union(rects[len(habits) - 1]), [each.theme for each in habits]
    name = Phrase("Your costliest habits")
    widgets.cycle(canvas, row.inflate(12, 12), "habit", name, themes, chosen.theme, choose, 34)


def _cards(cards: Sequence[Face | None], canvas: Canvas, centre: Point) -> None:
    draw_fan(canvas, cards, (centre[0], centre[1] + 6), 112)
