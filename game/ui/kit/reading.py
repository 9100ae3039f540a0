"""The language and the size in which a screen is shown, for those who are looking at it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.storage.profile import Aids
from game.storage.settings import Settings
from game.ui.kit.language import system_language

NORMAL, LARGE = 100, 120
LARGE_TYPE = 1.22
"""As much as every layout has room for. Beyond it a page is magnified, unless it is whole."""


class Reading(NamedTuple):
    language: str = "en"
    size: int = NORMAL
    """Of running text, in per cent."""
    large_print: bool = False
    whole: bool = False
    """The page must be seen all at once, so words grow only where they have room."""

    @property
    def type_scale(self) -> float:
        return LARGE_TYPE if self.size > NORMAL else 1

    @property
    def growth(self) -> float:
        """How much larger than `type_scale` the words should be."""
        return max(1, self.size / NORMAL / LARGE_TYPE)

    @property
    def zoom(self) -> float:
        return 1 if self.whole else self.growth

    @property
    def growth_in_place(self) -> float:
        return self.growth / self.zoom


def onlooker(aids: Aids, readers: Sequence[Aids]) -> Aids:
    """Somebody who reads elsewhere gets large cards, but magnifies nothing and outvotes nobody."""
    return replace(
        aids,
        language=(readers[0] if readers else aids).language,
        text_size=min(aids.text_size, LARGE),
        large_print=aids.large_print or aids.text_size > LARGE,
    )


def reading_for(readers: Sequence[Aids], settings: Settings) -> Reading:
    """The largest that any of them needs, in the language that they share or else the default."""
    language = system_language() if settings.language == "system" else settings.language
    size = LARGE if settings.large_text else NORMAL
    languages = {each.language or language for each in readers}
    size = max((each.text_size or size for each in readers), default=size)
    return Reading(
        languages.pop() if len(languages) == 1 else language,
        size,
        settings.large_print or size > LARGE or any(each.large_print for each in readers),
    )
