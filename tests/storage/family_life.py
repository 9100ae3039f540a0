"""A family's folder through random years: `python -m tests.storage.family_life STEPS SEED`.

Two running copies play, undo, reseat, rename, merge and delete. Meanwhile the folder is backed up,
copied back, played on elsewhere, given conflict copies, filled and made read-only, and a copy is
killed at any write. After every step, `Memory.check` looks at what is on the disk.
"""

import errno
import os
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from game.match.levels import LADDER
from game.match.match import Match
from game.match.record import GUEST, Player
from game.match.referee import Referee
from game.rules.errors import Refusal
from game.storage.backup import save_everything
from game.storage.records import export_match
from game.storage.restore import bring_in
from game.storage.store import Store
from tests.fixtures.clock import START
from tests.fixtures.folders import started
from tests.fixtures.games import eager_move
from tests.storage.failing_disk import FailingDisk, Killed
from tests.storage.family_memory import Memory, finished_in

STEPS_IN_A_FOLDER = 250
NAMES = ("Ada", "Ben", "Zoë", "Player 1")
CONFLICTS = ("{} (conflicted copy).json", "{}.sync-conflict-1.json", "{}.JSON", "my\xa0{}.json")
WEIGHTS = {
    "play": 36,
    "leave": 6,
    "undo": 4,
    "hint": 1,
    "reseat": 2,
    "look": 4,
    "add_person": 2,
    "rename": 2,
    "merge": 0.6,
    "delete_person": 0.5,
    "delete_game": 2,
    "quit": 2,
    "copy_folder": 3,
    "copy_back": 3,
    "conflict_copy": 3,
    "export_back": 1,
    "back_up": 1,
    "restore": 1,
    "play_elsewhere": 1.5,
    "change_disk": 5,
}


@dataclass
class Running:
    store: Store
    id: str = ""
    match: Match | None = None
    unsaved: dict = field(default_factory=dict)
    """Finished rounds that may be only in its memory."""


