"""The journey, the rating, and what the podium says of them."""

from functools import cache

from ai.arena.games import play_round
from ai.registry import make_bot
from game.match.levels import LADDER
from game.match.match import Match
from game.match.race import race_of
from game.match.record import Player, StageNote
from game.progress.stages import match_for, stage_at, twist_named
from game.ui.kit.characters import CHARACTERS
from game.ui.screens.play.to_the_table import show_match
from tests.ui.gallery import then

ADA = Player("Ada", face="panda")
CLIMB = "1+ 1+ 1+ 2+ 3- 3+ 2+ 4- 4- 4+ 3+ 4+ 4+ 3+ 5- 5-"


@cache
def _duel(game, level_number, won):
    """Both seats are played by the quickest bot, on the first deal that ends as wanted."""
    players = [ADA, Player(CHARACTERS[level_number - 1].name, LADDER[level_number - 1])]
    options = {"target": 1} | ({"stock": 10} if game == "skipbo" else {})
    for deal in range(100):
        match, bot = Match.new(game, players, options, deal), make_bot(game, "beginner", 0)
        while not match.round.outcome:
            match.round.play(bot.choose(match.round.view()))
        if match.round.outcome.winners == (0 if won else 1,):
            return match.to_record()
    raise AssertionError("no deal ends so")


def store_duels(robot, results, game="skipbo"):
    """`results` are like "1+ 2.3-": a win against level 1, then stage 3 of place 2 lost."""
    store = robot.app.store
    for each in results.split():
        where, won = tuple(map(int, each[:-1].split("."))), each[-1] == "+"
        match = Match.from_record(
            _stage(game, where, won) if where[1:] else _duel(game, *where, won)
        )
        id = f"duel-{len(store.all_results()):03}"
        store.save(id, match)
        store.release(id)
    robot.app.change(game=game)
    robot.app.scene.interrupt()
    robot.wait(0.5, 0.25)
    return id, match


@cache
def _stage(game, spot, won):
    stage = stage_at(game, spot)
    players = [ADA, *(Player(CHARACTERS[n - 1].name, LADDER[n - 1]) for n in stage.others)]
    for deal in range(1, 1000, 10):
        match, bot = (
            match_for(game, players, StageNote(*spot), 0, deal),
            make_bot(game, "beginner", 0),
        )
        play_round(match.round, [bot] * len(players), 5000)
        winners, closers = match.round.outcome.winners, race_of(match.round).closers
        if twist_named(game, stage.twist).is_won(0, winners, closers) == won:
            return match.to_record()
    raise AssertionError("no deal ends so")


def after(results, game="skipbo"):
    return lambda robot: store_duels(robot, results, game)


def podium(results, game="skipbo"):
    def show(robot):
        id, match = store_duels(robot, results, game)
        show_match(robot.app, match, id).resume()
        robot.wait(0.25, 0.25)
        robot.settle()

    return show


ON_THE_WAY = "1.1+ 1.2+ 1.3+ 1.4+ 1.5+ 2.1+"
STUCK = "1.1+ 1.2- 1.2- 1.2-"

SCENES = {
    "menu-climbing": then(after(CLIMB)),
    "journey-new": then(None, "journey"),
    "journey": then(after(f"{CLIMB} 5.1+ 5.2+"), "journey"),
    "journey-duel": then(after(CLIMB), "journey", "place:4", "stage:5"),
    "journey-closed-stopgo": then(after("1+", "stopgo"), "journey", "place:8"),
    "journey-easier": then(after(STUCK), "journey"),
    "journey-rating": then(after(CLIMB), "journey", "rating"),
    "journey-rating-new": then(None, "journey", "rating"),
    "stage-greeting": then(None, "play"),
    "stage-partners": then(after("1+ 2.1+"), "play"),
    "stage-race": then(after("1.1+ 1.2+ 1.3+"), "play", "go", lambda robot: robot.settle()),
    "results-passed": podium("1.1+"),
    "results-race": podium("1.4+"),
    "results-beaten": podium("1.4+ 1.5+"),
    "results-easier": podium(STUCK),
}
