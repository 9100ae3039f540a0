"""Dates as each language writes them. The names and their order come from Babel."""

from collections.abc import Callable
from datetime import date, datetime, time
from gettext import NullTranslations

from game.rules.phrase import Phrase
from game.ui.kit.language import Text

_ENGLISH = "en_GB"
_A_MONDAY = date(2024, 1, 1)


class _Date(Phrase):
    """`shape` names a format of the CLDR, or else is a pattern that translators may change."""

    __slots__ = ("_moment", "_shape")

    def __init__(self, day: date, shape: Text) -> None:
        super().__init__(str(shape))
        self._moment = day if isinstance(day, datetime) else datetime.combine(day, time())
        self._shape = shape

    def render(self, catalogue: NullTranslations) -> str:
        from babel import Locale, dates  # only a few screens show a date

        locale = Locale(*catalogue.info().get("language", _ENGLISH).split("_"))
        if isinstance(self._shape, Phrase):
            pattern = self._shape.render(catalogue)
        else:
            pattern = locale.datetime_skeletons.get(self._shape) or locale.date_formats[self._shape]
        return str(dates.parse_pattern(pattern).apply(self._moment, locale))


WEEKDAYS = tuple(_Date(_A_MONDAY.replace(day=1 + index), "E") for index in range(7))


def month_name(day: date) -> Phrase:
    return _Date(day, "yMMMM")


def day_name(day: date) -> Phrase:
    return _Date(day, "MMMMd")


def full_date(day: date) -> Phrase:
    return _Date(day, "long")


def when(timestamp: str) -> Text:
    try:
        moment = datetime.fromisoformat(timestamp)
    except ValueError:
        return ""
    return _Date(moment, Phrase("yyyy-MM-dd HH:mm", context="a date pattern of the CLDR"))


def load(say: Callable[[Text], str]) -> None:
    """A language's first date takes longer than a frame may, so call this beside the frames."""
    say(full_date(_A_MONDAY))
