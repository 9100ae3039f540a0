"""A seat's sight as the page draws it. Its targets and refusals are those of the window's table."""

from collections.abc import Callable, Sequence
from typing import Any

from game.phones.sights import Sight
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import Card, Place, hand_of
from game.rules.protocol import Move, Outcome
from game.ui.kit.characters import faces_of
from game.ui.kit.language import Text, joined
from game.ui.kit.wording import rating_lost, winners_line
from game.ui.table.choices import NO_CHOICES, Targets, choices_in
from game.ui.table.narration import Pile, contents
from game.ui.table.protocol import GAMES, Play

Data = dict[str, Any]
_BURIED_SHOWN = 2


def _id_of(place: Place, card: Card | None = None) -> str:
    return f"hand-{card}" if place.kind == "hand" else f"{place.kind}-{place.seat}-{place.slot}"


class TablePage:
    def __init__(self, sight: Sight, say: Callable[[Text], str], shows_buried: bool) -> None:
        self._sight, self._say, self._shows_buried = sight, say, shows_buried
        self._game = game = GAMES[sight.rules.name].table
        self._narration = GAMES[sight.rules.name].narration
        self._faces = faces_of(sight.players)
        self._choices, self._offer = NO_CHOICES, None
        if sight.acting:
            nowhere = Refusal(Phrase("This card fits nowhere just now"))
            self._choices = choices_in(sight.view, sight.table, game, self._objection_to, nowhere)
            self._offer = game.button(sight.view)

    def data(self) -> Data:
        sight, say = self._sight, self._say
        return {
            "face": self._faces[sight.seat],
            "acting": sight.acting,
            "won": sight.seat in self._winners,
            "large": sight.aids.large_print,
            "headline": say(self._headline()),
            "prompt": say(self._prompt()),
            "last": say(self._last_move()),
            "seats": [self._seat(seat) for seat in range(len(sight.players))],
            "rows": [
                {"title": say(row.title), "piles": list(map(self._pile, row.places))}
                for row in self._narration.rows(sight.view, sight.names)
            ],
            "hand": self._hand(),
            "choices": {_id_of(*key): self._choice(each) for key, each in self._choices.items()},
            "fitting": self._fitting(),
            "advised": self._advised(),
            "button": self._button(),
            "undo": "now" if sight.may_undo else "ask" if sight.may_take_back else "",
            "atStake": say(rating_lost(sight.players, sight.at_stake)) if sight.at_stake else "",
            "offersHints": sight.aids.hints,
            "mayHint": sight.may_hint and not sight.hint_pending,
        }

    def _objection_to(self, play: Play) -> Refusal | None:
        return self._sight.objection_to(play.moves[0])

    @property
    def _winners(self) -> Sequence[int]:
        """Whom the podium crowns."""
        sight = self._sight
        return sight.winners or (sight.outcome.winners if sight.outcome else ())

    def _headline(self) -> Phrase:
        sight = self._sight
        if sight.seat in self._winners:
            return Phrase("You won!") if sight.winners else Phrase("You won the round!")
        if self._winners:
            return winners_line(sight.names, self._winners, whole_match=bool(sight.winners))
        if sight.paused:
            return Phrase("Paused")
        name = sight.names[sight.turn]
        return Phrase("Your turn!") if sight.acting else Phrase("{name} is playing", name=name)

    def _result(self, outcome: Outcome) -> Text:
        sight = self._sight
        if tuple(sight.scores) == outcome.points:
            return Phrase("The result is on the screen")
        scores = [f"{name} {score}" for name, score in zip(sight.names, sight.scores, strict=True)]
        last = winners_line(sight.names, outcome.winners, whole_match=False)
        return joined([last, *scores] if sight.winners else scores, " · ")

    def _prompt(self) -> Text:
        sight = self._sight
        if sight.outcome:
            return self._result(sight.outcome)
        if sight.paused:
            return Phrase("The game is paused at the screen")
        if sight.hint:
            words = sight.hint.nudge if sight.hint_depth == 1 else sight.hint.reason
            return Phrase("Hint: {reason}", reason=words)
        if sight.advised:
            return Phrase("Hint: follow the blue frames")
        if sight.acting:
            return self._game.prompt(sight.view)
        return self._last_move()

    def _last_move(self) -> Text:
        last = self._sight.last
        return joined([self._sight.names[last.seat], last.words], " ") if last else ""

    def _seat(self, seat: int) -> Data:
        sight = self._sight
        left = len(sight.table.get(self._game.race_pile(seat), ()))
        notes: list[Text] = [sight.names[seat], Phrase("{n} card left", "{n} cards left", n=left)]
        if seat in sight.away:
            notes.append(Phrase("Away", context="a phone is out of reach"))
        notes += [self._label(at) for at in self._narration.open_piles(seat) if at in sight.table]
        return {
            "face": self._faces[seat],
            "left": left,
            "label": self._say(joined(notes, ". ")),
            "moving": seat == sight.turn and not sight.outcome,
            "away": seat in sight.away,
        }

    def _face(self, card: Card | None, place: Place, index: int) -> Data | None:
        return None if card is None else self._game.face(card, place, index)._asdict()

    def _is_fanned(self, place: Place) -> bool:
        return place.kind == "discard" and self._shows_buried

    def _named(self, place: Place) -> Pile:
        pile = self._narration.pile(place, self._sight.table, self._sight.names)
        assert pile, f"a phone shows {place}, so it needs a name"
        return pile

    def _label(self, place: Place) -> Text:
        pile, cards = self._named(place), self._sight.table.get(place, ())
        return joined(
            [pile.name, contents(self._narration, pile, cards, self._is_fanned(place))], ": "
        )

    def _pile(self, place: Place) -> Data:
        pile, cards = self._named(place), self._sight.table.get(place, ())
        fanned = self._is_fanned(place)
        seen = list(enumerate(cards))[-1 - _BURIED_SHOWN * fanned :]
        counted = place.seat is not None and len(cards) > (len(seen) if fanned else 0)
        return {
            "id": _id_of(place),
            "label": self._say(self._label(place)),
            "cards": [self._face(card, place, index) for index, card in seen],
            "count": len(cards) * counted,
            "fanned": fanned,
            "wants": self._say(pile.wants),
            "symbol": pile.symbol,
            "stoppedBy": None if pile.stopped_by is None else self._faces[pile.stopped_by],
        }

    def _hand(self) -> list[Data]:
        place, order = hand_of(self._sight.seat), self._game.order
        cards = (card for card in self._sight.table.get(place, ()) if card is not None)
        return [
            {
                "id": _id_of(place, card),
                "label": self._say(self._narration.card(card)),
                "face": self._face(card, place, 0),
                "group": order(card)[0],
            }
            for card in sorted(cards, key=order)
        ]

    def _choice(self, targets: Targets) -> Data:
        say = self._say
        refusals = {_id_of(place): say(no.reason) for place, no in targets.refusals.items()}
        reasons = set(refusals.values())
        return {
            "plays": {_id_of(place): self._play(play) for place, play in targets.plays.items()},
            "refusals": refusals,
            "nowhere": reasons.pop() if len(reasons) == 1 else say(targets.nowhere.reason),
            "obvious": _id_of(targets.obvious) if targets.obvious else None,
        }

    def _play(self, play: Play) -> Data:
        return {
            "moves": list(map(str, play.moves)),
            "tag": self._say(play.tag or ""),
            "warning": self._warning(play.moves[0]),
        }

    def _warning(self, move: Move) -> str:
        wanted = self._sight.aids.warn_before_discard
        return self._say((wanted and self._game.warning(self._sight.view, move)) or "")

    def _fitting(self) -> list[str]:
        """Those that the game points out; to a helped child all, or else the discard."""
        sight = self._sight
        usual = self._game.fitting(sight.view) if sight.acting else frozenset()
        cards = [
            _id_of(place, card)
            for (place, card), targets in self._choices.items()
            if card in usual or (sight.led and any(p.seat is None for p in targets.plays))
        ]
        if cards or not sight.led:
            return cards
        ways = ((source, each.plays) for source, each in self._choices.items() if each.plays)
        return [id for source, plays in ways for id in (_id_of(*source), *map(_id_of, plays))]

    def _advised(self) -> list[str]:
        """The card and the pile of the hint's next move, or the button."""
        moves = self._sight.advised[:1]
        if self._offer and moves == (self._offer.move,):
            return ["act"]
        ways = (
            [_id_of(*source), _id_of(target)]
            for source, targets in self._choices.items()
            for target, play in targets.plays.items()
            if play.moves == moves
        )
        return next(ways, [])

    def _button(self) -> Data | None:
        offer = self._offer
        if not offer or self._sight.objection_to(offer.move):
            return None
        words = {"label": self._say(offer.label), "price": self._say(offer.price or "")}
        return self._play(Play((offer.move,))) | words | {"natural": offer.natural}
