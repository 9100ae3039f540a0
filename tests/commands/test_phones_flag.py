"""`twelves [FILE] --phones [ADDRESS]`. Only loopback is ever listened on."""

import re
import threading

import pytest

from game.__main__ import main
from game.commands import play
from game.match import record
from game.match.match import Match
from game.phones import addresses, server
from tests.phones.rig import ADA, BEN, LOOPBACK


@pytest.fixture(autouse=True)
def no_network(tmp_path, monkeypatch):
    monkeypatch.setenv("TWELVES_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(server, "PORTS", (0,))
    monkeypatch.setattr(addresses, "candidates", lambda: [addresses.Address(LOOPBACK, "lo")])


def listening():
    return "phones" in [thread.name for thread in threading.enumerate()]


@pytest.mark.parametrize("with_file", [False, True])
def test_it_prints_one_line_and_stops_with_the_window(tmp_path, monkeypatch, capsys, with_file):
    def look(shown):
        shown.frame()
        shown.close = lambda: None  # the other tests still need pygame's display
        assert listening() and shown.app.phones_address == LOOPBACK
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?code=\d{6}\n", capsys.readouterr().out)
        return 0

    file = tmp_path / "game.json"
    file.write_bytes(record.encode(Match.new("stopgo", [ADA, BEN], {}).to_record()))
    monkeypatch.setattr(play, "run_guarded", look)
    assert main([*[str(file)] * with_file, "--phones", LOOPBACK]) == 0
    assert not listening()
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (
            ["--phones", "game.json"],
            "'game.json' is not an address of this computer, which has 127",
        ),
        (["--phones"], "This computer is on no network"),
    ],
)
def test_without_an_address_to_listen_on_no_window_opens(monkeypatch, capsys, words, cause):
    monkeypatch.setattr(play, "open_window", lambda *_: pytest.fail("a window opened"))
    assert main(words) == 2
    out, err = capsys.readouterr()
    assert not out and err.startswith(f"twelves: {cause}") and err.count("\n") == 1
