"""What the home screen's tiles offer."""

from functools import partial
from typing import TYPE_CHECKING

from game.catalog import ENTRIES
from game.rules.phrase import Phrase
from game.ui.kit import tiles
from game.ui.kit.language import Text, joined
from game.ui.kit.progress import reading_words
from game.ui.kit.tiles import Tile
from game.ui.kit.widgets import Button, Callback
from game.ui.parts import pictures
from game.ui.parts.last_table import chosen_game, current_person, first_person
from game.ui.screens.home import Needs

if TYPE_CHECKING:
    from game.progress.journey import Journey


def large(app: Needs, journey: "Journey | None", play: Callback, pressed: bool) -> list[Tile]:
    """`journey` is None while it is being worked out, and a `pressed` tile waits for that."""
    note: Text = ""
    picture = partial(pictures.unknown, bool(app.store.indexing))
    if journey:
        from game.ui.parts import stage_words  # the launch does without it

        picture = partial(pictures.visit, journey.next[0], first_person(app).face)
        note = joined(
            [stage_words.where(journey.next), stage_words.title(journey.game, journey.next)], "\n"
        )
    elif progress := app.store.indexing:
        note = reading_words(progress)
    return [
        Tile(
            Button("play", Phrase("Your journey"), play),
            note,
            tiles.ORANGE,
            picture,
            Phrase("One moment…") if pressed and not journey else "",
        ),
        Tile(
            Button("new", Phrase("Play together"), app.routes.set_up),
            Phrase("2 to 6 at one table"),
            tiles.BLUE,
            pictures.company,
        ),
    ]


def small(app: Needs, journey: "Journey | None", begun: bool) -> list[Tile]:
    """`begun` is whether a game is waiting to be continued."""
    game, settings = chosen_game(app), app.settings
    has_puzzles = bool(ENTRIES[game].puzzles)
    played = begun or settings.last_setup or not journey or journey.last
    return [
        Tile(
            Button("family", Phrase("The family table"), app.routes.family),
            Phrase("The cup, records and badges"),
            tiles.RED,
            partial(pictures.trophy, [person.face for person in app.store.people.all()]),
        ),
        Tile(
            Button("daily", Phrase("Deal of the day"), app.routes.daily),
            Phrase("The same cards for all"),
            tiles.PURPLE,
            partial(pictures.calendar, app.today),
        ),
        Tile(
            Button("puzzles", Phrase("Puzzles"), app.routes.puzzles if has_puzzles else None),
            Phrase("A new one every day") if has_puzzles else Phrase("None for this game"),
            tiles.PINK,
            pictures.pieces,
            _drills_due(app) if journey else "",
        ),
        Tile(
            Button("learn", Phrase("Learn"), app.routes.learn),
            Phrase("How to play, and Alma’s tricks"),
            tiles.GREEN,
            partial(pictures.lesson, game),
            "" if played or settings.tutorial_offered else Phrase("New here?"),
        ),
    ]


def _drills_due(app: Needs) -> Text:
    """Asked once the journey is known, by when the files have been read."""
    due = app.store.practice.of(current_person(app).id).due(chosen_game(app), app.today)
    return Phrase("{count} to practise", count=len(due)) if due else ""
