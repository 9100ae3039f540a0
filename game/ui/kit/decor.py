"""Which table and which card back a scene is shown with."""

from typing import NamedTuple


class Decor(NamedTuple):
    """Each is the key of a home, or empty for what the settings say."""

    table: str = ""
    back: str = ""
