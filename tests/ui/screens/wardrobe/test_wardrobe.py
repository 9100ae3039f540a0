"""Winning a thing, putting it on, and keeping it."""

from game.match.record import Player
from game.progress.earned import winnings_kept
from game.progress.prizes import TABLES, TO_WEAR
from game.storage.store import Store
from game.ui.kit.decor import Decor
from game.ui.parts.match_decor import decor_of
from game.ui.parts.phones.presenter import PagePresenter
from tests.ui.gallery import then
from tests.ui.robot import new_match
from tests.ui.scenes.journey import podium, store_duels
from tests.ui.scenes.prizes import WARDROBE


def lotte(robot):
    return robot.app.store.people.called("Lotte")


def test_one_press_puts_a_thing_on_in_place_of_its_kind_and_another_takes_it_off(robot):
    then(WARDROBE, "prize:party", "prize:bow", "prize:pirate")(robot)
    assert lotte(robot).face == "cat+bow+pirate"
    robot.press("prize:bow")
    assert lotte(robot).face == "cat+pirate"
    robot.key("escape")
    assert "play" in robot.controls


def test_what_is_not_won_yet_says_how_to_get_it_and_stays_off(robot):
    then(WARDROBE, "prize:tiara")(robot)
    assert robot.sees("9 more stamps")
    robot.click("prize:table-2")
    assert robot.sees("Win the duel with Rudi")
    assert (lotte(robot).face, lotte(robot).table) == ("cat", 0)


def test_an_outfit_is_stored_and_outlasts_a_change_of_animal(robot):
    then(WARDROBE, "prize:cap", "prize:back-2", "back", "me")(robot)
    then(None, f"edit:{lotte(robot).id}", "face:frog", "wardrobe", "prize:table-1")(robot)
    store = robot.app.store
    again = Store(store.disk.home, store.clock).people.called("Lotte")
    assert (again.face, again.back, again.table) == ("frog+cap", 2, 1)


def test_the_table_and_the_back_are_those_of_the_first_from_the_dealer_who_chose_one(robot):
    store, match = robot.app.store, new_match(levels=(None, None, "beginner"))
    ada, ben = map(store.people.create, ("Ada", "Ben"))
    match.players[:2] = ada.player(), ben.player()
    assert decor_of(store, match) == Decor()
    store.people.change_outfit(ada.id, table=1, back=4)
    store.people.change_outfit(ben.id, table=8)
    for dealer, table in enumerate(("farm", "summit", "farm")):
        match.round.dealer = dealer
        assert decor_of(store, match) == Decor(table, "ice")


def test_a_prize_is_put_on_from_the_podium_and_worn_in_the_next_round_and_on_phones(robot):
    podium("1.1+ 1.2- 1.2-")(robot)
    presenter = PagePresenter(robot.app)
    assert robot.sees("Party hat") and not presenter.files()["/clothes.css"]
    robot.click("wear")
    robot.settle()
    assert robot.sees("Take it off") and robot.app.scene._story.faces[0] == "panda+party"
    assert presenter.files()["/clothes.css"].startswith(rb".face-panda\+party{")
    robot.click("next")
    (table,) = (each for each in robot.app.scenes if each.is_a_table)
    assert table.match.players[0].face == "panda+party"


def test_prizes_stay_without_their_games_and_through_a_merge(robot):
    store = robot.app.store
    store_duels(robot, "1+ 2+")
    ada, other = store.people.of(Player("Ada")), store.people.create("Other")
    store.people.merge(ada.id, other.id)
    kept = winnings_kept(store, [], other.id)
    assert kept.has(TO_WEAR[0]) and kept.from_places == {*TABLES[:2]}
