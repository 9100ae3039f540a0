"""Which table and which card back a scene is shown with."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ui.kit.art import tones
from game.ui.kit.art.homes import art_of
from game.ui.kit.theme import Theme, load_theme

_TINTED = (
    *("felt_centre", "felt_edge", "bar", "pill", "scrim", "sheet", "well"),
    *("muted", "key", "key_hover", "key_lip"),
)


class Decor(NamedTuple):
    """Each is the key of a home, or empty for what the settings say."""

    table: str = ""
    back: str = ""


PLAIN = Decor()


@cache
def theme_at(name: str, home: str) -> Theme:
    """In the hue of a home's table. Each colour keeps its luminance, and so its contrast."""
    theme = load_theme(name)
    if theme.flat or not home:
        return theme
    art = art_of(home)

    def tinted(colour: str) -> str:
        has = tones.luminance(colour)
        # A hovered button lightens a brown more than a green, so dark colours get a margin.
        return tones.at_luminance(art.tint, has * 0.9 if has < 0.2 else has, 0.62) + colour[7:]

    colours = {field: tinted(getattr(theme, field)) for field in _TINTED}
    # Less shows through than on felt, which calms the scenery behind seats and empty places.
    panel = "#ffffff60" if theme.is_light else tinted(theme.panel)[:7] + "90"
    return replace(theme, wood=art.wood, panel=panel, **colours)
