"""Typed and pasted paths, other drives, and folders that cannot be read."""

import errno
import os

import pygame
import pytest

from game.match import record
from game.ui.screens.files import folders
from tests.ui.robot import new_match


@pytest.fixture
def brought(robot, tmp_path):
    path = tmp_path / "stick" / "Spiel für Zoë.json"
    path.parent.mkdir()
    path.write_bytes(record.encode(new_match(deal=42).to_record()))
    robot.click("history")
    robot.click("open")
    return path


def enter(robot, text):
    robot.click("path")
    robot.type(text)
    robot.key("return")


@pytest.mark.parametrize("spell", [str, lambda path: f' "{path}" ', lambda path: path.as_uri()])
def test_a_pasted_path_opens_the_file(robot, brought, spell):
    pygame.scrap.put_text(spell(brought) + "\n")
    robot.key("v", pygame.KMOD_LCTRL)
    assert robot.table.match.deal == 42


def test_a_typed_path_leads_to_a_folder_or_says_that_it_does_not(robot, brought):
    enter(robot, str(brought.parent))
    assert robot.sees(brought.name)
    enter(robot, "nothing.json")
    assert robot.sees("no such file") and "nothing.json" in robot.texts
    enter(robot, brought.name)
    assert robot.table.match.deal == 42


@pytest.mark.skipif(os.name == "nt", reason="Windows has drive letters")
def test_another_drive_is_reached(robot, brought, monkeypatch):
    monkeypatch.setattr(folders, "_mount_folders", lambda: [brought.parents[1], brought / "no"])
    robot.click("drives")
    robot.click(f"entry:{[each.name for each in folders.drives()].index('stick')}")
    robot.click("entry:0")
    assert robot.table.match.deal == 42


def test_a_folder_that_cannot_be_read_says_so(robot, brought, monkeypatch):
    def refuse(folder, suffix):
        raise PermissionError(errno.EACCES, "Permission denied")

    enter(robot, str(brought.parent))
    with monkeypatch.context() as patched:
        patched.setattr(folders, "entries_of", refuse)
        robot.click("up")
    assert robot.sees("This folder cannot be read (access is not allowed)")
    robot.click("up")
    assert not robot.sees("cannot be read")
