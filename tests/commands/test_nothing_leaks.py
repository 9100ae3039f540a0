"""All that reaches the thinking process is the same, whatever the hidden cards are."""

import sys
import time

import pytest
from msgspec.structs import replace

from game.commands import computer_client, computer_process
from game.match import rematch
from game.match.referee import Referee
from game.match.round import Round
from tests.ui.robot import new_match

EAVESDROPPER = """
import json, os, sys
with open(sys.argv[1], "ab", buffering=0) as heard:
    heard.write(repr((sys.argv[2:], sorted(os.environ.items()))).encode())
    for line in sys.stdin.buffer:
        heard.write(line)
        print(json.dumps(json.loads(line)["view"]["legal"][-1]), end="\\n\\n", flush=True)
"""


def twins(game):
    """Two rounds that the computer, which begins, cannot tell apart."""
    match = new_match(game, ("expert", None), deal=8)
    deck = list(match.round.deck)
    # The person's first card in Stop & go +, and the bottom of their stock in Skip-Bo.
    assert deck[1] != deck[-1]
    other = [deck[0], deck[-1], *deck[2:-10], *reversed(deck[-10:-1]), deck[1]]
    pair = rematch.with_deck(match, 1, deck), rematch.with_deck(match, 1, other)
    pair[1].deal += 1
    assert pair[0].round.state != pair[1].round.state
    return pair


def overheard(match, path, monkeypatch):
    monkeypatch.setattr(computer_process, "COMMAND", [sys.executable, "-c", EAVESDROPPER, path])
    client = computer_client.ComputerClient()
    referee = Referee(match, client.move)
    referee.deal()
    while referee.computer_is_due:
        referee.let_computer_move()
        time.sleep(0.005)
    client.close()
    assert match.round.steps
    return path.read_bytes()


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
@pytest.mark.parametrize("leaky", [False, True], ids=["as shipped", "with a planted leak"])
def test_the_process_hears_nothing_of_a_hidden_card(tmp_path, monkeypatch, game, leaky):
    if leaky:
        honest = Round.view
        monkeypatch.setattr(
            Round, "view", lambda self: replace(honest(self), hand=(self.state.draw[-1],))
        )
    first, second = (
        overheard(match, tmp_path / f"{number}", monkeypatch)
        for number, match in enumerate(twins(game))
    )
    assert (first == second) != leaky
