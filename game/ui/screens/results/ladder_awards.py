"""What the podium says of the ladder: a character beaten, a star, or an easier opponent."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.progress.ladder import TOP, Ladder, Step, ladder_of, lone_seat
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text, joined
from game.ui.kit.stars import draw_stars
from game.ui.kit.widgets import Button
from game.ui.parts import duel, star_words
from game.ui.screens.results import Needs
from game.ui.screens.results.awards import Award


def awards(app: Needs, games: Sequence[Summary], game_id: str, round_index: int) -> list[Award]:
    summary = next((each for each in games if each.id == game_id), None)
    if not summary or (seat := lone_seat(summary)) is None:
        return []
    person, who = summary.players[seat], app.store.people.who
    ladder = ladder_of(games, who, who(person), summary.game, until=(game_id, round_index))
    step = ladder.last
    if not step or (step.game_id, step.round) != (game_id, round_index):
        return []

    def offer(level_number: int, title: Text, line: Text) -> Award:
        label = Phrase("Play {name}", name=CHARACTERS[level_number - 1].name)
        play = partial(duel.deal, app, summary.game, person, level_number)
        way = Button("climb", label, play, primary=level_number == ladder.next)
        return Award(partial(_draw_character, level_number, ()), title, line, way)

    found = [_stars(summary.game, ladder, step)] if step.new_stars else []
    if not summary.winners or summary.daily is not None:
        return found
    if ladder.easier and seat not in summary.winners:
        name = CHARACTERS[ladder.easier - 1].name
        line = Phrase("{name} would love a game with you.", name=name)
        return [*found, offer(ladder.easier, Phrase("An easier game?"), line)]
    if ladder.climbed_in == game_id:
        name = CHARACTERS[ladder.next - 1].name
        line = Phrase("Next on your ladder: {name}", name=name)
        onward = offer(ladder.next, Phrase("One step up!"), line)
        return [found[0]._replace(line=line, way=onward.way)] if found else [onward]
    return found


def _stars(game: str, ladder: Ladder, step: Step) -> Award:
    picture = partial(_draw_character, step.level_number, ladder.tallies[step.level_number].stars)
    if 0 not in step.new_stars:
        title = Phrase("A new star!", "{n} new stars!", n=len(step.new_stars))
        return Award(
            picture, title, joined([star_words.feats(game)[i] for i in step.new_stars], "\n")
        )
    title = Phrase("You beat {name}!", name=CHARACTERS[step.level_number - 1].name)
    if step.level_number == TOP:
        return Award(picture, title, Phrase("You have reached the top of the ladder."))
    return Award(picture, title, Phrase("A new star!", "{n} new stars!", n=len(step.new_stars)))


def _draw_character(
    level_number: int, stars: Sequence[bool], canvas: Canvas, square: FRect
) -> None:
    centre, size = (square.centerx, square.centery - (5 if stars else 0)), square.w - 8
    draw_face(
        canvas, CHARACTERS[level_number - 1].face, centre, size, "easy" if stars else "pleased"
    )
    draw_stars(canvas, (square.centerx, square.bottom - 9), 27, stars)
