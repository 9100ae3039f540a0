"""A match on a table: its referee, and the parts that show it and take hold of its cards."""

from collections.abc import Callable, Sequence

from game.match.computer import Think
from game.match.match import Match
from game.match.referee import Referee
from game.match.trail import trail_of
from game.rules.places import Moved
from game.rules.protocol import Move, View
from game.storage.profile import Aids
from game.ui.table import Needs
from game.ui.table.director import Director
from game.ui.table.gestures import Gestures
from game.ui.table.liveliness import Liveliness
from game.ui.table.messages import Messages
from game.ui.table.protocol import GAMES
from game.ui.table.seating import Arranger


class Advice:
    """The moves that are pointed out on the table."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.moves: tuple[Move, ...] = ()
        self.trail: Sequence[Moved] = ()
        self.led: tuple[Move, ...] = ()
        """What a hand points at, for somebody who cannot read."""

    def give(self, moves: tuple[Move, ...]) -> None:
        self.moves = moves
        self.trail = trail_of(self._match.rules, self._match.round.state, moves)


class InPlay:
    def __init__(
        self,
        app: Needs,
        match: Match,
        think: Think | None = None,
        automatic: Callable[[View], Move | None] = lambda view: None,
        met_before: Callable[[Match], bool] = lambda match: False,
        rated_seats: Callable[[Match], tuple[int, ...]] = lambda match: (),
        leads: bool = False,
    ) -> None:
        """Only a table that `leads` follows *lead me*. The others but `app` are the referee's."""
        self._people = app.store.people
        self.match = match
        self.game = GAMES[match.rules.name].table
        self.referee = Referee(
            match,
            think or app.computer.move,
            automatic,
            met_before,
            rated_seats,
            lambda seat: leads and self.aids_of(seat).help == "lead",
        )
        self.messages = Messages(app)
        self.life = Liveliness(app, match, self.game, self.messages)
        self.director = Director(self.referee, self.game, app.settings, self.life)
        self.life.director = self.director
        self.stage = self.director.stage
        self.gestures = Gestures(self.stage)
        self.arranger = Arranger(self.stage, self.game, match)
        self.advice = Advice(match)

    def aids_of(self, seat: int) -> Aids:
        return self._people.aids_of(self.match.players[seat])
