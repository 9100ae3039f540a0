"""What the window knows of one open socket."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from game.phones import wire
from game.phones.link import Link
from game.phones.roster import Phone


@dataclass(eq=False, repr=False)
class Visitor:
    link: Link
    greeted: bool = False
    knows_code: bool = False
    digests: list[str] = field(default_factory=list)
    """Of the secrets that it has shown. One may fit a game that is continued later."""
    phone: Phone | None = None
    ended: bool = False
    """It has been told goodbye, and is neither heard nor told any more."""
    owed_reply: bool = False
    refusal: str = ""
    secret: str = ""
    """Until it is sent."""
    _shown: bytes = b""

    def hold(self, phone: Phone | None) -> None:
        self.phone, self.link.seated = phone, phone is not None

    def show(self, picture: wire.Picture) -> None:
        """Sends nothing if there is nothing new."""
        plain = wire.encode(picture)
        if self.owed_reply or self.refusal:
            told = replace(picture, reply=self.owed_reply, refusal=self.refusal, secret=self.secret)
            self.link.send(wire.encode(told))
        elif plain != self._shown:
            self.link.send(plain)
        self._shown, self.owed_reply, self.refusal, self.secret = plain, False, "", ""

    def end(self, goodbye: wire.Picture) -> None:
        self.show(goodbye)
        self.link.hang_up()
        self.hold(None)
        self.ended = True
