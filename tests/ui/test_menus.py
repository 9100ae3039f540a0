"""Settings, files, history and the coach's screens."""

import shutil

import pygame
import pytest

from game.match import record
from game.ui.platform.sound import Sounds
from tests.ui import gallery, positions
from tests.ui.robot import new_match


def clicks(robot, *names):
    for name in names:
        robot.click(name)


def test_control_characters_in_a_stored_name_are_not_drawn(robot):
    robot.sit_down(new_match(names=("A\0d\na\u202e", "\u200b")))
    assert "A d a" in robot.texts
    robot.picture()


def test_settings_apply_at_once_and_persist(hire):
    robot = hire()
    before = robot.picture().get_at((5, 5))
    clicks(robot, "settings", "language:de", "theme:light", "back:wine", "volume:minus", "close")
    assert robot.sees("Einstellungen") and robot.picture().get_at((5, 5)) != before
    assert hire(fresh=True).app.settings == robot.app.settings


def test_no_audio_device_means_silence(robot, monkeypatch):
    robot.app.change(muted=False)
    Sounds(robot.app.settings).play("turn")
    assert pygame.mixer.get_busy()
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Sounds(robot.app.settings).play("turn")
    assert not pygame.mixer.get_init()


def test_a_dropped_record_opens_untouched_and_the_game_in_progress_is_kept(robot, tmp_path):
    brought = tmp_path / "Spiel für Zoë.json"
    brought.write_bytes(original := record.encode(positions.skipbo([1, 2, 3, 4, 5]).to_record()))
    clicks(robot, "play", "go")
    robot.send(pygame.DROPFILE, file=str(brought))
    assert robot.sees("kept under Continue")
    robot.make("h1>b1")
    assert brought.read_bytes() == original
    assert len(robot.app.store.unfinished()) == 2


def test_the_menu_opens_a_record_or_says_why_not(robot):
    exports = robot.app.store.home / "exports"
    exports.mkdir()
    for name in ("skipbo-refused-pass.json", "skipbo-short.json"):
        shutil.copy(next(positions.FIXTURES.rglob(name)), exports)
    clicks(robot, "history", "open", "entry:0")
    assert robot.sees("Round 1, move") and robot.sees("only with an empty hand")
    clicks(robot, "ok", "entry:1")
    robot.settle()
    assert robot.sees("Seat 1 wins!")


def test_deleting_asks_first(robot):
    gallery.stored_games(robot)
    robot.frame()
    store = robot.app.store
    clicks(robot, "unfinished", "abandon:0", "cancel", "back", "history", "delete:0", "cancel")
    assert (len(store.unfinished()), len(store.history())) == (5, 5)
    clicks(robot, "delete:0", "confirm", "back", "unfinished", "abandon:0", "confirm")
    assert (len(store.unfinished()), len(store.history())) == (4, 4)


@pytest.mark.parametrize("button, first", [("again", "Ada"), ("swap", "Alma")])
def test_the_same_deal_can_be_played_again(robot, button, first):
    gallery.finished(stock=5)(robot)
    before = robot.round
    robot.click("details")
    assert robot.sees("Deal number 7") and robot.sees("Wilds received")
    robot.click(button)
    assert (robot.round.deck, robot.round.dealer) == (before.deck, before.dealer)
    assert robot.table.match.names[0] == first and robot.round.practice


def test_the_deal_of_the_day_is_compared_with_the_expert(robot):
    clicks(robot, "daily", "play")
    match = robot.table.match
    assert str(match.deal) == match.started[:10].replace("-", "")
    gallery.play_out(match)
    robot.table.mode.referee.resume()
    robot.settle()
    assert robot.sees("Alma in your seat")


def test_the_deal_of_the_day_is_continued_and_then_counts_as_practice(robot):
    clicks(robot, "daily", "play")
    first = robot.table.mode.game_id
    clicks(robot, "menu", "home", "daily", "play")
    assert robot.table.mode.game_id == first and not robot.round.practice
    gallery.play_out(robot.table.match)
    clicks(robot, "menu")
    robot.app.store.save(first, robot.table.match)
    clicks(robot, "home", "daily", "play")
    assert robot.table.mode.game_id != first and robot.round.practice


def test_a_game_finished_by_the_computer_stays_the_persons(robot):
    clicks(robot, "game:stopgo", "daily", "play")
    clicks(robot, "menu", "seats", "kind-0:right", "kind-1:left", "close", "resume")
    robot.settle()
    assert robot.sees("Alma in your seat")
    robot.click("details")
    assert robot.sees("A seat changed hands")
    (summary,) = robot.app.store.history()
    assert [each.level for each in summary.players] == [None, "strong"] and summary.assisted
    robot.click("again")
    assert robot.table.match.people == [0] and not robot.table.match.first_levels
