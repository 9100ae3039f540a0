"""A host on loopback with no window, and phones that speak to it over real sockets."""

import json
import secrets
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from unittest.mock import patch

from game.match.analysis import Hint, Line
from game.match.computer import Job
from game.match.match import Match
from game.match.record import Player
from game.match.referee import Referee
from game.phones import addresses, host, server
from game.phones.limits import Limits
from game.phones.sights import Asking, Choosing, Notice, Sight, Waiting
from game.rules.phrase import Phrase
from game.rules.places import hand_of

LOOPBACK = "127.0.0.1"
PATIENCE = 20
UNHURRIED = Limits(
    messages_a_second=10**6,
    calls_a_second=10**6,
    connections_a_second=10**6,
    bytes_a_second=10**9,
    request_seconds=10**6,
    hold_seconds=10**6,
    silence_seconds=10**6,
)
ADA, BEN, CLEO = (Player(name) for name in ("Ada", "Ben", "Cleo"))
ROBOT = Player("Robot", "beginner")


@contextmanager
def only_loopback():
    """Whoever chooses phones in the window listens on no real network."""
    own = [addresses.Address(LOOPBACK, "lo")]
    with (
        patch.object(addresses, "candidates", lambda: own),
        patch.object(server, "PORTS", (0,)),
        patch.object(host, "LIMITS", UNHURRIED),
    ):
        yield


def done(value, failure=""):
    job = Job()
    job.value, job.failure, job.done = value, failure, True
    return job


class Computer:
    def move(self, view, level, seed):
        return done(view.legal[0])

    def hint(self, view, names):
        return done(Hint(Phrase("Hint"), (Line(view.legal[:1], 0.5, Phrase("Hint")),)))


class PlainPresenter:
    def files(self):
        return {"/": b"<p>page", "/page.js": b"// script"}

    def say(self, text, person=None):
        return str(text)

    def drawable(self, name):
        return name

    def show(self, shown):
        match shown:
            case Choosing(people, taken_faces):
                keys = {each.player.name: key for key, each in people.items()}
                free = [each.player.name for each in people.values() if each.is_free]
                return {"people": keys, "free": free, "taken": sorted(taken_faces)}
            case Notice(kind):
                return {"kind": kind}
            case Asking(player, number):
                return {"name": player.name, "number": number}
            case Waiting(person):
                return {"name": person and person.name}
            case Sight(own_turn=turn):
                shown_hands = (p for p, cards in shown.table.items() if set(cards) != {None})
                return {
                    "name": shown.person and shown.person.name,
                    "seat": shown.seat,
                    "hand": shown.table.get(hand_of(shown.seat), ()),
                    "open": [place.seat for place in shown_hands if place.kind == "hand"],
                    "advised": list(map(str, turn.hint.advised)) if turn and turn.hint else [],
                    "may_undo": shown.may_undo,
                    "away": sorted(shown.away),
                    "free_seats": shown.free_seats,
                }


class Rig:
    def __init__(self, store, presenter=None, ip=LOOPBACK):
        self.store, self.computer, self.woken = store, Computer(), threading.Event()
        presenter = presenter or PlainPresenter()
        self.host = host.Host(ip, presenter, store, self.computer, self.woken.set)
        self.clients = []

    def until(self, condition):
        """Pumps only when woken, as the window does."""
        while True:
            self.woken.clear()
            self.host.pump()
            if condition():
                return
            assert self.woken.wait(PATIENCE), "the window was not woken"

    def connect(self, secret=None):
        self.clients.append(Client(self.host, self.woken, secret))
        return self.clients[-1]

    def at_the_door(self, secret=None):
        client = self.connect(secret)
        client.hello(code=self.host.code)
        return client

    def join(self, name):
        client = self.at_the_door()
        client.sit(name)
        return client

    def come_back(self, client):
        return self.connect(client.secret).look()

    def deal(self, match, game_id="game", inviting=False):
        self.match, self.referee = match, Referee(match, self.computer.move)
        self.host.attach(self.referee, game_id, inviting)
        self.referee.resume() if match.round.steps else self.referee.deal()

    def table(self, players=(ADA, BEN), phones=("Ada", "Ben"), game="skipbo", **options):
        """Returns the phones, with the first seat to move."""
        self.host.set_up([each for each in players if not each.level])
        clients = [self.join(name) for name in phones]
        matches = (Match.new(game, players, options, deal) for deal in range(99))
        self.deal(next(each for each in matches if each.round.turn == 0))
        return [each.look() for each in clients]

    def discard(self):
        """A Skip-Bo move that ends the turn."""
        return next(str(move) for move in self.referee.view.legal if ">d" in str(move))

    def close(self):
        self.host.close()
        self.store.close()
        for client in self.clients:
            client.connection.close()


class Client:
    """One open page. It fetches a picture only when it is told to."""

    def __init__(self, phones, woken, secret=None):
        self.host, self.woken, self.address = phones, woken, phones.short_address
        self.secret, self.link = secret or secrets.token_hex(32), secrets.token_hex(32)
        self.connection = HTTPConnection(self.address, timeout=PATIENCE)
        self.received, self.seen, self.pump = [], 0, phones.pump

    @property
    def picture(self):
        return self.received[-1]

    @property
    def page(self):
        return self.picture["page"]

    @property
    def stage(self):
        return self.look().picture["stage"]

    def post(self, body):
        self.connection.request("POST", "/call", body, {"Origin": f"http://{self.address}"})

    def send(self, type=None, **fields):
        """Without a type, it waits for the next picture."""
        request = type and {"type": type, **fields}
        self.post(json.dumps({"link": self.link, "seen": self.seen, "request": request}))

    def read(self):
        """The picture, with any remark in it; or else the status."""
        with self.connection.getresponse() as response:
            body = response.read()
        if response.status != 200:
            return response.status
        message = json.loads(body)
        self.seen = message.pop("number")
        self.received.append(message.pop("picture") | message)
        return self.picture

    def wait_until_heard(self):
        links = lambda: self.host._server.site.links.values()  # noqa: E731
        while not any(link.requests for link in links()):
            assert self.woken.wait(PATIENCE), "the window was not woken"
            self.woken.clear()

    def ask(self, type, **fields):
        self.send(type, **fields)
        self.wait_until_heard()
        self.pump()
        return self.read()

    def hello(self, **fields):
        return self.ask("hello", **{"secrets": [self.secret]} | fields)

    def look(self):
        """A greeting changes nothing, but has a reply."""
        self.hello()
        return self

    def sit(self, name):
        return self.ask("sit", person=self.look().page["people"][name])

    def act(self, type, **fields):
        return self.ask(type, at=self.look().picture["at"], **fields)

    def play(self, *moves):
        return self.act("play", moves=moves)

    def close(self):
        """As a browser does: the call that waits for a picture is cut."""
        self.seen = 10**9
        self.send()
        site = self.host._server.site
        while not site.links[self.link]._calls:
            self.woken.wait(0.001)
        self.connection.close()
        while self.link in site.links:
            self.woken.wait(0.001)
        self.pump()
