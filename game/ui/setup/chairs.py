"""Who sits on which of the table's chairs, and what they wish to play."""

from msgspec.structs import replace

from game.match.record import Player, numbered_name, plain_name
from game.match.wishes import Wishes
from game.rules import GAMES
from game.rules.protocol import MAX_SEATS
from game.storage.settings import Setup
from game.ui.app import App
from game.ui.characters import faces_of
from game.ui.last_table import named

_SPREAD = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 4, 5), 6: range(6)}


def as_typed(app: App, player: Player) -> Player:
    """Without a name that nobody typed, so that the next one follows the seat."""
    numbered = [app.say(numbered_name(seat)) for seat in range(MAX_SEATS)]
    return replace(player, name="" if player.name in numbered else plain_name(player.name))


class Chairs:
    """Chairs are numbered clockwise, and any may be empty. The seats are the occupied ones."""

    def __init__(self, app: App, game: str, setup: Setup) -> None:
        self._app = app
        self.game = game
        self.open_hands, self.hints = setup.open_hands, setup.hints
        self.deal = ""
        seats = len(setup.players)
        self._wishes_by_game = {
            name: Wishes(rules, setup.options if name == setup.game else {}, seats)
            for name, rules in GAMES.items()
        }
        self.sitting: dict[int, Player] = {
            chair: replace(as_typed(app, player), face="" if player.level else face)
            for chair, player, face in zip(
                _SPREAD[seats], setup.players, faces_of(setup.players), strict=True
            )
        }

    @property
    def wishes(self) -> Wishes:
        return self._wishes_by_game[self.game]

    @property
    def seats(self) -> int:
        return len(self.sitting)

    @property
    def players(self) -> tuple[Player, ...]:
        return named(self._app, [self.sitting[chair] for chair in sorted(self.sitting)])

    @property
    def several_people(self) -> bool:
        return sum(not player.level for player in self.sitting.values()) > 1

    def seat_of(self, chair: int) -> int:
        """The seat that it is, or would be if somebody sat there."""
        return sum(other < chair for other in self.sitting)

    def sit(self, chair: int, player: Player) -> None:
        if chair not in self.sitting:
            self._move_wishes(self.seats, self.seat_of(chair))
        self.sitting[chair] = player

    def empty(self, chair: int) -> None:
        del self.sitting[chair]
        self._move_wishes(self.seat_of(chair), self.seats)

    def _move_wishes(self, seat: int, to: int) -> None:
        for wishes in self._wishes_by_game.values():
            wishes.move_seat(seat, to)

    def setup(self) -> Setup:
        return Setup(
            game=self.game,
            players=self.players,
            options=self.wishes.granted(self.seats),
            open_hands=self.open_hands,
            hints=self.hints,
        )
