"""Every phrase in the source has its translation, with the same blanks, and none is left over."""

import re
from datetime import date
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from build import translations
from game.rules.phrase import Phrase
from game.ui.kit import dates
from game.ui.kit.language import LANGUAGES, system_language, translate

CATALOGUES = [translations.CATALOGUES / f"{code}.po" for code in LANGUAGES if code != "en"]


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def pairs(path=translations.CATALOGUES / "de.po"):
    """Each form of each phrase, and its translation."""
    with path.open("rb") as file:
        messages = [each for each in read_po(file) if each.id]
    assert not [each.id for each in messages if each.fuzzy]
    for each in messages:
        if each.pluralizable:
            yield from ((each.id[index > 0], text) for index, text in enumerate(each.string))
        else:
            yield each.id, each.string


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_a_catalogue_is_up_to_date_whole_and_compiled(catalogue):
    wanted = translations.updated(catalogue, translations.template())
    stale = [path.name for path, data in wanted.items() if path.read_bytes() != data]
    assert not stale, "run build/translations.py"
    assert not [key for key, text in pairs(catalogue) if not text or blanks(key) != blanks(text)]


def test_a_context_tells_two_meanings_apart():
    both = Phrase("Next"), Phrase("Next", context="page or value")
    assert [translate(each, "de") for each in both] == ["Weiter", "Vor"]
    assert [translate(each, "en") for each in both] == ["Next", "Next"]


@pytest.mark.parametrize(
    "text, english, german",
    [
        (dates.month_name(date(2026, 3, 9)), "March 2026", "März 2026"),
        (dates.day_name(date(2026, 3, 9)), "9 March", "9. März"),
        (dates.full_date(date(2026, 3, 9)), "9 March 2026", "9. März 2026"),
        (dates.WEEKDAYS[6], "Sun", "So"),
        (dates.when("2026-03-09T07:05:00+09:00"), "2026-03-09 07:05", "09.03.2026, 07:05"),
    ],
)
def test_one_date_in_both_languages_at_once(text, english, german):
    assert (translate(text, "en"), translate(text, "de")) == (english, german)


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
        ("Reise", "Leiter"),
        ("Partie", "Match|Spielstand|Spielstände"),
    ],
)
def test_german_has_one_word_for_each_thing(instead, never):
    assert any(instead in text for _, text in pairs())
    assert not [text for _, text in pairs() if re.search(never, text)]


@pytest.mark.parametrize(
    "english, german",
    [
        ("You should win about {wins} of {rounds} rounds", "{wins} von {rounds} Runden"),
        ("stock card still fits", "Karte vom Spielerstapel"),
        ("you must first draw the right cards", "erst die passenden Karten ziehen"),
        ("Your journey", "Reise"),
    ],
)
def test_german_names_the_thing_that_is_meant(english, german):
    said = [text for key, text in pairs() if english in key]
    assert said and all(german in text for text in said)
