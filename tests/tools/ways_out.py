"""Whether any way out of a bad round pays: `python -m tests.tools.ways_out [PLAYERS]`.

A simulated person plays real cards through the referee and the store, until so many rounds have
been rated. Their n-th rated round has the same deal under every policy. It fails if any policy
leaves any of them with a higher rating than playing every round out.
"""

import argparse
import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import replace

from ai.registry import make_bot
from game.match.levels import LADDER
from game.match.match import Match
from game.match.record import Player
from game.match.referee import Referee
from game.progress.rated_round import rated_seats
from game.progress.standing import standing_of
from tests.fixtures.folders import started

GAME, STOCK, ROUNDS = "skipbo", 8, 16
HELPER = LADDER[4]
"""Plays on after a hint, an undo or a change of seats, so that help really helps."""
WAYS = ("hint", "undo", "stand-in", "delete", "leave, then finish", "leave, then delete")
POLICIES = (*WAYS, "any of them")


class Career:
    def __init__(self, home, number):
        self.store, self.number, self.dice = started(home), number, Random(number)
        self.person = self.store.people.create("Ada")
        self.store.people.change_aids(self.person.id, rated=True)
        self.level = LADDER[number % 4]
        self.behind = number // 4 % 3
        """By how many cards it must trail before it looks for a way out."""

    @property
    def figures(self):
        return standing_of(self.store, self.store.all_results()).people[0].games[GAME]

    def sit_down(self, id, match):
        met, rated = partial(self.store.met_before, id), partial(rated_seats, self.store, id)
        return Referee(match, None, met_before=met, rated_seats=rated)

    def deal(self, number):
        rival = Player("Rival", LADDER[Random(number).randrange(4)])
        match = Match.new(GAME, [self.person.player(), rival], {"stock": STOCK}, number)
        referee = self.sit_down(id := self.store.games.new_id(), match)
        referee.deal()
        self.store.save(id, match)
        return id, referee

    def play(self, id, match, level=None, until_behind=False):
        """Returns whether it is over."""
        current = match.round
        while not current.outcome:
            own, other = current.to_go(current.state)
            in_trouble = current.turn == 0 and other < STOCK and own - other > self.behind
            if until_behind and in_trouble:
                break
            playing = match.players[1].level if current.turn else level or self.level
            current.play(make_bot(GAME, playing, len(current.steps)).choose(current.view()))
        self.store.save(id, match)
        if current.outcome:
            self.store.release(id)
        return bool(current.outcome)

    def take(self, way, id, referee):
        match = referee.match
        if way == "hint":
            referee.note_hint()
        elif way == "undo" and referee.may_take_back():
            while referee.may_take_back() and not match.round.practice:
                referee.undo()
        elif way == "stand-in":
            referee.reseat([replace(match.players[0], level=HELPER), match.players[1]])
        if way in ("hint", "undo", "stand-in"):
            self.play(id, match, HELPER if referee.aids else None)
            return
        self.store.release(id)
        if way != "delete":  # meanwhile it tries for a better round
            other, table = self.deal(self.dice.randrange(10**8, 10**9))
            self.play(other, table.match)
        if way == "leave, then finish":
            self.sit_down(id, match := self.store.resume(id)).resume()
            self.play(id, match)
        else:
            self.store.delete(id)

    def run(self, policy, rounds):
        dealt = 0
        while self.figures.rated_rounds < rounds:
            id, referee = self.deal(1000 * self.number + (dealt := dealt + 1))
            if not self.play(id, referee.match, until_behind=bool(policy)):
                self.take(policy if policy in WAYS else self.dice.choice(WAYS), id, referee)
        return self.figures.rating


def rating_after(policy, number, rounds=ROUNDS):
    with tempfile.TemporaryDirectory() as home:
        career = Career(Path(home), number)
        rating = career.run(policy, rounds)
        career.store.close()
        return rating


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="?", type=int, default=48)
    people = range(1, parser.parse_args().players + 1)
    honest, most = {number: rating_after(None, number) for number in people}, 0
    print("| When behind | Mean gain | 95% interval | Greatest gain |\n|---|---|---|---|")
    for policy in POLICIES:
        gains = [rating_after(policy, number) - honest[number] for number in people]
        margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
        print(
            f"| {policy} | {statistics.mean(gains):.0f} | ± {margin:.0f} | {max(gains)} |",
            flush=True,
        )
        most = max(most, *gains)
    sys.exit(most > 0)


if __name__ == "__main__":
    main()
