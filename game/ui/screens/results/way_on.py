"""The podium's one button: the next round, the next stage, the trophy, or the same again."""

from collections.abc import Sequence

from game.match import rematch
from game.match.match import Match
from game.match.race import race_of
from game.match.record import StageNote
from game.progress.journey import Journey, journey_of
from game.progress.stages import spot_in, twist_named
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit.widgets import Button, Callback
from game.ui.parts import stage_deal
from game.ui.screens.results import Needs
from game.ui.screens.results.cup_night import CupWay
from game.ui.shell.background_result import BackgroundResult


class WayOn:
    def __init__(self, app: Needs, match: Match, next_round: Callback) -> None:
        self._app, self._match, self._next_round = app, match, next_round
        self._game, self._person = match.rules.name, match.first_players[0]
        is_own = not self._person.level and spot_in(self._game, match.stage)
        self._stage = match.stage if is_own else None
        self._journey = BackgroundResult(app, self._work_out)
        self._waiting = False
        self._cup = CupWay(app, match, match.cup) if match.cup and match.over else None
        twist, outcome = twist_named(self._game, match.twist), match.round.outcome
        winners, closers = outcome.winners if outcome else (), race_of(match.round).closers
        self.is_won = any(twist.is_won(seat, winners, closers) for seat in match.people)
        """By a person."""

    def _work_out(self, games: Sequence[Summary]) -> Journey:
        who = self._app.store.people.who
        return journey_of(games, who, who(self._person), self._game)

    @property
    def button(self) -> Button:
        if self._cup:
            return Button("next", self._cup.label, self._cup.go, primary=True)
        label = Phrase("Play again") if self._match.over else Phrase("Next round")
        if self._stage:
            label = Phrase("Travel on") if self.is_won else Phrase("Try again")
        return Button("next", label, self._go, primary=True)

    def _go(self) -> None:
        app = self._app
        if not self._match.over:
            app.pop()
            self._next_round()
        elif not self._stage:
            app.routes.deal(rematch.fresh(self._match))
        elif self.is_won:
            self._waiting = True
            self.update()
        else:
            stage_deal.play(app, self._game, self._person, self._stage)

    def update(self) -> None:
        """Which stage is next is not known while the games are being read."""
        if self._cup:
            self._cup.update()
        if self._waiting and (journey := self._journey.current):
            self._waiting = False
            if journey.is_complete:
                self._app.routes.journey(self._game)
            else:
                stage_deal.play(self._app, self._game, self._person, StageNote(*journey.next))
