"""The one place that reads the date. All else is handed a clock."""

from collections.abc import Callable
from datetime import datetime

Clock = Callable[[], datetime]
"""The time on the wall, with its zone."""


def wall_clock() -> datetime:
    return datetime.now().astimezone()  # noqa: TID251
