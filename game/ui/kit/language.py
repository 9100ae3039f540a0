"""Which language is spoken, and phrases turned into it. English templates are the keys."""

import os
from collections.abc import Sequence
from functools import cache
from gettext import GNUTranslations, NullTranslations

import pygame

from assets import asset
from game.rules.phrase import ENGLISH, Phrase

LANGUAGES = {"en": "English", "de": "Deutsch"}

Text = Phrase | str
"""A str, such as a player's name, is shown exactly as it is."""


@cache
def _catalogue(language: str) -> NullTranslations:
    if language == "en":
        return ENGLISH
    with asset(f"translations/{language}.mo").open("rb") as file:
        return GNUTranslations(file)


@cache
def system_language() -> str:
    wanted = [
        os.environ.get(name, "")[:2] for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    ]
    wanted += [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((code for code in wanted if code in LANGUAGES), "en")


def translate(text: Text, language: str) -> str:
    return text if isinstance(text, str) else text.render(_catalogue(language))


def joined(parts: Sequence[Text], separator: str = "  ·  ") -> Text:
    if len(parts) < 2:
        return parts[0] if parts else ""
    return Phrase("{a}{gap}{b}", a=parts[0], gap=separator, b=joined(parts[1:], separator))


def listed(names: Sequence[str]) -> Text:
    """Ada, Mira and Noor."""
    if len(names) == 1:
        return names[0]
    return Phrase("{first} and {last}", first=", ".join(names[:-1]), last=names[-1])


def decimal(value: float, signed: bool = False) -> Phrase:
    whole, tenths = f"{round(value, 1) + 0.0:{'+' if signed else ''}.1f}".split(".")
    return Phrase("{whole}.{tenths}", whole=whole.replace("-", "−"), tenths=tenths)
