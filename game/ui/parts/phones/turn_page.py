"""What the seat to move can do, and its help. Targets and refusals are the window's own."""

from collections.abc import Sequence

from game.match.hinting import Depth
from game.phones.sights import OwnTurn, Sight
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import Moved
from game.rules.protocol import Move
from game.ui.kit.characters import character_of
from game.ui.kit.language import Text, joined
from game.ui.parts import coach_words
from game.ui.parts.phones.piles_page import Data, PilesPage, Say, id_of
from game.ui.table.choices import Targets, choices_in
from game.ui.table.protocol import GAMES, Play

NOT_MY_TURN: Data = {"choices": {}, "fitting": [], "advised": [], "line": []}


class TurnPage:
    def __init__(self, sight: Sight, turn: OwnTurn, piles: PilesPage, say: Say) -> None:
        self._sight, self._turn, self._piles, self._say = sight, turn, piles, say
        self._game = game = GAMES[sight.rules.name].table
        nowhere = Refusal(Phrase("This card fits nowhere just now"))
        self._choices = choices_in(turn.view, sight.table, game, self._objection_to, nowhere)
        self._offer = game.button(turn.view)
        self._advised = turn.hint.advised if turn.hint else turn.pointed

    def _objection_to(self, play: Play) -> Refusal | None:
        return self._turn.objection_to(play.moves[0])

    def prompt(self) -> Text:
        if self._turn.held:
            return coach_words.LOOKING
        if given := self._turn.hint:
            return coach_words.hint(given, self._offer) or Phrase("Hint: follow the blue frames")
        return self._game.prompt(self._turn.view)

    def data(self) -> Data:
        turn, trail = self._turn, self._turn.trails[self._advised]
        by_button = self._offer and self._advised[:1] == (self._offer.move,)
        first = [id for each in trail[:1] for id in self._ends_of(each)]
        whole = turn.hint and turn.hint.depth > Depth.NUDGE
        return {
            "choices": {id_of(*key): self._choice(each) for key, each in self._choices.items()},
            "fitting": self._fitting(),
            "advised": ["act"] if by_button else first,
            "line": self._steps(trail) if whole else [],
            "button": self._button(),
            "mayHint": turn.may_hint,
            "more": self._say(Phrase("More")) if turn.hint else "",
            "comparison": self._comparison(),
            "objection": self._objection(),
        }

    def _choice(self, targets: Targets) -> Data:
        say = self._say
        refusals = {id_of(place): say(no.reason) for place, no in targets.refusals.items()}
        reasons = set(refusals.values())
        return {
            "plays": {id_of(place): self._play(play) for place, play in targets.plays.items()},
            "refusals": refusals,
            "nowhere": reasons.pop() if len(reasons) == 1 else say(targets.nowhere.reason),
            "obvious": id_of(targets.obvious) if targets.obvious else None,
        }

    def _play(self, play: Play) -> Data:
        warning = self._sight.warns and self._game.warning(self._turn.view, play.moves[0])
        return {
            "moves": list(map(str, play.moves)),
            "tag": self._say(joined(play.tags, "\n")),
            "along": [f"hand-{card}" for card in play.cards],
            "warning": self._say(warning or ""),
        }

    def _fitting(self) -> list[str]:
        """Those that the game points out; to a child who is led all, or else the discard."""
        usual, led = self._game.fitting(self._turn.view), self._turn.led
        cards = [
            id_of(place, card)
            for (place, card), targets in self._choices.items()
            if card in usual or (led and any(p.seat is None for p in targets.plays))
        ]
        if cards or not led:
            return cards
        ways = ((source, each.plays) for source, each in self._choices.items() if each.plays)
        return [id for source, plays in ways for id in (id_of(*source), *map(id_of, plays))]

    def _button(self) -> Data | None:
        offer = self._offer
        if not offer or self._turn.objection_to(offer.move):
            return None
        words = {"label": self._say(offer.label), "price": self._say(offer.price or "")}
        return self._play(Play((offer.move,))) | words | {"natural": offer.natural}

    def _ends_of(self, laid: Moved) -> tuple[str, str]:
        """An S has a place of its own, on the pile of its slot."""
        targets = self._game.targets(self._turn.view)
        in_slot = (place for place in targets if place.slot == laid.target.slot)
        target = laid.target if laid.target in targets else next(in_slot)
        return id_of(laid.source, laid.card), id_of(target)

    def _steps(self, trail: Sequence[Moved]) -> list[Data]:
        return [
            {
                "face": self._piles.face(each.card, each.source, 0),
                "source": source,
                "target": target,
            }
            for each in trail
            for source, target in [self._ends_of(each)]
        ]

    def _comparison(self) -> Data | None:
        given, say = self._turn.hint, self._say
        if not (given and self._turn.comparing):
            return None
        lines = [
            {
                "title": say(coach_words.line_name(rank, line)),
                "chance": say(coach_words.percent(line.chance)),
                "steps": self._steps(self._turn.trails[line.moves]),
                "button": say(self._pressed_in(line.moves)),
                "reason": say(line.reason),
            }
            for rank, line in enumerate(given.hint.lines)
        ]
        note = coach_words.about_choices(len(lines))
        return {"title": say(coach_words.CHOICES), "note": say(note), "lines": lines}

    def _pressed_in(self, moves: Sequence[Move]) -> Text:
        return self._offer.label if self._offer and moves[0] == self._offer.move else ""

    def _objection(self) -> Data | None:
        if not (decision := self._turn.objection):
            return None
        return {
            "face": character_of("expert").face,
            "title": self._say(coach_words.WAIT),
            "text": self._say(coach_words.objection(decision)),
            "answers": {key: self._say(each) for key, each in coach_words.ANSWERS.items()},
        }
