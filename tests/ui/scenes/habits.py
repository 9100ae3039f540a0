"""Your game. The coach's findings are scripted, since real ones take seconds for each round."""

from game.match.analysis import Decision, Line, Review, SeatReport
from game.match.computer import Job
from game.match.levels import LADDER
from game.match.undo import ends_decision
from game.progress import habits
from game.rules.phrase import Phrase
from game.ui.parts.last_table import first_person
from tests.ui.gallery import played, then


def scripted(match, themes, like="5", index=0, seat=0):
    """A review with a slip for each of the themes, in which any other move was better."""
    current, words = match.rounds[index], Phrase("wild")
    steps = current.steps
    starts = [n for n in range(1, len(steps)) if ends_decision(steps[n - 1])]
    own = [n for n in starts if steps[n].seat == seat and current.view_at(n).legal[1:]]
    decisions = []
    for rank, (step, theme) in enumerate(zip(own[::-1], themes, strict=False)):
        better = next(move for move in current.view_at(step).legal if move != steps[step].move)
        lines = (Line((better,), 0.5, words),)
        decisions.append(
            Decision(step, seat, (), 0.14 / (rank + 1), True, words, theme, lines, None)
        )
    likeness = tuple(9.0 if level == like else -1.0 for level in LADDER)
    seats = [SeatReport(0, 0, 0, words, None, None, None)] * current.seats
    seats[seat] = SeatReport(0, 0.2, 20, words, 0.7, None, None, likeness)
    return Review(1.0, (), tuple(decisions), (), tuple(seats))


def store_round(robot, game="skipbo", seats=2, hints=0):
    options = {"stock": 6} if game == "skipbo" else {}
    match, store = played(game, seats, 10_000, style="beginner", **options), robot.app.store
    store.people.admit([first_person(robot.app)])
    match.players[0], match.round.hints = first_person(robot.app), hints
    store.save(id := store.games.new_id(), match)
    store.release(id)
    return match


def career(game, reviewed, waiting=0, seats=2):
    """The habit with the longest advice is being mended, and two others are not."""

    def show(robot):
        app = robot.app
        advice = app.computer.habits(game).value
        first, second, third, *_ = sorted(advice, key=lambda theme: -len(str(advice[theme])))
        for number in range(reviewed):
            themes = [first, second, third] + [first] * 4 * (number < reviewed // 2)
            match = store_round(robot, game, seats)
            habits.note(app.store, match, 0, scripted(match, themes), [0])
        for _ in range(waiting):
            store_round(robot, game, seats)
        app.computer.review_seat = lambda *_: Job()
        app.change(game=game)
        robot.frame()

    return show


SCENES = {
    "your-game-empty": then(None, "your-game"),
    "your-game-reviewing": then(career("skipbo", 0, 1), "your-game"),
    "your-game": then(career("skipbo", 8), "your-game"),
    "your-game-stopgo": then(career("stopgo", 2, 1, seats=3), "your-game"),
    "your-game-likeness": then(career("stopgo", 1), "your-game", "like"),
}
