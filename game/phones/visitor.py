"""What the window knows of one open page."""

from dataclasses import dataclass, field
from typing import Literal

from game.phones import wire
from game.phones.link import Link


@dataclass(eq=False, repr=False)
class Visitor:
    link: Link
    digests: list[str] = field(default_factory=list)
    """Of the secrets that it has shown."""
    page: str = ""
    attempt: int = 0
    knows_code: bool = False
    was_member: bool = False
    key: str | None = None
    """Its person, while it is of the party."""
    wish: wire.Wish = field(default_factory=wire.Wish)
    ended: Literal["gone", "replaced"] | None = None
    """It has been told goodbye, and is no longer heard."""
    owed_reply: bool = False
    remark: str = ""
    _shown: bytes = b""
    _number: int = 0

    @property
    def number_to_compare(self) -> int:
        return 10 + int(self.digests[0], 16) % 90

    def has_overtaken(self, other: "Visitor") -> bool:
        return self.page == other.page and self.attempt > other.attempt

    def become(self, key: str | None) -> None:
        self.key, self.wish, self.link.of_the_party = key, wire.Wish(), key is not None

    def show(self, picture: wire.Picture) -> None:
        """Sends nothing if there is nothing new."""
        plain = wire.encode(picture)
        is_new = plain != self._shown or bool(self.remark)
        self._number += is_new
        message = wire.numbered(self._number, plain, self.remark)
        if is_new:
            self.link.show(self._number, message)
        if self.owed_reply:
            self.link.reply(message)
        self._shown, self.owed_reply, self.remark = plain, False, ""
