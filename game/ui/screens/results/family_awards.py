"""The records and badges that a round has just earned, for the podium."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.progress.badges import BRONZE, GOLD, all_badges, badges_of, times_for
from game.progress.parts import Part
from game.progress.protocol import Badge
from game.progress.records import Best, holders, records_of
from game.rules.phrase import Phrase
from game.storage.people import People
from game.storage.summary import Summary
from game.ui.kit.art import badges
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text, joined, listed
from game.ui.kit.wording import short_name
from game.ui.parts.badge_words import METALS, what_was_done
from game.ui.screens.results import Needs
from game.ui.screens.results.awards import Award


def awards(app: Needs, games: Sequence[Summary], game_id: str, round_index: int) -> list[Award]:
    """At most one for each person: their best new badge, or else a record."""
    people, earned = app.store.people, badges_of(games, app.store.people.who)
    new, known = defaultdict[tuple[int, int], list[Part]](list), {b.place: b for b in all_badges()}
    for badge in known.values():
        for held in earned[badge.name].values():
            for metal, part in enumerate(held.rounds, BRONZE):
                if part.is_in(game_id, round_index):
                    new[metal, badge.place].append(part)
    found, praised = [], set[str]()
    # A first win means more than anything else that came with it.
    for metal, place in sorted(new, key=lambda k: (k[0], known[k[1]].name == "cup", k[1]))[::-1]:
        if parts := [each for each in new[metal, place] if each.person not in praised]:
            praised.update(each.person for each in parts)
            found.append(_badge_award(known[place], metal, _names(people, parts)))
    for bests in records_of(games, people.who).values():
        if bests and bests[0].part.is_in(game_id, round_index):
            parts = [each.part for each in holders(bests)]
            if praised.isdisjoint(each.person for each in parts):
                praised.update(each.person for each in parts)
                line = _record_line(bests[0], _names(people, parts))
                picture = partial(_draw, "record", GOLD)
                found.append(Award(picture, Phrase("A family record!"), line, waits=True))
    return found


def _badge_award(badge: Badge, metal: int, who: Text) -> Award:
    owners = Phrase("A badge for {who}!", who=who)
    if metal > BRONZE:
        owners = Phrase("{metal} for {who}!", metal=METALS[metal], who=who)
    line = joined([owners, what_was_done(badge, times_for(badge, metal))], "\n")
    return Award(partial(_draw, badge.name, metal), badge.title, line, waits=True)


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


def _draw(name: str, metal: int, canvas: Canvas, square: FRect) -> None:
    canvas.put(badges.badge(name, canvas.px(square.w), metal), square.center)
