"""Which language is spoken, and phrases turned into it. English templates are the keys."""

import os
from collections.abc import Sequence
from datetime import datetime
from functools import cache

import msgspec
import pygame

from assets import asset
from game.rules.phrase import Phrase

LANGUAGES = {"en": "English", "de": "Deutsch"}

Text = Phrase | str
"""A str, such as a player's name, is shown exactly as it is."""


@cache
def _catalogue(language: str) -> dict[str, str]:
    if language == "en":
        return {}
    data = asset(f"translations/{language}.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, str])


@cache
def system_language() -> str:
    wanted = [
        os.environ.get(name, "")[:2] for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    ]
    wanted += [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((code for code in wanted if code in LANGUAGES), "en")


def translate(text: Text, language: str) -> str:
    if isinstance(text, str):
        return text
    catalogue = _catalogue(language)
    return text.render(lambda template: catalogue.get(template, template))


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


def when(timestamp: str) -> Text:
    try:
        moment = datetime.fromisoformat(timestamp)
    except ValueError:
        return ""
    return Phrase(
        "{year}-{month}-{day} {time}",
        year=moment.year,
        month=f"{moment:%m}",
        day=f"{moment:%d}",
        time=f"{moment:%H:%M}",
    )
