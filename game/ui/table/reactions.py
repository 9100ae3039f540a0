"""The faces' moods and the characters' lines, as the table is shown."""

from collections import Counter
from random import Random

from game.match.levels import number_of
from game.match.match import Match
from game.rules.phrase import Phrase
from game.rules.places import DRAW, Event, Table, TurnBegan, covered, seen_by
from game.ui.kit.faces import Mood
from game.ui.table.lines import lines_for
from game.ui.table.occasions import Moment, Occasion
from game.ui.table.protocol import GAMES

MOOD_SECONDS = 2.2
LINE_SECONDS = 4.0
QUIET_TURNS = 10
"""After a line, only a last card gets a word for this many turns."""

_MOODS: dict[Occasion, Mood] = {
    "progress": "pleased",
    "run": "triumphant",
    "completed": "pleased",
    "gift": "pleased",
    "blocked": "dismayed",
    "stop": "pleased",
    "penalty": "dismayed",
    "last_card": "triumphant",
    "rivals_last_card": "dismayed",
    "won": "triumphant",
}
_CHANCE_OF_A_LINE: dict[Occasion, float] = {
    "run": 0.35,
    "praise": 1,
    "completed": 0.15,
    "gift": 0.25,
    "blocked": 0.3,
    "stop": 0.5,
    "penalty": 0.15,
    "last_card": 0.8,
    "rivals_last_card": 0.8,
}
_ENDGAME = ("last_card", "rivals_last_card")


class Reactions:
    """Of the match it reads only who plays and whose turn it is. Cards come from the events."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._heard: Counter[Phrase] = Counter()
        """In this match, so that a character says all its lines before it repeats one."""
        self.new_round()

    def new_round(self) -> None:
        self._spoken_of: set[Occasion] = set()
        """An occasion gets one line a round, whoever says it."""
        self._quiet_turns = 0
        self.become({})

    def become(self, table: Table) -> None:
        """What has been said stays said, so that an undo does not bring a line again."""
        match = self._match
        playing = table.keys() - {DRAW} and not match.round.outcome
        turn = match.round.turn if playing else None
        self._onlooker = GAMES[match.rules.name].onlooker(match.sides, covered(table, ()), turn)
        self._moods: dict[int, tuple[Mood, float]] = {}
        self.line: tuple[int, Phrase] | None = None
        """Who is speaking, and what they say."""
        self._line_seconds = 0.0

    def see(self, event: Event) -> None:
        self._quiet_turns -= isinstance(event, TurnBegan)
        mover = self._onlooker.turn
        moments = self._onlooker.see(seen_by(event, ()))
        for seat, occasion in moments:
            if mood := _MOODS.get(occasion):
                still_triumphant = self.mood(seat) == "triumphant" and mood == "pleased"
                self._moods[seat] = ("triumphant" if still_triumphant else mood, MOOD_SECONDS)
            if occasion == "won":  # the podium has the last word
                self.line = None
        # Compliments are for people: computers that praise each other only chatter.
        if mover not in self._match.people:
            moments = [moment for moment in moments if moment.occasion != "praise"]
        speakers = [moment for moment in moments if self._may_speak(moment)]
        if speakers and self._onlooker.turn is not None:
            self._perhaps_speak(speakers)

    def update(self, seconds: float) -> bool:
        """Returns whether a mood or the line has changed."""
        before = len(self._moods), self.line
        if self._onlooker.turn is not None:  # the winner stays triumphant
            self._moods = {
                seat: (mood, left - seconds)
                for seat, (mood, left) in self._moods.items()
                if left > seconds
            }
        self._line_seconds -= seconds
        if self._line_seconds <= 0:
            self.line = None
        return (len(self._moods), self.line) != before

    def mood(self, seat: int) -> Mood:
        if seat in self._moods:
            return self._moods[seat][0]
        computing = seat == self._onlooker.turn and seat not in self._match.people
        return "thinking" if computing else "easy"

    def _may_speak(self, moment: Moment) -> bool:
        return (
            moment.seat not in self._match.people
            and moment.occasion in _CHANCE_OF_A_LINE.keys() - self._spoken_of
            and (self._quiet_turns <= 0 or moment.occasion in _ENDGAME)
        )

    def _perhaps_speak(self, speakers: list[Moment]) -> None:
        # Seeded by the open cards. The deal number would tie the words to the hidden ones.
        chance = Random(str(sorted(map(str, self._onlooker.table.items()))))
        seat, occasion = chance.choice(speakers)
        if chance.random() < _CHANCE_OF_A_LINE[occasion]:
            lines = lines_for(number_of(self._match.players[seat].level), occasion)
            line = min(chance.sample(lines, len(lines)), key=lambda line: self._heard[line])
            self._heard[line] += 1
            self._spoken_of.add(occasion)
            self.line = seat, line
            self._line_seconds, self._quiet_turns = LINE_SECONDS, QUIET_TURNS
