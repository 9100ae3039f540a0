"""What the server refuses, and that the game goes on. All on loopback, against its own server."""

import json
import logging
import socket
import threading
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.match import record
from game.phones import server
from game.phones.limits import Allowance, Limits
from game.rules.errors import Refusal
from tests.phones.rig import LOOPBACK, PATIENCE, UNHURRIED, PlainPresenter


def port_of(rig):
    return int(rig.host.short_address.split(":")[1])


def fetch(rig, path, method="GET", **headers):
    connection = HTTPConnection(LOOPBACK, port_of(rig), timeout=PATIENCE)
    connection.request(method, path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def bare_socket(rig):
    return socket.create_connection((LOOPBACK, port_of(rig)), PATIENCE)


def all_that_comes(connection):
    data = b""
    with suppress(ConnectionResetError):
        while more := connection.recv(1 << 16):
            data += more
    return data


def assert_play_goes_on(rig, phone):
    assert "refusal" not in phone.play(rig.discard())


def test_it_listens_on_the_one_address_and_stops_with_the_game(rig):
    listening = rig.host._server._socket
    assert listening.getsockname()[0] == LOOPBACK
    ada, _ = rig.table()
    with bare_socket(rig) as silent:
        assert fetch(rig, "/")[0] == 200
        rig.host.close()
        assert not all_that_comes(silent)
    ada.read_to_the_end()
    assert listening.fileno() == -1
    assert "phones" not in [thread.name for thread in threading.enumerate()]


def test_a_taken_port_is_passed_over_and_no_port_is_a_refusal(rigs, monkeypatch):
    taken = port_of(rigs())
    monkeypatch.setattr(server, "PORTS", (taken, 0))
    assert port_of(rigs()) != taken
    monkeypatch.setattr(server, "PORTS", (taken,))
    with pytest.raises(Refusal, match=r"cannot join at 127\.0\.0\.1"):
        rigs()


def test_only_the_listed_files_are_served_and_under_a_policy(rig):
    status, headers, body = fetch(rig, "/?code=1")
    assert (status, body, headers["Content-Type"]) == (200, b"<p>page", "text/html; charset=utf-8")
    policy = dict(each.split(" ", 1) for each in headers["Content-Security-Policy"].split("; "))
    assert (policy["default-src"], policy["frame-ancestors"]) == ("'none'", "'none'")
    assert policy["script-src"] == "'self'"
    assert policy["connect-src"] == f"ws://{rig.host.short_address}/socket"
    assert fetch(rig, "/page.js")[1]["Content-Type"].startswith("text/javascript")
    for path in "/../pyproject.toml", "/%2e%2e/LICENSE", "//page.js", "/page.js/", "/phones.json":
        assert fetch(rig, path)[0] == 404
    assert fetch(rig, "/", "DELETE")[0] == 405


def test_a_foreign_host_or_origin_is_refused(rig):
    own = rig.host.short_address
    for host in f"other.invalid:{port_of(rig)}", LOOPBACK, "":
        assert fetch(rig, "/", Host=host)[0] == 403
    for origin in "http://other.invalid", f"http://{own}.invalid", f"http://{LOOPBACK}", "null":
        assert fetch(rig, "/", Origin=origin)[0] == 403
        with pytest.raises(InvalidStatus, match="403"):
            rig.connect(origin=origin)
    with pytest.raises(InvalidStatus, match="403"):
        rig.connect(origin=None)


def test_a_secret_is_long_and_goes_once_to_its_own_phone_alone(rig, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    caplog.handler.addFilter(lambda entry: entry.name != "websockets.client")
    ada, ben = rig.table()
    assert_play_goes_on(rig, rig.come_back(ada))
    rig.store.save("game", rig.match)
    files = list(rig.store.home.rglob("*.json"))
    assert "phones.json" in [path.name for path in files]
    exported = record.encode(rig.match.to_record()).decode()
    written = [*map(Path.read_text, files), exported, caplog.text, *capfd.readouterr()]
    shown = repr([rig.host.url, rig.host.phones, ben.look().received])
    assert len(ada.secret) == 43 and ada.secret != ben.secret
    assert not any(ada.secret[:12] in text for text in (*written, shown))
    assert "hello" not in caplog.text  # the library would log parts of each message
    assert json.dumps(ada.read_to_the_end()).count(ada.secret) == 1
    digest = rig.host.phones[0].digest
    assert digest not in exported
    assert rig.connect().ask("hello", secrets=[digest])["stage"] == "code"


def test_a_taken_seat_cannot_be_had_with_the_code_nor_left_from_the_phone(rig):
    ada, ben = rig.table()
    assert rig.at_the_door().ask("sit", person="seat 0")["refusal"]
    assert ben.ask("leave")["refusal"]
    rig.host.open_seat(1)
    assert ada.ask("sit", person="seat 1")["refusal"]
    assert ada.page["seat"] == 0


MALFORMED = [
    "",
    "{",
    "[]",
    "[" * 4000,
    '{"at":' + "[" * 2000 + "]" * 2000 + ',"type":"undo"}',
    b'{"type":"hello"}',
    '{"type":"deal"}',
    '{"type":"hello","code":"\\ud800"}',
    '{"type":"play","at":1,"moves":[]}',
    '{"type":"play","at":1,"moves":["h1>b1"],"seat":0}',
    '{"type":"undo","at":1e999}',
    '{"type":"hello"' + " " * 4096 + "}",
]


def test_a_malformed_message_ends_only_its_own_socket(rig, capfd):
    ada, ben = rig.table()
    for message in MALFORMED:
        ben.socket.send(message)
        ben.read_to_the_end()
        ben = rig.come_back(ben)
    assert_play_goes_on(rig, ada)
    assert capfd.readouterr() == ("", "")


def test_a_malformed_request_is_refused_without_a_word_in_the_terminal(rig, capfd):
    ada, _ = rig.table()
    host = f"Host: {rig.host.short_address}\r\n"
    for request in (
        "\x16\x03\x01 not HTTP\r\n\r\n",
        f"GET /{'a' * 9000} HTTP/1.1\r\n{host}\r\n",
        f"GET / HTTP/1.1\r\n{host * 2}\r\n",
        f"POST / HTTP/1.1\r\n{host}Content-Length: 999999\r\n\r\n",
        f"GET /socket HTTP/1.1\r\n{host}Origin: http://{rig.host.short_address}\r\n\r\n",
    ):
        with bare_socket(rig) as connection:
            connection.sendall(request.encode())
            assert all_that_comes(connection)[:10] in (b"", b"HTTP/1.1 4")
    assert_play_goes_on(rig, ada)
    assert capfd.readouterr() == ("", "")


def test_the_allowance_refills_at_the_stated_rate():
    now = 0
    allowance = Allowance(Limits().messages_a_second, Limits().messages_at_once, lambda: now)
    now = 1000
    assert all(allowance.spend() for _ in range(60))
    now += 1
    assert [allowance.spend() for _ in range(21)] == [True] * 20 + [False]


def test_too_many_messages_end_only_their_own_socket(rigs):
    rig = rigs(limits=Limits(messages_at_once=8, messages_a_second=0))
    ada, _ = rig.table()
    hasty = rig.connect()
    for _ in range(8):
        hasty.ask("hello")
    hasty.send("hello")
    assert len(hasty.read_to_the_end()) == 8
    assert_play_goes_on(rig, ada)


def test_too_many_bytes_end_a_socket_even_if_they_are_only_pings(rigs):
    rig = rigs(limits=Limits(bytes_at_once=2000, bytes_a_second=0))
    ada, ben = rig.table()
    with suppress(ConnectionClosed):
        for count in range(20):
            ben.socket.ping(f"{count:120}")
    ben.read_to_the_end()
    assert_play_goes_on(rig, ada)


def test_a_visitors_chatter_redraws_nothing(rig):
    rig.table()
    visitor = rig.at_the_door()
    visitor.send("hello")
    while not any(link.requests for link in rig.host._server.links):
        rig.woken.wait(0.01)
    assert not rig.host.pump()
    assert visitor.read_reply()["stage"] == "who"


def test_too_many_connections_push_out_no_phone_and_keep_none_out(rigs):
    rig = rigs(limits=UNHURRIED._replace(connections=6, request_seconds=10 * PATIENCE))
    ada, ben = rig.table()
    with ExitStack() as stack:
        idle = [stack.enter_context(bare_socket(rig)) for _ in range(12)]
        assert not any(map(all_that_comes, idle[:8]))
        assert rig.come_back(ben).picture["stage"] == "playing"
        assert_play_goes_on(rig, ada)


def test_a_request_that_is_never_finished_is_dropped(rigs):
    with bare_socket(rigs(limits=Limits(request_seconds=0.01))) as connection:
        connection.sendall(b"GET / HT")
        assert not all_that_comes(connection)


class Wordy(PlainPresenter):
    """Fills the system's buffers for the second seat."""

    count = 0

    def show(self, shown):
        page = super().show(shown)
        if page.get("seat") == 1 and self.count:
            self.count += 1
            return f"{self.count:200000}"
        return page


def test_a_phone_that_stops_reading_is_cut_off_and_holds_nobody_up(rigs):
    presenter = Wordy()
    rig = rigs(presenter=presenter, limits=UNHURRIED._replace(unread_messages=4, ping_seconds=999))
    ada, ben = rig.table()
    ben.socket.close()
    deaf = rig.connect(max_queue=1)
    deaf.ask("hello", secrets=[ben.secret])
    presenter.count = 1
    while not ada.look().page["away"]:
        assert presenter.count < 500
        rig.host.refresh()
    assert_play_goes_on(rig, ada)
    deaf.read_to_the_end()


def test_a_phone_that_answers_no_ping_is_dropped(rigs, monkeypatch):
    monkeypatch.setattr("game.phones.link._GOODBYE_SECONDS", 0.01)
    rig = rigs(limits=Limits(ping_seconds=0.01))
    with bare_socket(rig) as asleep:
        own = rig.host.short_address
        asleep.sendall(
            f"GET /socket HTTP/1.1\r\nHost: {own}\r\nOrigin: http://{own}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert all_that_comes(asleep).startswith(b"HTTP/1.1 101")
    rig.until(lambda: not rig.host._server.links)
