"""Hears each socket's requests, and tells each what it may see."""

import hmac
from collections.abc import Sequence
from typing import Literal

from game.phones import keys, wire
from game.phones.limits import Guesses
from game.phones.link import Link
from game.phones.roster import Phone, Roster
from game.phones.sights import Notice, Presenter, Shown, Waiting
from game.phones.sitting import Sitting
from game.phones.visitor import Visitor
from game.rules.errors import Refusal
from game.rules.phrase import Phrase

_WRONG_CODE = Phrase("That is not the code on the screen")
_OLD_CODE = Phrase("The table has a new code. Scan it again, or type it here")


class Reception:
    def __init__(self, roster: Roster, presenter: Presenter) -> None:
        self.code = keys.new_code()
        self.sitting: Sitting | None = None
        self._roster = roster
        self._presenter = presenter
        self._guesses = Guesses()
        self._visitors: dict[Link, Visitor] = {}

    @property
    def _present(self) -> list[Visitor]:
        return [each for each in self._visitors.values() if each.greeted and not each.ended]

    def hear(self, links: Sequence[Link]) -> bool:
        """One request of each, so that none can hold a frame up. Returns whether there is news.

        What a closed socket had still to say is late, and is dropped.
        """
        news = any(link not in links for link in self._visitors)
        self._visitors = {link: self._visitors.get(link) or Visitor(link) for link in links}
        for link, visitor in self._visitors.items():
            request = link.requests.popleft() if link.requests else None
            if request and not visitor.ended:
                news = visitor.greeted = visitor.owed_reply = True
                try:
                    self._answer(visitor, request)
                except Refusal as refusal:
                    visitor.refusal = self._presenter.say(refusal.reason)
        return news

    def refuse(self, seat: int, refusal: Refusal) -> None:
        for visitor in self._present:
            if visitor.phone and visitor.phone.seat == seat:
                visitor.refusal = self._presenter.say(refusal.reason)

    def call_the_roll(self) -> None:
        """Brings the sockets and the roster into line."""
        for visitor in self._present:
            if visitor.phone and visitor.phone not in self._roster.phones:
                self._send_away(visitor, "gone")
            elif not visitor.phone and (phone := self._roster.holding(visitor.digests)):
                self._seat(visitor, phone)
        here = [each.phone for each in self._present]
        for phone in self._roster.phones:
            phone.away = phone not in here

    def tell(self, away: frozenset[int], everyone: bool) -> None:
        """Those who have asked, or everyone."""
        for visitor in self._present:
            if everyone or visitor.owed_reply:
                visitor.show(self._picture_for(visitor, away))

    def _answer(self, visitor: Visitor, request: wire.Request) -> None:
        phone = visitor.phone if visitor.phone in self._roster.phones else None
        match request:
            case wire.Hello():
                if not visitor.phone:
                    self._greet(visitor, request)
            case wire.Sit() if visitor.knows_code and not visitor.phone:
                secret = keys.new_secret()
                visitor.hold(self._roster.sit(request, keys.digest_of(secret)))
                visitor.secret = secret
            case wire.Leave() if phone and not self.sitting:
                self._roster.phones.remove(phone)
                visitor.hold(None)
                visitor.knows_code, visitor.digests = True, []
            case wire.Play() | wire.Undo() | wire.Hint() if phone and self.sitting:
                assert phone.seat is not None
                self.sitting.act(phone.seat, request)
            case _:
                raise Refusal(Phrase("That is not possible just now"))

    def _greet(self, visitor: Visitor, hello: wire.Hello) -> None:
        visitor.digests = [keys.digest_of(each) for each in hello.secrets]
        if phone := self._roster.holding(visitor.digests):
            self._seat(visitor, phone)
        elif code := "".join(hello.code.split()):
            if not self._guesses.may_try(visitor.link.peer):
                raise Refusal(Phrase("Too many wrong codes. Try again in a minute"))
            if not hmac.compare_digest(code.encode(), self.code.encode()):
                self._guesses.note_wrong(visitor.link.peer)
                raise Refusal(_WRONG_CODE if hello.typed else _OLD_CODE)
            visitor.knows_code = True

    def _seat(self, visitor: Visitor, phone: Phone) -> None:
        """The newest socket wins, since a phone that slept leaves one that still looks open."""
        for other in self._present:
            if other.phone is phone:
                self._send_away(other, "replaced")
        visitor.hold(phone)

    def _send_away(self, visitor: Visitor, why: Literal["gone", "replaced"]) -> None:
        visitor.end(self._picture(why, Notice(why)))

    def _picture_for(self, visitor: Visitor, away: frozenset[int]) -> wire.Picture:
        phone, sitting = visitor.phone, self.sitting
        if phone and sitting:
            assert phone.seat is not None
            return self._picture("playing", sitting.sight(phone.seat, away), sitting.at)
        if phone:
            return self._picture("waiting", Waiting(phone.player))
        if visitor.knows_code:
            return self._picture("who", self._roster.choosing())
        return self._picture("code", Notice("code"))

    def _picture(self, stage: wire.Stage, shown: Shown, at: int = 0) -> wire.Picture:
        return wire.Picture(stage, at, self._presenter.show(shown))
