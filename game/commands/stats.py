"""`twelves stats`: each person's standing, for people or for programs."""

import argparse
import json
from collections.abc import Iterator

import msgspec

from game.commands.folder import family_folder
from game.progress.badges import all_badges
from game.progress.standing import Family, standing_of
from game.rules import GAMES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    with family_folder("stats") as (store, _):
        store.catch_up()
        family = standing_of(store, store.results())
    print(json.dumps(msgspec.to_builtins(family)) if args.json else "\n".join(_lines(family)))
    return 0


def _lines(family: Family) -> Iterator[str]:
    yield f"Games: {family.finished} finished, {family.unfinished} to continue"
    titles = {each.name: str(each.title) for each in all_badges()}
    for person in family.people:
        yield f"\n{person.name}"
        for game, own in person.games.items():
            line = f"  {GAMES[game].title}: won {own.wins} of {own.rounds} rounds"
            if person.plays_for_a_rating and own.rating is not None:
                line += f"; rating {own.rating} from {own.rated_rounds} rated"
            if own.rounds or own.rated_rounds:
                yield line
        yield f"  Badges: {', '.join(titles[each] for each in person.badges) or 'none yet'}"
