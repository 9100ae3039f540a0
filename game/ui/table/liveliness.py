"""Makes the table answer to what it shows: sounds, flourishes, and the faces' moods and lines."""

import math
from collections.abc import Sequence

from game.match.match import Match
from game.rules.phrase import Phrase
from game.rules.places import DRAW, Announced, Event, Moved, Swept, Table, covered, seen_by
from game.ui.kit.faces import Mood
from game.ui.table import Needs
from game.ui.table.director import Director
from game.ui.table.effects import Effects
from game.ui.table.messages import Messages
from game.ui.table.pacing import SPEEDS, Beat
from game.ui.table.protocol import GameTable
from game.ui.table.reactions import Reactions
from game.ui.table.seats import SeatLook

_RUN = 3
_CUT_SECONDS = 3.5
_HOP_SECONDS = 0.45
_HAPPY: tuple[Mood, ...] = ("pleased", "triumphant")


class Liveliness:
    director: Director

    def __init__(self, app: Needs, match: Match, game: GameTable, messages: Messages) -> None:
        self._app = app
        self._match = match
        self._game = game
        self._messages = messages
        self._reactions = Reactions(match)
        self.effects = Effects()
        self.talkative = True
        self._moods: list[Mood] = ["easy"] * len(match.players)
        self._hops: dict[int, float] = {}

    def jumped(self, table: Table, new_round: bool) -> None:
        self.effects.clear()
        if new_round:
            self._reactions.new_round()
        self._reactions.become(covered(table, ()))

    def shown(self, event: Event, beat: Beat, chain: int) -> None:
        if beat.sound:
            self._app.sounds.play(beat.sound, chain if beat.sound == "build" else 0)
        if self.director.recapping:
            return
        self._reactions.see(seen_by(event, ()))
        match event:
            case Announced(text) if self.director.turn is None:  # must not outlast the deal
                self._messages.announce(text, _CUT_SECONDS * SPEEDS[self._app.settings.speed])
            case Announced(text):
                self._messages.announce(text)
            case Moved(source=source) if source != DRAW and self.director.turn is not None:
                self._card_laid(event, beat.flight, chain + 1)
            case Swept(sources, target) if target != DRAW:
                self.effects.fireworks(sources[0], 0)

    def _card_laid(self, event: Moved, flight: float, run: int) -> None:
        source, sounds = event.source, self._app.sounds
        if event.target.seat is None and run >= _RUN:
            self.effects.run(event.target, run, flight)
        if source.seat is None or source != self._game.race_pile(source.seat):
            return
        side = next(side for side in self._match.sides if source.seat in side)
        piles = self.director.stage.piles
        left = sum(len(piles.get(self._game.race_pile(seat), ())) for seat in side)
        if left == 1:
            sounds.play("last-card")
        elif source.kind != "hand":
            sounds.play("stock")
        if not left:
            self.effects.fireworks(event.target, flight)
        elif source.kind != "hand":
            self.effects.sparkle(source, 0)

    def update(self, seconds: float) -> bool:
        """Returns whether anything is in motion."""
        self._app.stale |= self._reactions.update(seconds)
        for seat, before in enumerate(self._moods):
            mood = self._moods[seat] = self._reactions.mood(seat)
            if mood != before and mood in _HAPPY:
                self._hops[seat] = 0
        hopping = bool(self._hops)
        self._hops = {s: age + seconds for s, age in self._hops.items() if age < _HOP_SECONDS}
        if self._app.settings.reduced_motion:
            self.effects.clear()
            self._hops.clear()
        return self.effects.update(seconds) or hopping

    @property
    def line(self) -> tuple[int, Phrase] | None:
        return self._reactions.line if self.talkative and self._app.settings.table_talk else None

    def with_moods(self, looks: Sequence[SeatLook]) -> list[SeatLook]:
        speaker, line = self.line or (None, None)
        return [
            look._replace(
                mood=self._reactions.mood(seat),
                hop=abs(math.sin(min(self._hops.get(seat, 0) / _HOP_SECONDS, 1) * math.tau)),
                says=line if seat == speaker else None,
            )
            for seat, look in enumerate(looks)
        ]
