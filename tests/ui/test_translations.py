"""Every phrase in the source has its German, with the same blanks, and no German is left over."""

import ast
import json
import re
from pathlib import Path
from string import Formatter

import pytest

from assets import asset
from game.rules.phrase import Phrase
from game.ui.language import system_language, translate

ROOT = Path(__file__).parents[2]
TERMINAL_ONLY = ("ai/arena", "ai/training", "game/commands/arena", "game/commands/bot")


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def phrases():
    for path in sorted([*ROOT.glob("game/**/*.py"), *ROOT.glob("ai/**/*.py")]):
        if not path.relative_to(ROOT).as_posix().startswith(TERMINAL_ONLY):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Phrase":
                    yield from (ast.literal_eval(argument) for argument in node.args)


def german():
    return json.loads(asset("translations/de.json").read_text(encoding="utf-8"))


def test_no_key_is_missing():
    assert not set(phrases()) - set(german())


def test_no_key_is_unused():
    assert not set(german()) - set(phrases())


def test_translations_keep_their_blanks():
    assert not [key for key, text in german().items() if blanks(key) != blanks(text)]


def test_plurals():
    counted = [Phrase("{n} card", "{n} cards", n=n) for n in (0, 1, 2)]
    assert [translate(phrase, "de") for phrase in counted] == ["0 Karten", "1 Karte", "2 Karten"]


@pytest.mark.parametrize("locale, spoken", [("de_AT.UTF-8", "de"), ("fr_FR.UTF-8", "en")])
def test_the_system_language_is_followed(monkeypatch, locale, spoken):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", locale)
    assert system_language.__wrapped__() == spoken


@pytest.mark.parametrize(
    "instead, never",
    [
        ("Spieler", "Mitspielende|Spielende"),
        ("Hilfsstapel", "Ablagestapel"),
        ("Ablegestapel", "Baustapel|Aufbaustapel"),
        ("Ziehstapel", "Nachziehstapel|Talon"),
        ("Partie", "Match|Spielstand|Spielstände"),
    ],
)
def test_german_has_one_word_for_each_thing(instead, never):
    assert any(instead in text for text in german().values())
    assert not [text for text in german().values() if re.search(never, text)]
