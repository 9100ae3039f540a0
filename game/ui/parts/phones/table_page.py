"""A sight of the game as the page draws it."""

from collections.abc import Sequence

from game.phones.sights import Sight
from game.rules.phrase import Phrase
from game.rules.places import DRAW, hand_of
from game.rules.protocol import Outcome
from game.ui.kit.characters import faces_of
from game.ui.kit.language import Text, joined
from game.ui.kit.wording import AWAY, rating_lost, winners_line
from game.ui.parts.phones.piles_page import Data, PilesPage, Say
from game.ui.parts.phones.turn_page import NOT_MY_TURN, TurnPage
from game.ui.table.protocol import GAMES


class TablePage:
    def __init__(self, sight: Sight, say: Say, shows_buried: bool) -> None:
        self._sight, self._say = sight, say
        self._game = GAMES[sight.rules.name].table
        self._narration = GAMES[sight.rules.name].narration
        self._piles = piles = PilesPage(sight, say, shows_buried)
        self._names, self._faces = piles.names, piles.faces
        self._turn = sight.own_turn and TurnPage(sight, sight.own_turn, piles, say)

    def data(self) -> Data:
        sight, say, middle = self._sight, self._say, self._narration.middle()
        count, first = len(sight.players), 0 if sight.seat is None else sight.seat + 1
        left = len(sight.table.get(DRAW, ()))
        return (self._turn.data() if self._turn else NOT_MY_TURN) | {
            "face": self._own_face(),
            "seated": sight.seat is not None,
            "acting": self._turn is not None,
            "won": sight.seat in self._winners,
            "headline": say(self._headline()),
            "prompt": say(self._prompt()),
            "last": say(self._last_move()),
            "seats": [self._seat((first + step) % count) for step in range(count)],
            "middle": {
                "title": say(middle.title),
                "draw": say(Phrase("{n} card to draw", "{n} cards to draw", n=left)),
                "piles": list(map(self._piles.pile, middle.places)),
            },
            "hand": [] if sight.seat is None else self._piles.hand(sight.seat),
            "turns": self._turns(),
            "result": sight.outcome and self._result(sight.outcome),
            "freeSeats": [
                {"seat": seat, "label": say(Phrase("Play for {name}", name=self._names[seat]))}
                for seat in sight.free_seats
            ],
            "undo": "now" if sight.may_undo else "ask" if sight.may_take_back else "",
            "atStake": say(rating_lost(sight.players, sight.at_stake)) if sight.at_stake else "",
            "offersHints": sight.offers_hints,
        }

    def _own_face(self) -> str | None:
        sight = self._sight
        if sight.seat is not None:
            return self._faces[sight.seat]
        return faces_of([sight.person])[0] if sight.person else None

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
            return winners_line(self._names, self._winners, whole_match=bool(sight.winners))
        if sight.paused:
            return Phrase("Paused")
        name = self._names[sight.turn]
        return Phrase("Your turn!") if self._turn else Phrase("{name} is playing", name=name)

    def _prompt(self) -> Text:
        sight = self._sight
        if sight.winners:
            return Phrase("The next game will show here.")
        if sight.outcome:
            return Phrase("The next round is dealt at the screen.")
        if sight.computer_failed:
            return Phrase("{name} cannot play just now", name=self._names[sight.turn])
        if sight.paused:
            return Phrase("The game is paused at the screen")
        if self._turn:
            return self._turn.prompt()
        if sight.seat is None and sight.own_seat is not None:
            return Phrase("Your hand is not on this phone. The screen can give it back.")
        if sight.turn in sight.away:
            return Phrase("Waiting for the phone of {name}", name=self._names[sight.turn])
        return self._last_move()

    def _last_move(self) -> Text:
        turns = self._sight.turns
        return joined([self._names[turns[-1][-1].seat], turns[-1][-1].words], " ") if turns else ""

    def _seat(self, seat: int) -> Data:
        sight, name = self._sight, self._names[seat]
        left = len(sight.table.get(self._game.race_pile(seat), ()))
        notes: list[Text] = [Phrase("{n} card left", "{n} cards left", n=left)]
        if self._game.race_pile(seat) != hand_of(seat):
            held = len(sight.table.get(hand_of(seat), ()))
            notes.append(Phrase("{n} in the hand", n=held))
        if sight.round_number:
            notes.append(self._game.score(sight.scores[seat]))
        if seat in sight.away:
            notes.append(AWAY)
        is_own = seat == sight.seat
        title = Phrase("The piles of {name}", name=name)
        return {
            "face": self._faces[seat],
            "name": name,
            "left": left,
            "notes": self._say(joined(notes, " · ")),
            "title": self._say(Phrase("Your stock and discard piles") if is_own else title),
            "ours": any(seat in side and sight.seat in side for side in sight.sides),
            "own": is_own,
            "moving": seat == sight.turn and not sight.outcome,
            "away": seat in sight.away,
            "piles": list(map(self._piles.pile, self._narration.open_piles(seat))),
        }

    def _turns(self) -> list[Data]:
        turns, sight = self._sight.turns, self._sight
        first_new = len(turns) - sight.new_turns if sight.seat is not None else None
        return [
            {
                "face": self._faces[turn[0].seat],
                "name": self._names[turn[0].seat],
                "firstNew": index == first_new and turn[0].seat != sight.seat,
                "moves": [self._say(each.words) for each in turn],
            }
            for index, turn in enumerate(turns)
        ]

    def _result(self, outcome: Outcome) -> Data:
        sight, say = self._sight, self._say
        round_line: Text = winners_line(self._names, outcome.winners, whole_match=False)
        if outcome.blocked:
            round_line = Phrase("{round}, blocked", round=round_line)
        if sight.round_number:
            round_line = joined(
                [Phrase("Round {number}", number=sight.round_number), round_line], ": "
            )

        def rank(seat: int) -> tuple[bool, int, int]:
            left = len(sight.table.get(self._game.race_pile(seat), ()))
            return seat not in self._winners, -sight.scores[seat], left

        rows = [
            {
                "face": self._faces[seat],
                "name": self._names[seat],
                "crowned": seat in self._winners,
                "gained": f"+{points}"
                if sight.round_number and (points := outcome.points[seat])
                else "",
                "total": say(self._game.score(sight.scores[seat])),
            }
            for seat in sorted(range(len(sight.players)), key=rank)
        ]
        if not sight.winners:
            return {"title": say(round_line), "rows": rows, "note": ""}
        # The title names whom the rows crown, who may not have won the last round.
        title = winners_line(self._names, sight.winners, whole_match=True)
        note = round_line if sight.round_number or outcome.blocked else ""
        return {"title": say(title), "rows": rows, "note": say(note)}
