"""What the server refuses, and that the game goes on. All on loopback, against its own server."""

import logging
import socket
import threading
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from game.match import record
from game.phones import server
from game.phones.keys import digest_of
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
    assert "remark" not in phone.play(rig.discard())


def test_it_listens_on_the_one_address_and_stops_with_the_game(rig):
    listening = rig.host._server._socket
    assert listening.getsockname()[0] == LOOPBACK
    rig.table()
    with bare_socket(rig) as silent:
        assert fetch(rig, "/")[0] == 200
        rig.host.close()
        assert not all_that_comes(silent)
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
    assert policy["connect-src"] == f"http://{rig.host.short_address}/call"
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
        assert fetch(rig, "/call", "POST", Origin=origin)[0] == 403
    assert fetch(rig, "/call", "POST")[0] == 403
    assert fetch(rig, "/call", Origin=f"http://{own}")[0] == 405


def test_a_secret_is_long_and_is_neither_kept_nor_sent_on(rig, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    ada, ben = rig.table()
    assert_play_goes_on(rig, rig.come_back(ada))
    rig.store.save("game", rig.match)
    files = list(rig.store.home.rglob("*.json"))
    assert "phones.json" in [path.name for path in files]
    exported = record.encode(rig.match.to_record()).decode()
    written = [*map(Path.read_text, files), exported, caplog.text, *capfd.readouterr()]
    shown = repr([rig.host.url, rig.host.party.members, ada.received, ben.look().received])
    for private in ada.secret, ada.link:
        assert not any(private[:12] in text for text in (*written, shown))
    assert digest_of(ada.secret) not in exported + repr(ben.received)
    assert rig.connect(digest_of(ada.secret)).stage == "code"
    (weak := rig.connect()).send("hello", secrets=["guessable"])
    assert weak.read() == 400


def test_a_taken_seat_cannot_be_had_with_the_code(rig):
    ada, _ = rig.table()
    stranger = rig.at_the_door()
    assert stranger.sit("Ada")["stage"] == "asking"
    assert stranger.play(rig.discard())["remark"]
    rig.host.to_another_phone(1)
    assert ada.ask("take", seat=1)["remark"]
    assert ada.page["seat"] == 0


MALFORMED = [
    "{",
    "[]",
    "[" * 3000,
    '{"at":' + "[" * 1500 + "]" * 1500 + ',"type":"undo"}',
    '{"type":"deal"}',
    '{"type":"hello","secrets":[]}',
    '{"type":"sit","name":"\\ud800"}',
    '{"type":"sit","name":"\xff"}',
    '{"type":"play","at":1,"moves":[]}',
    '{"type":"play","at":1,"moves":["h1>b1"],"seat":0}',
    '{"type":"undo","at":1e999}',
    '{"type":"leave"' + " " * 4096 + "}",
]


def test_a_malformed_message_is_refused_and_changes_nothing(rig, capfd):
    ada, ben = rig.table()
    for message in MALFORMED:
        ben.post(f'{{"link":"{ben.link}","request":{message}}}'.encode("latin-1"))
        assert ben.read() in (400, 413)
    assert ben.look().page["seat"] == 1
    assert_play_goes_on(rig, ada)
    assert capfd.readouterr() == ("", "")


def test_a_call_on_a_link_that_never_greeted_is_gone(rig):
    for request in None, "leave":
        (phone := rig.connect()).send(request)
        assert phone.read() == 410


def test_a_malformed_request_is_refused_without_a_word_in_the_terminal(rig, capfd):
    ada, _ = rig.table()
    host = f"Host: {rig.host.short_address}\r\n"
    call = f"POST /call HTTP/1.1\r\n{host}Origin: http://{rig.host.short_address}\r\n"
    for request in (
        "\x16\x03\x01 not HTTP\r\n\r\n",
        f"GET /{'a' * 9000} HTTP/1.1\r\n{host}\r\n",
        f"GET / HTTP/1.1\r\n{host * 2}\r\n",
        f"POST / HTTP/1.1\r\n{host}Content-Length: 999999\r\n\r\n",
        f"{call}Content-Length: 999999\r\n\r\n",
        f"{call}Transfer-Encoding: chunked\r\n\r\n",
        f"{call}Content-Encoding: gzip\r\nContent-Length: 2\r\n\r\n{{}}",
    ):
        with bare_socket(rig) as connection:
            connection.sendall(request.encode())
            assert all_that_comes(connection)[8:10] in (b"", b" 4")
    assert_play_goes_on(rig, ada)
    assert capfd.readouterr() == ("", "")


def test_the_allowance_refills_at_the_stated_rate():
    now = 0
    allowance = Allowance(Limits().messages_a_second, Limits().messages_at_once, lambda: now)
    now = 1000
    assert all(allowance.spend() for _ in range(60))
    now += 1
    assert [allowance.spend() for _ in range(21)] == [True] * 20 + [False]


def test_too_many_requests_end_only_their_own_link(rigs):
    rig = rigs(limits=UNHURRIED._replace(messages_at_once=8, messages_a_second=0))
    ada, _ = rig.table()
    hasty = rig.connect()
    for _ in range(8):
        hasty.look()
    for status in 429, 410:
        hasty.send("leave")
        assert hasty.read() == status
    assert_play_goes_on(rig, ada)


def from_elsewhere(rig):
    return HTTPConnection(rig.host.short_address, timeout=PATIENCE, source_address=("127.0.0.9", 0))


def test_an_address_that_calls_too_often_is_refused_and_no_other(rigs):
    rig = rigs(limits=UNHURRIED._replace(calls_at_once=20, calls_a_second=0))
    ada, _ = rig.table()
    statuses = []
    with closing(from_elsewhere(rig)) as connection:
        for _ in range(21):
            connection.request("GET", "/")
            with connection.getresponse() as response:
                statuses.append(response.status)
                response.read()
    assert statuses == [200] * 20 + [429]
    assert_play_goes_on(rig, ada)


def test_an_address_that_connects_too_often_is_cut_and_no_other(rigs):
    rig = rigs(limits=UNHURRIED._replace(connections_at_once=5, connections_a_second=0))
    _, ben = rig.table()
    with ExitStack() as stack:
        opened = [stack.enter_context(closing(from_elsewhere(rig))) for _ in range(6)]
        for connection in opened[:5]:
            connection.request("GET", "/")
            assert connection.getresponse().status == 200
        opened[5].connect()
        assert not all_that_comes(opened[5].sock)
    assert rig.come_back(ben).stage == "playing"


def test_too_many_bytes_end_a_connection(rigs):
    rig = rigs(limits=UNHURRIED._replace(bytes_at_once=4000, bytes_a_second=0))
    ada, _ = rig.table()
    with bare_socket(rig) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nX: " + b"a" * 4000)
        assert not all_that_comes(connection)
    assert_play_goes_on(rig, ada)


def test_a_visitors_chatter_redraws_nothing(rig):
    rig.table()
    visitor = rig.at_the_door()
    visitor.send("hello", secrets=[visitor.secret])
    visitor.wait_until_heard()
    assert not rig.host.pump()
    assert visitor.read()["stage"] == "who"


def test_too_many_connections_or_pages_push_out_no_phone_and_keep_none_out(rigs):
    rig = rigs(limits=UNHURRIED._replace(connections=6, links=4))
    ada, ben = rig.table()
    with ExitStack() as stack:
        idle = [stack.enter_context(bare_socket(rig)) for _ in range(12)]
        assert not any(map(all_that_comes, idle[:8]))
        for _ in range(9):
            rig.at_the_door()
        assert len(rig.host._server.site.links) == 4
        assert rig.come_back(ben).stage == "playing"
        assert_play_goes_on(rig, ada)


def test_a_request_that_is_never_finished_is_dropped(rigs):
    with bare_socket(rigs(limits=Limits(request_seconds=0.01))) as connection:
        connection.sendall(b"GET / HT")
        assert not all_that_comes(connection)


class Wordy(PlainPresenter):
    """Its file is more than the system's buffers take."""

    def files(self):
        return {"/": bytes(2**25)}


def test_a_phone_that_stops_reading_is_cut_off_and_holds_nobody_up(rigs):
    rig = rigs(presenter=Wordy())
    ada, _ = rig.table()
    connections = rig.host._server._connections
    connections.limits = UNHURRIED._replace(request_seconds=0.2)
    with bare_socket(rig) as deaf:
        deaf.sendall(f"GET / HTTP/1.1\r\nHost: {rig.host.short_address}\r\n\r\n".encode())
        deaf.recv(1)
        assert_play_goes_on(rig, ada)
        while len(connections.open) > 2:
            rig.woken.wait(0.01)
        assert len(all_that_comes(deaf)) < 2**25


def test_a_waiting_call_gets_the_next_picture_or_else_nothing(rigs):
    rig = rigs(limits=UNHURRIED._replace(hold_seconds=0.01))
    ada, ben = rig.table()
    ben.send()
    assert ben.read() == 204
    ada.play(rig.discard())
    ben.send()
    assert ben.read()["at"] == ada.picture["at"]


def test_a_phone_that_falls_silent_is_away(rigs):
    rig = rigs(limits=UNHURRIED._replace(silence_seconds=0.01))
    rig.connect().look()
    rig.until(lambda: not rig.host._server.site.links)
