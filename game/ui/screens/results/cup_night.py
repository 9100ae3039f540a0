"""A cup night on the podium: the points so far, and the way to the next round or the trophy."""

from collections.abc import Sequence

from pygame import FRect

from game.match import rematch
from game.match.match import Match
from game.match.record import CupNote
from game.progress.cup_night import ROUNDS, nights_of
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import joined
from game.ui.kit.wording import short_name
from game.ui.parts.trophy import draw_trophy
from game.ui.screens.results import Needs
from game.ui.screens.results.awards import Award
from game.ui.screens.results.ceremony import Ceremony
from game.ui.shell.background_result import BackgroundResult


def awards(app: Needs, games: Sequence[Summary], game_id: str, round_index: int) -> list[Award]:
    """Nothing after the last round, which would give the winner away."""
    for night in nights_of(games).values():
        if night.next and any(each.id == game_id for each in night.finished.values()):
            players = map(app.store.people.present, night.latest.players)
            ranked = sorted(zip(players, night.points, strict=True), key=lambda each: -each[1])
            lines = [f"{short_name(player.name)}: {points}" for player, points in ranked]
            return [Award(_draw, Phrase("Points for the trophy"), joined(lines, ", "))]
    return []


def _draw(canvas: Canvas, square: FRect) -> None:
    draw_trophy(canvas, square.center, square.w, night=True)


class CupWay:
    def __init__(self, app: Needs, match: Match, note: CupNote) -> None:
        self._app, self._match, self._note = app, match, note
        self._nights = BackgroundResult(app, nights_of)
        self._waiting = False

    @property
    def label(self) -> Phrase:
        nights = self._nights.current
        if nights is None:
            is_over = self._note.round == ROUNDS[-1]
        elif night := nights.get(self._note.night):
            is_over = not night.next
        else:  # a record from elsewhere
            return Phrase("Play again")
        return Phrase("To the trophy!") if is_over else Phrase("Next round")

    def go(self) -> None:
        self._waiting = True
        self.update()

    def update(self) -> None:
        """What comes next is not known while the games are being read."""
        if not self._waiting or (nights := self._nights.current) is None:
            return
        app, self._waiting = self._app, False
        if not (night := nights.get(self._note.night)):
            app.routes.deal(rematch.fresh(self._match))
        elif night.next:
            app.routes.next_cup_round(night)
        else:
            app.go_home()
            app.push(Ceremony(app, night))
