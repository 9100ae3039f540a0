"""Whoever joins by phone appears on a chair, and gets up again if they leave."""

from game.match.record import GUEST, Player
from game.rules.phrase import Phrase
from game.rules.protocol import MAX_SEATS, MIN_SEATS
from game.ui.kit.wording import AT_THE_SCREEN, AWAY, ON_A_PHONE
from game.ui.parts.last_table import is_unnamed
from game.ui.screens.setup import Needs
from game.ui.screens.setup.chairs import Chairs


class Arrivals:
    def __init__(self, app: Needs, chairs: Chairs) -> None:
        self._app, self._chairs = app, chairs
        self._before: dict[str, Player | None] = {}
        """Who was on the chair that each of them was given."""
        self._met: set[str] = set()

    @property
    def _people(self) -> dict[int, Player]:
        seated = zip(sorted(self._chairs.sitting), self._chairs.players, strict=True)
        return {chair: player for chair, player in seated if not player.level}

    @property
    def _chair_of(self) -> dict[str, int]:
        host = self._app.phones
        return {host.party.key_of(p): chair for chair, p in self._people.items()} if host else {}

    def update(self) -> bool:
        """Returns whether the chairs have changed."""
        host, sitting = self._app.phones, dict(self._chairs.sitting)
        if not host:
            return False
        for key in [each for each in self._before if each not in host.party.members]:
            self._get_up(key)
        self._met &= host.party.members.keys()
        for key in host.arrivals:
            if key not in self._met:
                self._met.add(key)
                self._sit_down(key, host.party.person(key))
            elif key not in self._chair_of:
                host.leave_standing(key)
        host.set_up([each for each in self._people.values() if not is_unnamed(each.name)])
        return sitting != self._chairs.sitting

    def notes(self) -> dict[int, Phrase]:
        """Where each person's hand will be."""
        if not (host := self._app.phones):
            return {}
        where = dict.fromkeys(host.party.members, AWAY) | dict.fromkeys(host.here, ON_A_PHONE)
        return {chair: where.get(key, AT_THE_SCREEN) for key, chair in self._chair_of.items()}

    def _free_chair(self) -> int | None:
        """One that only holds a place, as "Player 2" does, or else an empty one."""
        assert self._app.phones
        taken = {self._chair_of.get(key) for key in self._app.phones.party.members}
        held = [c for c, each in self._people.items() if is_unnamed(each.name) and c not in taken]
        empty = [chair for chair in range(MAX_SEATS) if chair not in self._chairs.sitting]
        return next(iter(held + empty), None)

    def _sit_down(self, key: str, player: Player) -> None:
        if key not in self._chair_of and (chair := self._free_chair()) is not None:
            self._before[key] = self._chairs.sitting.get(chair)
            self._chairs.sit(chair, player)
        elif key in self._chair_of and player.profile == GUEST:
            # A guest's phone goes by their name, so "Guest 2" must not move up to "Guest".
            self._chairs.sitting[self._chair_of[key]] = player
        self._app.sounds.play("turn")

    def _get_up(self, key: str) -> None:
        chair, before = self._chair_of.get(key), self._before.pop(key)
        if chair is not None and before:
            self._chairs.sit(chair, before)
        elif chair is not None and self._chairs.seats > MIN_SEATS:
            self._chairs.empty(chair)
