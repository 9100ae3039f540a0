"""What the podium says of the journey: a stage passed, a farewell, a star, or an easier way."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.match.record import StageNote
from game.progress.journey import Journey, Step, journey_of, seat_and_spot
from game.progress.parts import Event
from game.progress.protocol import PROGRESS
from game.progress.stages import duel_at, spots_of
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.faces import draw_face
from game.ui.kit.homes import HOMES
from game.ui.kit.language import Text, joined
from game.ui.kit.stars import draw_stars
from game.ui.kit.widgets import Button
from game.ui.parts import stage_deal, stage_words, star_words
from game.ui.parts.stage_picture import PASSED
from game.ui.screens.results import Needs
from game.ui.screens.results.awards import Award


def awards(app: Needs, games: Sequence[Summary], game_id: str, round_index: int) -> list[Award]:
    summary = next((each for each in games if each.id == game_id), None)
    if not summary or round_index >= len(summary.facts):
        return []
    if not (found := seat_and_spot(Event(summary, round_index))):
        return []
    person, who, game = summary.players[found[0]], app.store.people.who, summary.game
    journey = journey_of(games, who, who(person), game, until=(game_id, round_index))
    step, route = journey.last, PROGRESS[game].route
    if not step or (step.game_id, step.round) != (game_id, round_index):
        return []
    stars = journey.stars_at(step.spot)
    picture = partial(_draw_character, step.spot[0], stars if any(stars) else ())
    if step.first_time and step.spot != duel_at(game, step.spot[0]):
        passed = [spot in journey.passed for spot in spots_of(game) if spot[0] == step.spot[0]]
        picture = partial(_draw_passed, picture, passed)
        return [Award(picture, *_news(journey, step), waits=True)]
    if step.first_time or step.new_stars:
        return [Award(picture, *_news(journey, step))]
    if route and summary.stage and journey.offers_easier and step.spot == journey.next:
        play = partial(stage_deal.play, app, game, person, StageNote(*step.spot, eased=True))
        way = Button("easier", stage_words.EASIER, play)
        pointed = app.store.people.aids_of(person).help == "lead"
        return [Award(picture, Phrase("A tricky one!"), route.easier, way, pointed, stays=True)]
    if not step.won and found[0] in summary.facts[round_index].winners:
        line = Phrase("The round is yours, but the race for the piles was not.")
        return [Award(picture, Phrase("So close!"), line)]
    return []


def _news(journey: Journey, step: Step) -> tuple[Text, Text]:
    game, place = journey.game, step.spot[0]
    is_duel = step.spot == duel_at(game, place)
    if step.first_time and is_duel:
        title = Phrase("You beat {name}!", name=CHARACTERS[place - 1].name)
        return title, Phrase("“{words}”", words=HOMES[place - 1].farewell)
    if step.first_time:
        line = Phrase("Next: {stage}", stage=stage_words.title(game, journey.next))
        return Phrase("Stage {number} passed!", number=step.spot[1]), line
    title = Phrase("A new star!", "{n} new stars!", n=len(step.new_stars))
    return title, joined([star_words.feats(game)[each] for each in step.new_stars], "\n")


def _draw_passed(
    host: Callable[[Canvas, FRect], object], passed: Sequence[bool], canvas: Canvas, square: FRect
) -> None:
    """The place's stages as the map shows them, for a child who cannot read the title."""
    size, theme = square.w / len(passed), canvas.theme
    side = square.w - size - 6
    host(canvas, FRect(square.centerx - side / 2, square.y, side, side))
    for index, is_passed in enumerate(passed):
        disc = FRect(square.x + index * size, square.bottom - size, size, size).inflate(-3, -3)
        canvas.box(disc, PASSED if is_passed else theme.well, size, theme.outline, 1.5)
        if is_passed:
            canvas.symbol("tick", disc.center, size / 2, "#ffffff")
        elif index == len(passed) - 1:
            canvas.icon("crown", disc.center, size * 0.55, theme.text)


def _draw_character(place: int, stars: Sequence[bool], canvas: Canvas, square: FRect) -> None:
    centre = square.centerx, square.centery - (square.h / 16 if stars else 0)
    draw_face(canvas, CHARACTERS[place - 1].face, centre, square.w * 0.9, "pleased")
    draw_stars(canvas, (square.centerx, square.bottom - square.h / 9), square.w / 3, stars)
