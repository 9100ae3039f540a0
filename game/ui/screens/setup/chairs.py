"""Who sits on which of the table's chairs, and what they wish to play."""

from typing import Any

from msgspec.structs import replace

from game.match.chosen_options import ChosenOptions
from game.match.record import GUEST, Player
from game.rules import GAMES
from game.rules.options import Declared
from game.storage.profile import id_in
from game.storage.settings import Setup
from game.ui.kit.characters import faces_of
from game.ui.parts.head_start import handicap_of, with_head_starts
from game.ui.parts.last_table import seated_now
from game.ui.screens.setup import Needs

_SPREAD = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 4, 5), 6: range(6)}


class Chairs:
    """Chairs are numbered clockwise, and any may be empty. The seats are the occupied ones."""

    is_a_cup = False
    """A cup night seats only people, and sets the stocks itself."""

    def __init__(self, app: Needs, game: str, setup: Setup) -> None:
        self._app = app
        self.game = game
        self.open_hands, self.hints = setup.open_hands, setup.hints
        self.phones = setup.phones
        self.deal = ""
        self._stocks_as_chosen = False
        """Once they are set seat by seat, nobody's usual head start is taken off them."""
        seats = len(setup.players)
        self._options_by_game = {
            name: ChosenOptions(rules, setup.options if name == setup.game else {}, seats)
            for name, rules in GAMES.items()
        }
        self.sitting: dict[int, Player] = {
            chair: replace(player, face="" if player.level else face)
            for chair, player, face in zip(
                _SPREAD[seats], setup.players, faces_of(setup.players), strict=True
            )
        }
        self._given: dict[int, int] = {}
        """By chair: the head starts that were set by hand. They outlast a change of length."""
        self._note_given()

    @property
    def chosen_options(self) -> ChosenOptions:
        return self._options_by_game[self.game]

    @property
    def seats(self) -> int:
        return len(self.sitting)

    @property
    def players(self) -> tuple[Player, ...]:
        return seated_now(self._app, [self.sitting[chair] for chair in sorted(self.sitting)])

    @property
    def several_people(self) -> bool:
        return sum(not player.level for player in self.sitting.values()) > 1

    def seat_of(self, chair: int) -> int:
        """The seat that it is, or would be if somebody sat there."""
        return sum(other < chair for other in self.sitting)

    def chair_of(self, person: Player) -> int | None:
        """Where somebody with a profile sits already."""
        id = id_in(self._app.store.people.present(person))
        seated = zip(sorted(self.sitting), map(id_in, self.players), strict=True)
        return next((chair for chair, each in seated if id and each == id), None)

    def sit(self, chair: int, player: Player) -> None:
        """Somebody who sits elsewhere changes places. A head start goes with its player."""
        if (old := self.chair_of(player)) is not None:
            self._change_places(old, chair)
            return
        if chair not in self.sitting:
            self._move_options(self.seats, self.seat_of(chair))
        self.sitting[chair] = player
        self._given.pop(chair, None)
        if each := self.handicap:
            stocks = list(self.chosen_options.by_seat(each.name, self.seats))
            if stocks[self.seat_of(chair)] < max(stocks):
                stocks[self.seat_of(chair)] = max(stocks)
                self.chosen_options.choose(each.name, tuple(stocks))
        self._stocks_as_chosen = False

    def seat_guest(self, chair: int, guest: Player | None = None) -> None:
        face = self._app.store.people.spare_face(self.players)
        self.sit(chair, guest or Player("", face=face, profile=GUEST))

    def _change_places(self, old: int, new: int) -> None:
        other = {old: new, new: old}
        self._given = {other.get(chair, chair): start for chair, start in self._given.items()}
        first, second = sorted((self.seat_of(old), self.seat_of(new)))
        if new not in self.sitting:
            seat = self.seat_of(old)
            self.sitting[new] = self.sitting.pop(old)
            self._move_options(seat, self.seat_of(new))
        elif new != old:
            self.sitting[old], self.sitting[new] = self.sitting[new], self.sitting[old]
            self._move_options(first, second)
            self._move_options(second - 1, first)

    def empty(self, chair: int) -> None:
        del self.sitting[chair]
        self._given.pop(chair, None)
        self._move_options(self.seat_of(chair), self.seats)

    def _move_options(self, seat: int, to: int) -> None:
        for chosen_options in self._options_by_game.values():
            chosen_options.move_seat(seat, to)

    @property
    def handicap(self) -> Declared | None:
        return handicap_of(self.game)

    @property
    def stocks(self) -> tuple[int, ...]:
        """For each seat, with the usual head starts. Empty in a game without a handicap."""
        if not (each := self.handicap):
            return ()
        stock = self.options[each.name]
        return stock if isinstance(stock, tuple) else (stock,) * self.seats

    def set_stocks(self, stocks: tuple[int, ...]) -> None:
        assert self.handicap
        self.chosen_options.choose(self.handicap.name, stocks)
        self._stocks_as_chosen = True
        self._note_given()

    def step_stock(self, seat: int, by: int) -> None:
        assert self.handicap
        self.set_stocks(self.stocks)
        self.chosen_options.step(self.handicap.name, self.seats, by, only_seat=seat)
        self._note_given()

    def _note_given(self) -> None:
        if each := self.handicap:
            stocks = self.chosen_options.by_seat(each.name, self.seats)
            chairs = zip(sorted(self.sitting), stocks, strict=True)
            self._given = {chair: max(stocks) - stock for chair, stock in chairs}

    @property
    def _head_starts(self) -> list[int]:
        """For each seat, as they are wished."""
        aids_of, as_chosen = self._app.store.people.aids_of, self._stocks_as_chosen
        return [
            max(self._given.get(chair, 0), 0 if as_chosen else aids_of(player).head_start)
            for chair, player in zip(sorted(self.sitting), self.players, strict=True)
        ]

    @property
    def without_their_head_start(self) -> list[int]:
        """The seats that should have one, where the stocks are too short for any."""
        if not (each := self.handicap) or max(self.stocks) > each.option.steps[0]:
            return []
        return [seat for seat, start in enumerate(self._head_starts) if start]

    def choose_length(self, value: int) -> None:
        self.chosen_options.choose(self.chosen_options.length.name, value)
        self._stocks_as_chosen = False

    @property
    def options(self) -> dict[str, Any]:
        """What is played."""
        options = self.chosen_options.granted(self.seats)
        return with_head_starts(self.game, self._head_starts, options)

    def setup(self) -> Setup:
        """What is remembered. The usual head starts are not in it, since they may change."""
        return Setup(
            game=self.game,
            players=self.players,
            options=self.chosen_options.granted(self.seats),
            open_hands=self.open_hands,
            phones=self.phones,
            hints=self.hints,
        )
