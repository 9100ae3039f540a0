"""What the family of `family_life.py` remembers having played and earned, and the check of it."""

from collections import Counter, defaultdict
from itertools import product
from typing import NamedTuple

from game.match.facts import facts_of
from game.match.record import GUEST
from game.progress.earned import (
    badge_owners,
    journey_with_stars,
    statistics_with_runs,
    winnings_kept,
)
from game.progress.parts import parts_of
from game.rules import GAMES
from game.storage.store import Store
from tests.fixtures.clock import Ticking


class Played(NamedTuple):
    mark: tuple
    """What tells it from other rounds in the figures."""
    people: tuple[str, ...]
    guest: bool


def mark_of(deal, index, facts):
    return deal, index, facts.moves, facts.left, facts.laid, facts.winners


def finished_in(match):
    """By the moves of the game up to each."""
    found, moves = {}, ()
    people = tuple(each.profile for each in match.first_players if not each.level)
    guest = GUEST in people or any(not each.level and not each.profile for each in match.players)
    for index, each in enumerate(match.rounds):
        moves += (" ".join(str(step.move) for step in each.steps),)
        if each.outcome:
            mark = mark_of(match.deal, index, facts_of(match, each))
            found[match.deal, moves] = Played(
                mark, tuple(id for id in people if id != GUEST), guest
            )
    return found


class Memory:
    def __init__(self, home):
        self.played, self.saved = {}, {}
        self.deleted = set()
        self.earned = defaultdict(dict)
        self._joined = {}
        self._onlooker = self.onlooker(home)
        self._seen = None

    def onlooker(self, home):
        """It sees only the disk, and mends nothing there."""
        store = Store(home, Ticking())
        store.disk.writer.do = lambda subject, job: None
        store.games.catalogue._keep = lambda: None
        return store

    def kin(self, id):
        """All with whom they were ever merged. Copying a folder back can undo a merge."""
        return self._joined.get(id, frozenset([id]))

    def join(self, one, other):
        both = self.kin(one) | self.kin(other)
        self._joined |= dict.fromkeys(both, both)

    def was_deleted(self, id):
        return bool(self.kin(id) & self.deleted)

    def check(self):
        store = self._onlooker
        store.refresh()
        results = self.check_rounds(store, self.saved)
        seen = [each.facts for each in results], store.people.revision, store.earned.notes.revision
        if seen != self._seen:
            self._seen = seen
            self.check_earned(store, results)

    def check_rounds(self, store, wanted):
        results, who = store.all_results(), store.people.who
        there = Counter(
            mark_of(game.deal, index, facts)
            for game in results
            for index, facts in enumerate(game.facts)
            if facts.finished and not facts.repeated
        )
        kept = [e for e in wanted.values() if e.guest or not all(map(self.was_deleted, e.people))]
        assert not (lost := Counter(each.mark for each in kept) - there), f"lost: {lost}"
        extra = there - Counter(each.mark for each in self.played.values())
        assert not extra, f"counted twice: {extra}"
        owners = defaultdict(list)
        for part in parts_of(results, who):
            if part.facts.finished:
                owners[mark_of(part.summary.deal, part.round, part.facts)].append(part.person)
        for each in kept:
            found = owners[each.mark]
            allowed = frozenset().union(*map(self.kin, each.people))
            assert set(found) <= allowed, f"somebody else's: {each}"
            for id in (id for id in each.people if not self.was_deleted(id)):
                assert who_is(store, id) in self.kin(id), f"{id} is nobody"
                assert found.count(who_is(store, id)) == there[each.mark], f"not theirs: {each}"
        return results

    def note_earned(self, store):
        for person, feats in earned_in(store, store.results()).items():
            for feat, amount in feats.items():
                self.earned[person][feat] = max(amount, self.earned[person].get(feat, 0))

    def check_earned(self, store, results):
        now = earned_in(store, results)
        for person, feats in self.earned.items():
            # A merge that is undone gives back to each what was theirs, with the games.
            theirs = [now[who_is(store, id)] for id in self.kin(person)]
            # A run is shown only beside games of its kind.
            due = (
                f for f in feats if f[0] != "run" or len(theirs) == 1 or all(f in t for t in theirs)
            )
            gone = [f for f in due if max(each.get(f, 0) for each in theirs) < feats[f]]
            assert self.was_deleted(person) or not gone, f"{person} has lost {gone}"


def who_is(store, id):
    person = store.people.get(id)
    return person and person.id


def earned_in(store, results):
    """As the screens show it."""
    found, who = defaultdict(dict), store.people.who
    for badge, owners in badge_owners(store, results, who).items():
        for person, held in owners.items():
            found[person]["badge", badge] = held.metal
    for person in store.people.all():
        winnings = winnings_kept(store, results, person.id)
        found[person.id] |= {("stamps",): winnings.stamps} | dict.fromkeys(winnings.from_places, 1)
    for (person, game), figures in statistics_with_runs(store, results, who).items():
        for row in (each for each in figures.rows if each.best_streak):
            found[person]["run", game, row.level, row.assisted] = row.best_streak
    for person, game in product([each.id for each in store.people.all()], GAMES):
        journey = journey_with_stars(store, results, person, game)
        for level_number, tally in journey.tallies.items():
            found[person] |= {
                ("star", game, level_number, n): 1 for n, lit in enumerate(tally.stars) if lit
            }
    return found
