"""The prizes that a round has just won, each with a button that puts it on."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.progress.earned import noted_stamps
from game.progress.prizes import Prize, winnings_of
from game.rules.phrase import Phrase
from game.storage.people import People
from game.storage.profile import Profile
from game.storage.summary import Summary
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.widgets import Button
from game.ui.kit.wording import short_name
from game.ui.parts import wearing
from game.ui.parts.prize_pictures import draw_prize, title_of
from game.ui.screens.results import Needs
from game.ui.screens.results.awards import Award


def awards(app: Needs, games: Sequence[Summary], game_id: str, round_index: int) -> list[Award]:
    people, found = app.store.people, []
    for id, winnings in winnings_of(games, people.who).items():
        # If games have been lost, the clothes that the rest earn were won long ago.
        behind = winnings.stamps < noted_stamps(app.store, id)
        for prize, part in winnings.rounds.items():
            is_new = part.is_in(game_id, round_index) and (prize.place or not behind)
            if is_new and (person := people.get(id)):
                found.append(_award(people, person, prize))
    return found


def _award(people: People, person: Profile, prize: Prize) -> Award:
    on = wearing.is_on(person, prize)
    label = Phrase("Take it off") if on else Phrase("Put it on")
    if prize.place:
        label = Phrase("Put it away") if on else Phrase("Use it")
    way = Button("wear", label, partial(wearing.toggle, people, person.id, prize))
    line = Phrase("A prize for {who}!", who=short_name(person.name))
    pointed = person.aids.help == "lead" and not on
    return Award(partial(_draw, person, prize, on), title_of(prize), line, way, pointed)


def _draw(person: Profile, prize: Prize, on: bool, canvas: Canvas, square: FRect) -> None:
    if prize.place:
        draw_prize(canvas, square, prize)
    else:
        face = wearing.face_with(person, prize)
        draw_face(canvas, face, square.center, square.w, "triumphant" if on else "easy")
