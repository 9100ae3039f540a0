"""The window's own colours, cards, faces and icons, as a style sheet."""

from collections.abc import Sequence
from urllib.parse import quote

from game.ui.kit.art import portraits, scenery
from game.ui.kit.art.cards import petals
from game.ui.kit.art.icons import ICONS
from game.ui.kit.art.shapes import SYMBOLS
from game.ui.kit.characters import FACES
from game.ui.kit.decor import theme_at
from game.ui.kit.homes import HOMES
from game.ui.kit.theme import Theme

_COLOURS = (
    *("felt_centre", "felt_edge", "panel", "sheet", "well", "text", "muted", "outline", "paper"),
    *("accent", "on_accent", "accent_text", "accent_lip", "key", "key_lip"),
    *("glow", "focus", "hint", "warning"),
)
_SYMBOLS = ("circle", "triangle", "square", "diamond", "star", "plus")


def style_sheet(theme: Theme) -> str:
    colours = {name.replace("_", "-"): getattr(theme, name) for name in _COLOURS}
    rules = {":root": colours} | _cards(theme) | _faces(FACES) | _marks()
    return _written(rules)


def clothes_sheet(faces: Sequence[str]) -> str:
    """For the dressed faces of the moment. It overrides their plain animals."""
    return _written(_faces(faces))


def _written(rules: dict[str, dict[str, str]]) -> str:
    return "\n".join(
        f"{selector}{{{''.join(f'--{name}:{value};' for name, value in values.items())}}}"
        for selector, values in rules.items()
    )


def _url(shapes: str, box: str = "0 0 100 100") -> str:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{shapes}</svg>'
    return f'url("data:image/svg+xml,{quote(svg, safe=" =/,.:()<>")}")'


def _cards(theme: Theme) -> dict[str, dict[str, str]]:
    rules = {}
    for name, suit in scenery.SUITS.items():
        flat = theme.inks[name] if suit.lettering == "#ffffff" else suit.sky
        rules[f".suit-{name}"] = {
            "sky": flat if theme.flat else suit.sky,
            "horizon": flat if theme.flat else suit.horizon,
            "land": "none" if theme.flat else _url(suit.land, "0 0 100 140"),
            "lettering": suit.lettering,
            "ink": theme.inks[name],
        }
    for lit in range(1, 13):
        for selector, suit_name in (
            (f".petals-{lit}", ""),
            (f".suit-yellow.petals-{lit}", "yellow"),
        ):
            rules[selector] = {"emblem": _url(scenery.sun(petals(suit_name, lit), theme.paper))}
    rainbow = scenery.sun(scenery.RAINBOW * 2, theme.paper)
    rules[".suit-wild"]["emblem"] = _url(rainbow)
    rules[".suit-wild.blank"] = {"emblem": _url(rainbow + scenery.smiling_star())}
    rules[".suit-stop"] |= {"emblem": _url(scenery.stop_sign()), "ink": theme.paper}
    return rules


def _faces(faces: Sequence[str]) -> dict[str, dict[str, str]]:
    return {
        f".face-{face}".replace("+", "\\+"): {
            mood: _url(portraits.drawing(face, mood), "-92 -92 184 184")
            for mood in ("easy", "pleased")
        }
        for face in faces
    }


def _marks() -> dict[str, dict[str, str]]:
    line = 'fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round"'
    symbols = {name: _url(f'<path d="{SYMBOLS[name]}"/>') for name in _SYMBOLS}
    icons = {
        name: _url(f'<path d="{ICONS[name]}" stroke-width="2.2" {line}/>', "0 0 24 24")
        for name in ("undo", "hint", "list", "piles", "close", "eye", "people")
    }
    return {f".mark-{name}": {"mark": url} for name, url in (symbols | icons).items()}


def homes_sheet() -> str:
    """The colours of each home's table, and its card back, for the page to choose from."""
    rules = []
    for home in HOMES:
        for name in ("felt", "light"):
            theme = theme_at(name, home.key)
            colours = (f"--{each.replace('_', '-')}:{getattr(theme, each)};" for each in _COLOURS)
            rules.append(f':root[data-table="{name} {home.key}"]{{{"".join(colours)}}}')
        # It is shown so small that its pattern would only blur it.
        ground, drawing = scenery.back(home.key, plain=True)
        back = f"{_url(drawing, '0 0 100 140')} center / cover {ground}"
        rules.append(f':root[data-back="{home.key}"]{{--back:{back};}}')
    return "\n".join(rules)
