"""The wardrobe, and prizes on the podium and at the table."""

from game.match.record import Player
from game.progress.prizes import STAMPS_EACH
from tests.ui.gallery import then
from tests.ui.robot import new_match
from tests.ui.scenes.journey import podium

OUTFITS = ("pirate", "woolly"), ("flowers", "hearts", "pearls"), ("wizard", "monocle", "cape")


def having(things, stamps=0, *feats):
    def note(robot):
        store = robot.app.store
        noted = {"stamps": things * STAMPS_EACH + stamps} | dict.fromkeys(feats, 1)
        store.earned.add(store.people.create("Lotte", "cat").id, noted)

    return note


def metals(robot):
    store = robot.app.store
    noted = {"badge/sprout": 2, "badge/train": 3, "badge/cake": 1, "badge/cup": 3, "badge/bee": 2}
    store.earned.add(store.people.create("Lotte").id, noted)


def dressed_table(robot):
    people, match = robot.app.store.people, new_match(levels=(None, None, None), stock=10)
    made = [people.create(name) for name in match.names]
    for person, wears in zip(made, OUTFITS, strict=True):
        people.change_outfit(person.id, wears=wears, table=4, back=2)
    match.players = [Player(each.name, profile=each.id) for each in made]
    match.open_hands = True
    robot.deal(match)


WARDROBE = then(
    having(13, 3, "prize/table/1", "prize/back/1", "prize/back/2"), "journey", "wardrobe"
)
PUT_ON = "prize:pirate", "prize:hearts", "prize:bow", "prize:back-2"

SCENES = {
    "wardrobe-new": then(None, "journey", "wardrobe"),
    "wardrobe": then(WARDROBE, *PUT_ON, "prize:back-6"),
    "wardrobe-full": then(having(32), "journey", "wardrobe"),
    "prizes-metals": then(metals, "family", "tab:badges"),
    "prizes-table": dressed_table,
    "prizes-podium": then(podium("1.1+ 1.2- 1.2-"), "wear"),
    "prizes-podium-table": then(podium("1.5+"), "awards:right"),
}
