"""A host on loopback with no window, and phones that speak to it over real sockets."""

import json
import threading
from contextlib import contextmanager, suppress
from unittest.mock import patch

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.match.analysis import Hint, Line
from game.match.computer import Job
from game.match.match import Match
from game.match.record import Player
from game.match.referee import Referee
from game.phones import addresses, server
from game.phones.host import Host
from game.phones.limits import Limits
from game.phones.sights import Choosing, Sight
from game.rules.phrase import Phrase
from game.rules.places import hand_of

LOOPBACK = "127.0.0.1"
PATIENCE = 20
UNHURRIED = Limits(messages_a_second=10**6, bytes_a_second=10**9)
ADA, BEN, CLEO = (Player(name) for name in ("Ada", "Ben", "Cleo"))
ROBOT = Player("Robot", "beginner")


@contextmanager
def only_loopback():
    """Whoever chooses phones in the window listens on no real network."""
    own = [addresses.Address(LOOPBACK, "lo")]
    with patch.object(addresses, "candidates", lambda: own), patch.object(server, "PORTS", (0,)):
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

    def say(self, text):
        return str(text)

    def show(self, shown):
        if isinstance(shown, Choosing):
            people = {each.name: key for key, each in shown.people.items()}
            return {"people": people, "faces": shown.faces}
        if isinstance(shown, Sight):
            return {
                "seat": shown.seat,
                "hand": shown.table.get(hand_of(shown.seat), ()),
                "advised": [str(each) for each in shown.advised],
                "may_undo": shown.may_undo,
                "away": sorted(shown.away),
            }
        return {}


class Rig:
    def __init__(self, store, presenter=None, limits=UNHURRIED):
        self.store, self.computer, self.woken = store, Computer(), threading.Event()
        presenter = presenter or PlainPresenter()
        self.host = Host(LOOPBACK, presenter, store, self.computer, self.woken.set, limits)
        self.clients = []

    def until(self, condition):
        """Pumps only when woken, as the window does."""
        while True:
            self.woken.clear()
            self.host.pump()
            if condition():
                return
            assert self.woken.wait(PATIENCE), "the window was not woken"

    def connect(self, **options):
        self.clients.append(Client(self, **options))
        return self.clients[-1]

    def at_the_door(self):
        client = self.connect()
        client.ask("hello", code=self.host.code)
        return client

    def join(self, name):
        client = self.at_the_door()
        client.secret = client.ask("sit", person=client.page["people"][name])["secret"]
        return client

    def come_back(self, client):
        again = self.connect()
        again.secret = client.secret
        again.ask("hello", secrets=["an older one", client.secret])
        return again

    def table(self, players=(ADA, BEN), phones=("Ada", "Ben"), game="skipbo", **options):
        """Returns the phones, with the first seat to move."""
        matches = (Match.new(game, players, options, deal) for deal in range(99))
        self.match = next(each for each in matches if each.round.turn == 0)
        self.referee = Referee(self.match, self.computer.move)
        self.host.expect(self.match, "game")
        clients = [self.join(name) for name in phones]
        self.host.attach(self.referee, "game")
        self.referee.deal()
        return [each.look() for each in clients]

    def discard(self):
        """A Skip-Bo move that ends the turn."""
        return next(str(move) for move in self.referee.view.legal if ">d" in str(move))

    def close(self):
        self.host.close()
        for client in self.clients:
            client.socket.close()


class Client:
    def __init__(self, rig, **options):
        address = rig.host.short_address
        self.rig, self.received = rig, []
        options = {"origin": f"http://{address}", "proxy": None, "max_queue": None} | options
        self.socket = connect(f"ws://{address}/socket", **options).__enter__()

    @property
    def picture(self):
        return self.received[-1]

    @property
    def page(self):
        return self.picture["page"]

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def ask(self, type, **fields):
        self.send(type, **fields)
        self._read(lambda: any(link.requests for link in self.rig.host._server.links))
        return self.picture

    def look(self):
        """Reads all that was sent so far: a greeting changes nothing, but has a reply."""
        self.ask("hello")
        return self

    def play(self, *moves):
        return self.ask("play", at=self.look().picture["at"], moves=moves)

    def read_to_the_end(self):
        with suppress(ConnectionClosed):
            while True:
                self.received.append(json.loads(self.socket.recv(PATIENCE)))
        return self.received

    def _read(self, arrived):
        while not arrived():
            assert self.rig.woken.wait(PATIENCE), "the window was not woken"
            self.rig.woken.clear()
        self.rig.host.pump()
        self.read_reply()

    def read_reply(self):
        self.received.append(json.loads(self.socket.recv(PATIENCE)))
        while not self.picture.get("reply"):
            self.received.append(json.loads(self.socket.recv(PATIENCE)))
        return self.picture