class Life:
    def __init__(self, folder, seed, disk):
        self.dice, self.disk, self.folder = Random(seed), disk, folder
        self.home = folder / "home"
        self.minutes = self.deals = 0
        self.copies_of_folder, self.backups = [], []
        self.memory = Memory(self.home)
        self.running = [self.start(self.home), self.start(self.home)]

    def clock(self):
        self.minutes += 1
        return START + timedelta(minutes=self.minutes)

    def start(self, home, behind=0):
        return Running(started(home, lambda: self.clock() - timedelta(minutes=behind)))

    def is_saved(self, copy):
        return not copy.store.failure

    def step(self):
        (name,) = self.dice.choices(list(WEIGHTS), list(WEIGHTS.values()))
        copy = self.running[number := self.dice.randrange(2)]
        if self.dice.random() < 0.05:
            self.disk.writes_to_live = self.dice.randrange(8)
        try:
            getattr(self, name)(copy)
            self.note_saved(copy)
        except Killed:
            name = "killed"
            self.bury(copy)
        self.disk.writes_to_live = None
        if name in ("killed", "quit"):
            self.running[number] = self.start(self.home)
        with self.disk.in_order():
            self.memory.check()
        return name

    def bury(self, copy):
        """The system frees a dead process's locks."""
        claims = copy.store.games._claims
        for key in list(claims._held):
            claims.release(key)

    def note_saved(self, copy):
        if self.is_saved(copy):
            self.memory.saved |= copy.unsaved
            copy.unsaved = {}

    def someone(self, copy):
        return self.dice.choice(copy.store.people.all() or [None])

    # In a running copy

    def sit_down(self, copy):
        store, dice = copy.store, self.dice
        if (waiting := store.unfinished()) and dice.random() < 0.6:
            with suppress(Refusal):  # it is open in the other copy
                id = dice.choice(waiting).id
                copy.id, copy.match = id, store.resume(id)
            return
        while len(store.people.all()) < 2:
            self.add_person(copy)
        one, other = (each.player() for each in dice.sample(store.people.all(), 2))
        rival = dice.choice([other, Player("Eve", profile=GUEST), *[Player("Pip", LADDER[0])] * 3])
        self.deals += 1
        options = {"rounds": dice.choice([1, 1, 2, 3])}
        game, more = dice.choice([("skipbo", {"stock": 5}), ("stopgo", {"must_lay": True})])
        copy.id, copy.match = (
            store.games.new_id(),
            Match.new(game, [one, rival], options | more, self.deals),
        )
        copy.match.round.rated = (0,)

    def save(self, copy):
        finished = finished_in(copy.match)
        self.memory.played |= finished
        copy.unsaved |= finished
        copy.store.save(copy.id, copy.match)
        self.note_saved(copy)

    def play(self, copy, most=150):
        if not copy.match:
            self.sit_down(copy)
        if not (match := copy.match):
            return
        if match.round.outcome and not match.over:
            match.next_round()
        for _ in range(self.dice.choice([1, 8, most])):
            if not match.round.outcome:
                match.round.play(eager_move(match.round, self.dice))
        self.save(copy)
        if match.over:
            self.leave(copy)
        elif match.round.outcome:
            self.look(copy)

    def leave(self, copy):
        if copy.match:
            copy.match = None
            copy.store.release(copy.id)
        self.look(copy)

    def in_a_round(self, copy):
        return copy.match and copy.match.round.steps and not copy.match.round.outcome

    def undo(self, copy):
        if self.in_a_round(copy):
            for _ in range(self.dice.randint(1, min(4, len(copy.match.round.steps)))):
                copy.match.round.undo()
            self.save(copy)

    def hint(self, copy):
        if self.in_a_round(copy):
            Referee(copy.match, None).note_hint()
            self.save(copy)

    def reseat(self, copy):
        if self.in_a_round(copy):
            players, seat = list(copy.match.players), self.dice.randrange(2)
            players[seat] = replace(players[seat], level=None if players[seat].level else "casual")
            Referee(copy.match, None).reseat(players)
            self.save(copy)

    def look(self, copy):
        """As the window does after a round, and when it is switched to."""
        copy.store.refresh()
        copy.store.catch_up()
        if copy.store.home == self.home:
            self.memory.check_rounds(copy.store, self.memory.saved | copy.unsaved)
            if self.is_saved(copy):
                self.memory.note_earned(copy.store)

    def add_person(self, copy):
        copy.store.people.create(self.dice.choice(NAMES))

    def rename(self, copy):
        if person := self.someone(copy):
            copy.store.people.change(person.id, self.dice.choice(NAMES))

    def merge(self, copy):
        one, other = self.someone(copy), self.someone(copy)
        if one != other and not copy.match:
            self.memory.join(one.id, other.id)
            copy.store.people.merge(one.id, into=other.id)

    def delete_person(self, copy):
        if (person := self.someone(copy)) and not copy.match:
            self.memory.deleted.add(person.id)
            copy.store.delete_person(person.id)

    def delete_game(self, copy):
        if not copy.match and (games := copy.store.unfinished() + copy.store.history()):
            copy.store.delete(self.dice.choice(games).id)

    def quit(self, copy):
        """With something unsaved it saves elsewhere, as the question offers."""
        copy.store.close()
        if not self.is_saved(copy):
            copy.store.disk.writer.retry = lambda: None  # only the other place has room
            with self.disk.in_order():
                self.back_up(copy)

    def back_up(self, copy):
        path = self.folder / f"{self.clock():%j-%H%M}.zip"
        with suppress(Refusal):  # the disk is full
            save_everything(copy.store, path)
            self.backups.append((path, self.memory.saved | copy.unsaved))

    def restore(self, copy):
        if self.backups:
            path, rounds = self.dice.choice(self.backups)
            with suppress(Refusal):
                bring_in(copy.store, path)
                self.memory.saved |= rounds

    # From outside

    def files(self, home):
        paths = sorted(home.rglob("*.json*"), key=str)
        return [(at.relative_to(home), at.read_bytes(), at.stat().st_mtime_ns) for at in paths]

    def put(self, home, name, data, time):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data)
        os.utime(home / name, ns=(time, time))

    def copy_folder(self, copy):
        self.copies_of_folder.append(self.files(self.home))

    def older_files(self):
        return self.dice.choice(self.copies_of_folder or [[]])

    def copy_back(self, copy):
        for file in self.older_files():
            self.put(self.home, *file)

    def conflict_copy(self, copy):
        for name, data, time in self.older_files():
            if self.dice.random() < 0.2:
                is_game = name.parts[0] in ("saves", "history", "withdrawn")
                pattern = self.dice.choice(CONFLICTS if is_game else CONFLICTS[:2])
                self.put(self.home, name.with_name(pattern.format(name.stem[:90])), data, time)

    def export_back(self, copy):
        if games := copy.store.unfinished() + copy.store.history():
            folder = self.home / self.dice.choice(["history", "saves"])
            with suppress(Refusal):
                path = export_match(copy.store.games.load(self.dice.choice(games).id), folder)
                os.utime(path, (self.clock().timestamp(),) * 2)

    def play_elsewhere(self, copy):
        """On a laptop with an older copy of the folder and a slow clock, and then joined."""
        with self.disk.in_order():
            laptop, saved = self.folder / "laptop", dict(self.memory.saved)
            for file in self.older_files():
                self.put(laptop, *file)
            there = self.start(laptop, behind=self.dice.randrange(200))
            for _ in range(3):
                self.play(there)
            there.store.close()
            self.memory.saved, rounds = saved, self.memory.saved
            if self.dice.random() < 0.5:
                for file in self.files(laptop):
                    self.put(self.home, *file)
                self.memory.saved = rounds
            else:
                there.unsaved = {key: each for key, each in rounds.items() if key not in saved}
                self.back_up(there)
                self.backups[-1] = self.backups[-1][0], there.unsaved
            shutil.rmtree(laptop)

    def change_disk(self, copy):
        self.disk.trouble = self.dice.choice([None, None, None, errno.ENOSPC, errno.EROFS])


def live(steps, seed, kind=Life, begin=0):
    """Returns how often each thing happened."""
    done = Counter()
    for first in range(begin, steps, STEPS_IN_A_FOLDER):
        with (
            tempfile.TemporaryDirectory() as folder,
            FailingDisk().installed() as disk,
            patch.object(os, "urandom", Random(f"{seed}/{first}/ids").randbytes),
        ):
            life = kind(Path(folder), f"{seed}/{first}", disk)
            for step in range(first, min(first + STEPS_IN_A_FOLDER, steps)):
                try:
                    done[life.step()] += 1
                except Exception as error:
                    error.add_note(f"at step {step} of seed {seed}")
                    raise
            done["finished rounds"] += len(life.memory.saved)
            done["things earned"] += sum(map(len, life.memory.earned.values()))
            for copy in life.running:
                life.bury(copy)
    return done


if __name__ == "__main__":
    print(dict(live(int(sys.argv[1]), sys.argv[2]).most_common()))
