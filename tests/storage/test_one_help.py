"""The four switches of release 1.1 become one choice of help."""

import json
import shutil
from pathlib import Path

import pytest

from game.progress.upkeep import Upkeep
from game.storage import profile_files

HOME = Path(__file__).parents[1] / "fixtures" / "home-1.1"
ADA, BEN = "20935bb30867bfbd", "19a0a35ac4dd6a4b"


def profile(**aids):
    return json.dumps({"format": 1, "name": "Ada", "face": "fox", "aids": aids}).encode()


@pytest.mark.parametrize(
    ("aids", "nearest"),
    [
        ({"hints": True}, "ask"),
        ({"hints": False, "tutor": "perhaps"}, "ask"),
        ({"warn_before_discard": True}, "watch"),
        ({"warn_before_discard": True, "rated": True}, "ask"),
        ({"tutor": True, "hints": False}, "watch"),
        ({"helped": True, "tutor": True, "warn_before_discard": True}, "lead"),
        ({"helped": True, "help": "ask"}, "ask"),
    ],
)
def test_a_profile_gets_the_nearest_and_is_not_called_damaged(aids, nearest):
    entry, bad = profile_files.decode(profile(head_start=3, **aids))
    assert not bad and (entry.aids.help, entry.aids.head_start) == (nearest, 3)
    assert profile_files.decode(profile_files.encode(entry)) == (entry, [])


def settled(launch):
    store = launch()
    Upkeep(store)(store.all_results())
    return store


@pytest.mark.parametrize(
    ("aid", "then"), [("warn_before_discard", ("ask", True)), ("tutor", ("watch", False))]
)
def test_a_warning_does_not_cost_a_rating_and_a_tutor_does_not_go_for_one(store, launch, aid, then):
    shutil.copytree(HOME, store.home, dirs_exist_ok=True)
    (store.home / "people" / f"{ADA}.json").write_bytes(profile(**{aid: True}))
    launch().people.change(ADA, face="cat")  # written again before the games are read
    settled(launch)
    aids = launch().people.get(ADA).aids
    assert (aids.help, aids.rated) == then


def test_a_merge_keeps_the_help_and_the_wait_of_whoever_stays(store, launch):
    shutil.copytree(HOME, store.home, dirs_exist_ok=True)
    people = settled(launch).people
    ada, ben = people.get(ADA).player(), people.get(BEN).player()
    people.change_wait(ben, "skipbo", 9)
    people.merge(ADA, BEN)
    people = launch().people
    assert (people.aids_of(ada).help, people.wait_of(ada, "skipbo")) == ("watch", 9)
