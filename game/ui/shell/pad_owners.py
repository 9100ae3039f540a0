"""Whose each controller is. One that is nobody's is shared by all who have none."""

from collections.abc import Sequence

from game.ui.platform.pads import Pad


class Owners:
    def __init__(self) -> None:
        self.plugged: dict[Pad, str] = {}
        """With the name of its person, or none."""
        self._lost: list[tuple[Pad, str]] = []

    def plug(self, pad: Pad) -> str:
        """One that comes back is its person's again. Returns whose it is."""
        known = next((each for each in self._lost if each[0].identity == pad.identity), None)
        if known:
            self._lost.remove(known)
        self.plugged[pad] = known[1] if known else ""
        return self.plugged[pad]

    def unplug(self, pad: Pad) -> str:
        """Returns whose it was."""
        if name := self.plugged.pop(pad, ""):
            self._lost.append((pad, name))
        return name

    def give(self, pad: Pad, name: str) -> None:
        """A person has only one."""
        self._lost = [each for each in self._lost if each[1] != name]
        self.plugged = {each: "" if own == name else own for each, own in self.plugged.items()}
        self.plugged[pad] = name

    def share_all(self) -> None:
        self.plugged, self._lost = dict.fromkeys(self.plugged, ""), []

    def pad_of(self, name: str) -> Pad | None:
        return next((pad for pad, owner in self.plugged.items() if name and owner == name), None)

    def may_move(self, pad: Pad, mover: str, people: Sequence[str]) -> bool:
        """A controller whose person is not at this table is shared."""
        owner = self.plugged.get(pad, "")
        return owner == mover if owner in people else not self.pad_of(mover)
