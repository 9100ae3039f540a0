"""Rated rounds, giving up, a disk that fails, and backups."""

import errno

from msgspec.structs import replace

from game.match import record, rematch
from game.match.match import Match
from game.match.record import Player
from game.storage.backup import save_everything
from game.storage.places import export_folder
from game.ui.screens.play.to_the_table import open_file
from tests.fixtures.folders import started
from tests.ui.gallery import played, then
from tests.ui.robot import NAMES
from tests.ui.scenes.journey import CLIMB, after

PIP = Player("Pip", "beginner")


def rated_person(robot, name="Ada"):
    people = robot.app.store.people
    person = people.called(name) or people.create(name)
    people.change_aids(person.id, rated=True)
    people.choose(person.id)
    return person.player()


def deal_rated(robot, names=("Ada",), game="skipbo", deal=7, **options):
    players = [rated_person(robot, name) for name in names]
    robot.deal(Match.new(game, [*players, PIP], options, deal))


def second_round(robot):
    deal_rated(robot)
    robot.app.go_home()
    deal_rated(robot, NAMES[:5], deal=8, target=500)


def standing_in(robot):
    ada, ben = (robot.app.store.people.create(name).player() for name in ("Ada", "Ben"))
    match = Match.new("skipbo", [ada, ben], {}, 7)
    match.reseat([ada, replace(ben, level="casual")])
    robot.deal(rematch.with_deck(match, 1, match.round.deck))


def disk_full(robot):
    def refuse():
        raise OSError(errno.ENOSPC, "")

    robot.app.store.disk.writer.do("test", refuse)
    robot.frame()


def quit(robot):
    robot.app.quit()


def other_computer(robot):
    """Its backup lies where the picker opens."""
    other = started(robot.app.store.home / "other")
    players = [other.people.create(name).player() for name in ("Ada", "Oma")]
    match = played(moves=10_000, stock=5)
    match.players = players
    other.save(other.games.new_id(), match)
    (folder := export_folder(robot.app.store.home)).mkdir(parents=True, exist_ok=True)
    save_everything(other, folder / "other.zip")
    other.close()
    robot.app.store.people.create("Ada")


def friends_record(robot):
    robot.app.store.people.create("Ada")
    (path := robot.app.store.home / "friend.json").write_bytes(
        record.encode(played(moves=10).to_record())
    )
    open_file(robot.app, path)
    robot.frame()


def not_rated(robot):
    people = robot.app.store.people
    people.change_aids(people.current.id, rated=False)


BROUGHT_IN = then(other_computer, "settings", "restore", "entry:0")

SCENES = {
    "rated-hint": then(deal_rated, "hint"),
    "rated-lost": then(lambda robot: deal_rated(robot, NAMES[:5]), "take-over", "hint", "confirm"),
    "rated-give-up": then(deal_rated, "menu", "give-up"),
    "rated-not": second_round,
    "rated-not-pause": then(second_round, "menu"),
    "journey-not-rated": then(after(CLIMB), not_rated, "journey"),
    "table-stand-in": standing_in,
    "unsaved": then(deal_rated, disk_full, "ok"),
    "unsaved-quit": then(disk_full, "ok", quit),
    "backup-where": then(other_computer, "settings", "backup"),
    "backup-done": then(other_computer, "settings", "backup", "here"),
    "backup-brought-in": BROUGHT_IN,
    "backup-namesake": then(BROUGHT_IN, "ok"),
    "open-namesake": friends_record,
}
