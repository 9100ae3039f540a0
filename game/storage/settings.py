"""The player's preferences. Every field has a default, so older files stay whole."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.catalog import ENTRIES
from game.match.record import Player

FORMAT = 1

Side = Annotated[int, Meta(ge=1, le=16_384)]
Coordinate = Annotated[int, Meta(ge=-65_536, le=65_536)]


class Setup(Struct, frozen=True, kw_only=True):
    """The choices made for a new game. `Match.new` checks whether they can be played."""

    game: str = next(iter(ENTRIES))
    players: tuple[Player, ...] = ()
    options: dict[str, Any] = {}
    open_hands: bool = False
    phones: bool = False
    hints: bool = True


class Settings(Struct, kw_only=True):
    format: int = FORMAT
    language: Literal["system", "en", "de"] = "system"
    theme: Literal["felt", "light", "contrast"] = "felt"
    card_back: Literal["midnight", "wine", "lattice", "sunrise"] = "midnight"
    discards: Literal["hover", "fanned", "top"] = "hover"
    speed: Literal["relaxed", "normal", "fast", "instant"] = "normal"
    large_text: bool = False
    large_print: bool = False
    table_talk: bool = True
    reduced_motion: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    muted: bool = False
    warn_before_discard: bool = False
    auto_pass: bool = False
    turns_in_full: bool = False
    """Whether a screen reader hears each move of the others."""
    window_size: tuple[Side, Side] | None = None
    window_position: tuple[Coordinate, Coordinate] | None = None
    maximised: bool = False
    full_screen: bool = False
    tutorial_offered: bool = False
    last_setup: Setup | None = None
    game: str = ""
    """The game chosen on the home screen."""
