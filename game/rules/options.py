"""How a game declares its options. The checks, the set-up form and the arena's flags follow.

A game's options are a Struct. Each field gives a name, a type and the default that a missing option
has, and is annotated with an `Option` for the rest.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, fields

from game.rules.errors import Refusal
from game.rules.phrase import Phrase

MAX_ROUNDS = 99

Allowed = Callable[[int, Mapping[str, Any]], Sequence[int]]
"""Given the number of seats and the options declared earlier, the values in rising order."""


def always(values: Sequence[int]) -> Allowed:
    return lambda seats, earlier: values


class Degree(NamedTuple):
    """One step of a rule that can be made stricter and stricter."""

    words: Phrase
    help: Phrase
    switch: str | None = None
    """What it turns on, beyond the steps before it."""


class Option(Struct, frozen=True, eq=False):
    label: Phrase
    help: Phrase
    allowed: Allowed = always((False, True))
    refusal: Callable[[int, Sequence[int]], Phrase] | None = None
    """Given the seats and the allowed values, why another is refused. A plain switch needs none."""
    first: Callable[[int], Any] | None = None
    """What set-up offers that many seats first, if not the default."""
    presets: Sequence[int] = ()
    """Offered side by side."""
    steps: Sequence[int] = ()
    """Offered one after another, with plus and minus."""
    lengths: Sequence[int] = ()
    """Its values in a short, a medium and a long game. One option of each game has them."""
    up_front: bool = False
    """Whether set-up shows it beside the table. The others wait behind a button."""
    degrees: Sequence[Degree] = ()
    """Set-up offers these side by side, in place of the switches that they name."""
    words: Callable[[Any], Phrase | str] = str
    per_seat: bool = False
    """Whether it may be a list, with a value for each seat."""
    ends_match: bool = False
    """Whether it says how long a match is, and nothing about a round."""
    replaced_by: str | None = None
    """An option that, when it is set, leaves this one without effect."""
    basic: bool = True
    """Whether a record spells it out even at its default."""


class Declared(NamedTuple):
    name: str
    default: Any
    option: Option

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


def target_option(label: Phrase, help: Phrase, **offered: Any) -> Option:
    return Option(
        label,
        help,
        always(range(1, sys.maxsize)),
        lambda seats, allowed: Phrase("“target” must be at least 1"),
        ends_match=True,
        replaced_by="rounds",
        **offered,
    )


def house_rule(label: Phrase, help: Phrase) -> Option:
    return Option(label, help, basic=False)


ROUNDS = Option(
    Phrase("Fixed number of rounds"),
    Phrase("The game ends after that many rounds, and the highest score wins"),
    always(range(1, MAX_ROUNDS + 1)),
    lambda seats, allowed: Phrase("“rounds” must be from 1 to {most}", most=MAX_ROUNDS),
    steps=range(1, MAX_ROUNDS + 1),
    words=lambda n: Phrase("{n} round", "{n} rounds", n=n) if n else Phrase("Off"),
    ends_match=True,
    basic=False,
)


def declared(options_type: type[Any]) -> dict[str, Declared]:
    return {
        field.name: Declared(field.name, field.default, field.type.__metadata__[0])
        for field in fields(options_type)
    }


def check(declarations: Mapping[str, Declared], options: Any, seats: int) -> None:
    """Raise a Refusal if these options cannot be played by that many seats."""
    chosen = asdict(options)
    for name, _, option in declarations.values():
        values = chosen[name] if isinstance(chosen[name], tuple) else (chosen[name],) * seats
        if len(values) != seats:
            raise Refusal(
                Phrase("“{name}” needs one size for each of {seats} seats", name=name, seats=seats)
            )
        allowed = option.allowed(seats, chosen)
        if option.refusal and not all(value is None or value in allowed for value in values):
            raise Refusal(option.refusal(seats, allowed))


def written(declarations: Mapping[str, Declared], options: Any) -> dict[str, Any]:
    """As a record holds them: the basic ones, and the others if they are in use."""
    return {
        name: value
        for name, value in asdict(options).items()
        if declarations[name].option.basic or value != declarations[name].default
    }
