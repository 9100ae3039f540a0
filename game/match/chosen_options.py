"""The options that players have asked for at set-up, and what a table makes of them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from game.match.documents import convert
from game.rules.errors import Refusal
from game.rules.options import Declared
from game.rules.protocol import MAX_SEATS, AnyRules


class ChosenOptions:
    """A choice is never changed to fit a table, so it holds again when the table allows it."""

    def __init__(self, rules: AnyRules, earlier: Mapping[str, Any], seats: int) -> None:
        """`earlier` are the options of a game at `seats` seats. Unusable ones are left out."""
        self.declared = rules.options
        self._chosen: dict[str, Any] = {}
        offered = self.granted(seats)
        for name in self.declared.keys() & earlier.keys():
            with suppress(Refusal):
                value = getattr(convert({name: earlier[name]}, rules.options_type), name)
                # What was offered anyway is no choice, and follows the number of seats.
                if value not in (offered[name], ()):
                    self._chosen[name] = value

    def granted(self, seats: int) -> dict[str, Any]:
        """The nearest options that this many seats can play."""
        options: dict[str, Any] = {}
        for name, each in self.declared.items():
            choice, allowed = self._wanted(each, seats), each.option.allowed(seats, options)
            values = tuple(_nearest(value, allowed) for value in _by_seat(choice)[:seats])
            options[name] = values[0] if len(set(values)) == 1 else values
        return options

    def allowed(self, name: str, seats: int) -> Sequence[int]:
        return self.declared[name].option.allowed(seats, self.granted(seats))

    def open_choices(self, seats: int) -> list[Declared]:
        """The options that make a difference at this table."""
        granted = self.granted(seats)
        return [
            each
            for each in self.declared.values()
            if len(each.option.allowed(seats, granted)) > 1
            and not (each.option.replaced_by and granted[each.option.replaced_by])
        ]

    @property
    def length(self) -> Declared:
        """The option that makes a game short, medium or long."""
        return next(each for each in self.declared.values() if each.option.lengths)

    def unusual(self, seats: int) -> list[Declared]:
        """The choices that are not what is offered first, and that set-up does not show."""
        granted = self.granted(seats)
        return [
            each
            for each in self.open_choices(seats)
            if not each.option.up_front
            and granted[each.name] not in (_offered(each, seats), *each.option.lengths)
        ]

    def up_front(self, seats: int) -> list[Declared]:
        """What set-up shows beside the table. A rule's further degrees need no row."""
        shown = [each for each in self.open_choices(seats) if each.option.up_front]
        degrees = {degree.switch for each in shown for degree in each.option.degrees}
        return [each for each in shown if each.option.degrees or each.name not in degrees]

    def degree(self, name: str, seats: int) -> int:
        """The strictest of the option's degrees that is turned on."""
        granted, degrees = self.granted(seats), self.declared[name].option.degrees
        return max(n for n, each in enumerate(degrees) if not each.switch or granted[each.switch])

    def choose_degree(self, name: str, degree: int) -> None:
        for n, each in enumerate(self.declared[name].option.degrees):
            if each.switch:
                self.choose(each.switch, n <= degree)

    def by_seat(self, name: str, seats: int) -> tuple[Any, ...]:
        return _by_seat(self.granted(seats)[name])[:seats]

    def choose(self, name: str, value: object) -> None:
        self._chosen[name] = value

    def step(self, name: str, seats: int, by: int, only_seat: int | None = None) -> None:
        """One more or less than is granted now, for every seat or for one."""
        each, allowed = self.declared[name], self.allowed(name, seats)
        steps = [value for value in each.option.steps if value in allowed] or allowed
        granted = self.granted(seats)[name]
        if only_seat is None and not isinstance(granted, tuple):
            wanted = (granted or 0) + by
            while steps[0] < wanted < steps[-1] and wanted not in steps:
                wanted += by
            turned_off = each.default is None and wanted < steps[0]
            self._chosen[name] = None if turned_off else _nearest(wanted, steps)
            return
        per_seat = list(_by_seat(self._wanted(each, seats)))
        for seat in range(seats) if only_seat is None else [only_seat]:
            per_seat[seat] = _nearest(_by_seat(granted)[seat] + by, steps)
        self._chosen[name] = tuple(per_seat)

    def move_seat(self, seat: int, to: int) -> None:
        """What was chosen for one seat goes with it, and the seats between close up."""
        for name, choice in self._chosen.items():
            if isinstance(choice, tuple):
                values = list(_by_seat(choice))
                values.insert(to, values.pop(seat))
                self._chosen[name] = tuple(values)

    def _wanted(self, each: Declared, seats: int) -> Any:
        return self._chosen.get(each.name, _offered(each, seats))


def _offered(each: Declared, seats: int) -> Any:
    return each.option.first(seats) if each.option.first else each.default


def _by_seat(value: Any) -> tuple[Any, ...]:
    """A value for every seat that there can be."""
    values = value if isinstance(value, tuple) else (value,)
    return (values + values[-1:] * MAX_SEATS)[:MAX_SEATS]


def _nearest(value: int | None, allowed: Sequence[int]) -> int | None:
    if value is None or value in allowed:
        return value
    return allowed[-1] if value > allowed[-1] else allowed[0]
