"""The records and badges that a round has just earned, for the podium."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.progress.badges import all_badges, badges_of
from game.progress.parts import Part
from game.progress.records import Best, holders, records_of
from game.rules.phrase import Phrase
from game.storage.people import People
from game.storage.summary import Summary
from game.ui.kit.art import badges
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text, joined, listed
from game.ui.kit.wording import short_name
from game.ui.screens.results import Needs
from game.ui.screens.results.awards import Award


def awards(app: Needs, games: Sequence[Summary], game_id: str, round_index: int) -> list[Award]:
    """The records first, then the badges from the hardest."""
    people, found = app.store.people, []
    for bests in records_of(games, people.who).values():
        if bests and bests[0].part.is_in(game_id, round_index):
            parts = [each.part for each in holders(bests)]
            line = _record_line(bests[0], _names(people, parts))
            found.append(Award(partial(_draw, "record"), Phrase("A family record!"), line))
    earned = badges_of(games, people.who)
    for badge in reversed(all_badges()):
        if parts := [p for p in earned[badge.name].values() if p.is_in(game_id, round_index)]:
            owners = Phrase("A badge for {who}!", who=_names(people, parts))
            line = joined([owners, badge.feat], "\n")
            found.append(Award(partial(_draw, badge.name), badge.title, line))
    return found


def _names(people: People, parts: Sequence[Part]) -> Text:
    if len(parts) > 2:
        return Phrase("{n} of you", n=len(parts))
    players = (people.of(p.summary.players[p.seat]) or p.summary.players[p.seat] for p in parts)
    return listed([short_name(player.name) for player in players])


def _record_line(best: Best, who: Text) -> Text:
    return {
        "longest_run": Phrase("{who}: {n} cards in one turn", who=who, n=best.amount),
        "most_stock": Phrase("{who}: {n} stock cards in one turn", who=who, n=best.amount),
        "comeback": Phrase("{who}: {n} cards behind, and still won", who=who, n=best.amount),
    }[best.kind]


def _draw(name: str, canvas: Canvas, square: FRect) -> None:
    canvas.put(badges.badge(name, canvas.px(square.w)), square.center)
