"""The colours of a theme, as `#rrggbb` or `#rrggbbaa`."""

from functools import cache

import msgspec

from assets import asset


class Theme(msgspec.Struct, frozen=True):
    felt_centre: str
    felt_edge: str
    grain: int
    flat: bool
    """Plain colours, without shading or scenery."""
    wood: tuple[str, str, str]
    """The rim: its lit side, its body and its shade."""
    bar: str
    panel: str
    pill: str
    scrim: str
    sheet: str
    sheet_edge: str
    well: str
    text: str
    muted: str
    outline: str
    accent: str
    accent_hover: str
    on_accent: str
    accent_text: str
    accent_lip: str
    key: str
    """A button's top. Its side is the lip."""
    key_hover: str
    key_lip: str
    button: str
    """A tint for what can be pressed but lies flat."""
    button_hover: str
    button_edge: str
    glow: str
    focus: str
    hint: str
    warning: str
    series: tuple[str, ...]
    paper: str
    card_edge: str
    inks: dict[str, str]

    @property
    def is_light(self) -> bool:
        return int(self.felt_centre[3:5], 16) > 127


@cache
def load_theme(name: str) -> Theme:
    return msgspec.json.decode(asset(f"themes/{name}.json").read_bytes(), type=Theme)


def faded(colour: str, opacity: float) -> str:
    alpha = int(colour[7:] or "ff", 16)
    return f"{colour[:7]}{round(alpha * opacity):02x}"
