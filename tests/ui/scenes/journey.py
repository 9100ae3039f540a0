"""The ladder, the rating, and what the podium says of them."""

from functools import cache

from ai.registry import make_bot
from game.match.levels import LADDER
from game.match.match import Match
from game.match.record import Player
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
    """`results` are like "1+ 2-": a win against level 1, then a loss against level 2."""
    store = robot.app.store
    for each in results.split():
        match = Match.from_record(_duel(game, int(each[0]), each[1] == "+"))
        id = f"duel-{len(store.all_results()):03}"
        store.save(id, match)
        store.release(id)
    robot.app.change(game=game)
    robot.app.scene.interrupt()
    robot.wait(0.5, 0.25)
    return id, match


def after(results, game="skipbo"):
    return lambda robot: store_duels(robot, results, game)


def podium(results):
    def show(robot):
        id, match = store_duels(robot, results)
        show_match(robot.app, match, id).resume()
        robot.wait(0.25, 0.25)
        robot.settle()

    return show


SCENES = {
    "menu-climbing": then(after(CLIMB)),
    "ladder-new": then(None, "ladder"),
    "ladder": then(after(CLIMB), "ladder"),
    "ladder-easier-stopgo": then(after("6+ 7- 7- 7-", "stopgo"), "ladder", "level:8"),
    "ladder-rating": then(after(CLIMB), "ladder", "rating"),
    "ladder-rating-new": then(None, "ladder", "rating"),
    "results-beaten": podium("1+"),
    "results-easier": podium("2+ 3- 3- 3-"),
}
