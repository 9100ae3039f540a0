"""A prize's name and picture, and the stamps that lead to the next."""

from pygame import FRect

from game.progress.clothes import CLOTHES
from game.progress.prizes import STAMPS_EACH, Prize, Winnings
from game.rules.phrase import Phrase
from game.ui.kit.art import portraits
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.home_samples import draw_back_sample, draw_table_sample
from game.ui.kit.homes import HOMES
from game.ui.kit.theme import faded

WARDROBE = Phrase("Wardrobe")
_CUSHIONS = {"hat": "#ffeebf", "glasses": "#d3f0ff", "scarf": "#ffdfe8"}


def title_of(prize: Prize) -> Phrase:
    if not prize.place:
        return CLOTHES[prize.name].title
    name = CHARACTERS[prize.place - 1].name
    if prize.kind == "table":
        return Phrase("{name}’s table", name=name)
    return Phrase("{name}’s card back", name=name)


def draw_prize(canvas: Canvas, rect: FRect, prize: Prize, faint: bool = False) -> None:
    """A thing to wear lies on a cushion that fills `rect`."""
    if not prize.place:
        canvas.box(rect, faded(_CUSHIONS[prize.kind], 0.1 if faint else 1), rect.h / 5)
        size = canvas.px(rect.w * 0.86), canvas.px(rect.h * 0.74)
        canvas.put(portraits.garment(prize.name, *size, faint), rect.center)
        return
    home, (across, down) = HOMES[prize.place - 1].key, (8, 5) if prize.kind == "table" else (5, 7)
    rect = FRect(0, 0, across, down).fit(rect)
    if prize.kind == "table":
        draw_table_sample(canvas, rect, home)
    else:
        draw_back_sample(canvas, rect.center, rect.w, home)
    if faint:
        canvas.box(rect.inflate(1, 1), "#1a243a99", min(rect.size) / 9)
        canvas.icon("lock", rect.center, 24, "#ffffff")


def stamps_so_far(winnings: Winnings) -> Phrase:
    return Phrase("{have} of {all} stamps", have=winnings.stamps % STAMPS_EACH, all=STAMPS_EACH)


def draw_stamps(canvas: Canvas, centre: Point, size: float, winnings: Winnings) -> None:
    theme = canvas.theme
    for index in range(STAMPS_EACH):
        x = centre[0] + (index - (STAMPS_EACH - 1) / 2) * size * 1.16
        disc = FRect(0, 0, size, size).move_to(center=(x, centre[1]))
        if index < winnings.stamps % STAMPS_EACH:
            canvas.box(disc, theme.accent, size)
            canvas.symbol("tick", disc.center, size * 0.55, theme.on_accent)
        else:
            canvas.box(disc, theme.well, size, theme.muted, 1.5)
