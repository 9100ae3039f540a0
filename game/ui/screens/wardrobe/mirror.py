"""The person as they look now, and below them one prize and how to get it."""

from pygame import FRect

from game.progress.prizes import PRIZES, STAGE_FOR_THE_BACK, Prize, Winnings
from game.rules.phrase import Phrase
from game.storage.profile import Profile
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.faces import draw_face
from game.ui.kit.homes import HOMES
from game.ui.parts.prize_pictures import draw_prize, draw_stamps, title_of
from game.ui.parts.wearing import is_on

_FACE, _CARD = 256, 232


def draw(
    canvas: Canvas, panel: FRect, person: Profile, winnings: Winnings, prize: Prize | None
) -> None:
    theme, room = canvas.theme, panel.inflate(-32, -32)
    centre = room.centerx, room.y + _FACE / 2 + 6
    canvas.symbol("circle", centre, (_FACE + 14) / 0.9, theme.accent)
    draw_face(canvas, person.face, centre, _FACE, "pleased" if prize is None else "easy")
    line = FRect(room.x, room.y + _FACE + 16, room.w, 32)
    canvas.text(person.name, line, 24, bold=True, align="centre")
    count = Phrase("{have} of {all} won", have=sum(map(winnings.has, PRIZES)), all=len(PRIZES))
    canvas.text(count, line.move(0, 28), 16, theme.muted, align="centre")
    card = FRect(room.x, room.bottom - _CARD, room.w, _CARD)
    canvas.box(card, theme.well, 20)
    if prize:
        _draw_details(canvas, card.inflate(-24, -24), prize, winnings, is_on(person, prize))
    else:
        done = Phrase("You have won them all!")
        canvas.text(done, card.inflate(-32, -32), 20, align="centre", wrap=True)


def _draw_details(canvas: Canvas, room: FRect, prize: Prize, winnings: Winnings, on: bool) -> None:
    picture = FRect(0, 0, 132, 106).move_to(midtop=room.midtop)
    draw_prize(canvas, picture, prize)
    title = FRect(room.x, picture.bottom + 4, room.w, 32)
    canvas.text(title_of(prize), title, 21, canvas.theme.accent_text, bold=True, align="centre")
    below = FRect(title.bottomleft, (room.w, room.bottom - title.bottom + 4))
    if prize == winnings.next:
        draw_stamps(canvas, (below.centerx, below.y + 20), 32, winnings)
        below = FRect(below.x, below.y + 40, below.w, below.h - 40)
    canvas.text(words(prize, winnings, on), below, 17, align="centre", wrap=True)


def words(prize: Prize, winnings: Winnings, on: bool) -> Phrase:
    """How to get it, or what a press does."""
    if prize.place and on:
        return Phrase("In use, except on the journey")
    if on:
        return Phrase("Press to take it off")
    if winnings.has(prize):
        return Phrase("Press to use it") if prize.place else Phrase("Press to put it on")
    if prize.kind == "table":
        return Phrase("Win the duel with {name}", name=CHARACTERS[prize.place - 1].name)
    if prize.kind == "back":
        home = HOMES[prize.place - 1].name
        return Phrase("{place}: pass stage {number}", place=home, number=STAGE_FOR_THE_BACK)
    return Phrase("{n} more stamp", "{n} more stamps", n=winnings.stamps_to(prize))
