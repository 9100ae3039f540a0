"""Hears each page's requests, and tells each what it may see."""

import hmac
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.match.record import Player, is_visible
from game.phones import door, keys, wire
from game.phones.helping import NOT_NOW
from game.phones.limits import Guesses
from game.phones.link import Link
from game.phones.party import Party
from game.phones.sights import Asking, Choosing, Notice, Presenter, Shown, Waiting
from game.phones.sitting import Sitting
from game.phones.visitor import Visitor
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.people import People

_WRONG_CODE = Phrase("That is not the code on the screen")
_OLD_CODE = Phrase("The table has a new code. Scan it again, or type it here")
_NOT_FREE = Phrase("That seat is not free")


class Ask(NamedTuple):
    """A phone wants to be somebody who has a phone, or cards, already."""

    visitor: Visitor
    player: Player


class Reception:
    def __init__(self, party: Party, people: People, presenter: Presenter) -> None:
        self.code = keys.new_code()
        self.sitting: Sitting | None = None
        self.doing = Phrase("Nobody is playing just now.")
        self.on_chairs: Sequence[Player] = ()
        """For the game that is being set up."""
        self._party, self._people, self._presenter = party, people, presenter
        self._guesses = Guesses()
        self._visitors: dict[Link, Visitor] = {}

    @property
    def present(self) -> list[Visitor]:
        return [each for each in self._visitors.values() if each.digests and not each.ended]

    @property
    def asks(self) -> list[Ask]:
        """The oldest first."""
        asking = [each for each in self.present if each.wish.asking_for]
        offered = self._choosing().people if asking else {}
        return [
            Ask(each, offered[each.wish.asking_for].player)
            for each in asking
            if each.wish.asking_for in offered
        ]

    def hear(self, links: Iterable[Link]) -> bool:
        """One request of each, so that none can hold a frame up. Returns whether there is news.

        What a page that has gone had still to say is late, and is dropped.
        """
        before = self._visitors
        self._visitors = {link: before.get(link) or Visitor(link) for link in links}
        news = any(link not in self._visitors for link in before)
        for link, visitor in self._visitors.items():
            if link.requests:
                news = visitor.owed_reply = True
                request = link.requests.popleft()
                try:
                    self.call_the_roll()
                    if not visitor.ended:
                        self._answer(visitor, request)
                except Refusal as refusal:
                    self.remark(visitor, refusal.reason)
        return news

    def remark(self, visitor: Visitor, words: Phrase) -> None:
        key = visitor.key
        person = self._party.person(key) if key and key in self._party.members else None
        visitor.remark = self._presenter.say(words, person)

    def call_the_roll(self) -> None:
        """Brings the pages and the seats into line with the party."""
        newest: dict[str, Visitor] = {}
        for visitor in self.present:
            key = self._party.key_for(visitor.digests)
            if visitor.key and not key:
                visitor.ended = "gone"
            if key != visitor.key:
                visitor.become(key)
            if key:
                # The newest wins, since a phone that slept leaves a page that still looks open.
                if older := newest.get(key):
                    if older.has_overtaken(visitor):
                        older, visitor = visitor, older
                    older.become(None)
                    older.ended = "replaced"
                newest[key] = visitor
        if self.sitting:
            self.sitting.settle()

    def tell(self, away: frozenset[int], everyone: bool) -> None:
        """Those who have asked come first."""
        for visitor in sorted(self._visitors.values(), key=lambda each: not each.owed_reply):
            if visitor.owed_reply or (everyone and visitor.digests):
                stage, shown = self._shown_to(visitor, away)
                at = self.sitting.at if self.sitting and stage == "playing" else 0
                page = self._presenter.show(shown)
                visitor.show(wire.Picture(stage, at, page, bool(visitor.key), visitor.wish))

    def _answer(self, visitor: Visitor, request: wire.Request) -> None:
        key, sitting = visitor.key, self.sitting
        seat = sitting.seating.seat_of(key) if sitting else None
        at_the_door = visitor.knows_code and not key
        match request:
            case wire.Hello():
                if not (key or visitor.knows_code):
                    self._greet(visitor, request)
            case wire.Sit() if at_the_door:
                self._sit(visitor, request)
            case wire.Watch() if at_the_door:
                visitor.wish = wire.Wish(watching=True)
            case wire.Leave() if key or at_the_door:
                visitor.become(None)
                visitor.knows_code = True
                if key:
                    self._party.remove(key)
            case wire.Take(wanted) if key and sitting:
                has_one = seat is not None or sitting.seating.own_seat(key) is not None
                if has_one or wanted not in sitting.seating.waiting:
                    raise Refusal(_NOT_FREE)
                sitting.seating.give(wanted, key)
            case wire.Play() | wire.Undo() | wire.Hint() | wire.Follow() | wire.Answer() if (
                sitting and seat is not None
            ):
                sitting.act(seat, request)
            case _:
                raise Refusal(NOT_NOW)

    def _greet(self, visitor: Visitor, hello: wire.Hello) -> None:
        visitor.digests = [keys.digest_of(each) for each in hello.secrets]
        visitor.was_member = hello.was_member
        visitor.page, visitor.attempt = hello.page, hello.attempt
        code = "".join(hello.code.split())
        if self._party.key_for(visitor.digests) or not code:
            return
        if not self._guesses.may_try(visitor.link.peer):
            raise Refusal(Phrase("Too many wrong codes. Try again in a minute"))
        if not hmac.compare_digest(code.encode(), self.code.encode()):
            self._guesses.note_wrong(visitor.link.peer)
            raise Refusal(_WRONG_CODE if hello.typed else _OLD_CODE)
        visitor.knows_code, visitor.wish = True, hello.wish

    def _sit(self, visitor: Visitor, wish: wire.Sit) -> None:
        choosing = self._choosing()
        offered = choosing.people.get(wish.person)
        if offered and not offered.is_free:
            visitor.wish = wire.Wish(asking_for=wish.person)
        elif not choosing.has_room or (wish.person and not offered):
            raise Refusal(_NOT_FREE)
        elif offered:
            self._party.join(offered.player, visitor.digests[0])
        else:
            typed = wish.name.strip()[: door.LONGEST_NAME]
            name = self._presenter.drawable(typed)
            if is_visible(typed) and not is_visible(name):
                raise Refusal(Phrase("The screen cannot draw these signs. Type a name in letters"))
            self._party.join(door.newcomer(name, wish.face, choosing), visitor.digests[0])
            if name != typed:
                words = Phrase(
                    "The screen cannot draw every sign of your name, so you are “{name}”",
                    name=name.strip(),
                )
                self.remark(visitor, words)

    def _choosing(self) -> Choosing:
        seating = self.sitting.seating if self.sitting else None
        return door.choosing(self._party, self._people, seating, self.on_chairs)

    def _shown_to(self, visitor: Visitor, away: frozenset[int]) -> tuple[wire.Stage, Shown]:
        key, wish = visitor.key, visitor.wish
        if visitor.ended:
            return visitor.ended, Notice(visitor.ended)
        if not (key or visitor.knows_code):
            return "code", Notice("forgotten" if visitor.was_member else "code")
        if self.sitting and (key or wish.watching):
            return "playing", self.sitting.sight(key, away)
        if key or wish.watching:
            has_chair = any(self._party.key_of(each) == key for each in self.on_chairs)
            person = self._party.person(key) if key else None
            return "waiting", Waiting(person, self.doing, has_chair)
        choosing = self._choosing()
        if offered := choosing.people.get(wish.asking_for):
            return "asking", Asking(offered.player, visitor.number_to_compare)
        return "who", choosing
