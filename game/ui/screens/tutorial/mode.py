"""A first game on a fixed deal, one move at a time, at the real table."""

from collections import Counter
from collections.abc import Callable, Sequence

from game.match import rematch
from game.match.computer import Job
from game.match.match import Match
from game.match.record import Player
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.protocol import Move, View
from game.ui.kit.characters import character_of, faces_of
from game.ui.kit.language import Text
from game.ui.kit.widgets import Callback
from game.ui.parts.last_table import first_person
from game.ui.screens.tutorial.finish import Finish
from game.ui.table import Needs
from game.ui.table.in_play import InPlay
from game.ui.table.mode import Mode
from game.ui.table.protocol import GAMES, Play, TutorialStep


class TutorialMode(Mode):
    def __init__(self, app: Needs, game: str) -> None:
        self._tutorial = tutorial = GAMES[game].tutorial
        players = [
            first_person(app),
            Player(character_of("expert").name, "expert"),
        ]
        match = Match.new(game, players, tutorial.options, deal=0)
        rest = Counter(match.round.deck) - Counter(tutorial.first_cards)
        match = rematch.with_deck(match, 1, [*tutorial.first_cards, *rest.elements()])
        super().__init__(app, InPlay(app, match, self._teachers_move))
        self._steps = tutorial.steps
        self.in_play.life.talkative = False
        self.referee.deal()

    @property
    def step(self) -> TutorialStep | None:
        """What is left of the current step."""
        made = len(self.match.round.steps)
        for step in self._steps:
            if made < len(step.moves):
                return step._replace(moves=step.moves[made:])
            made -= len(step.moves)
        return None

    def _teachers_move(self, view: View, level: str, seed: int) -> Job[Move]:
        assert self.step is not None
        job: Job[Move] = Job()
        job.value, job.done = self.step.moves[0], True
        return job

    def corner(self) -> list[Text]:
        return [Phrase("Tutorial"), self.match.rules.title]

    def changed(self) -> None:
        self.in_play.advice.led = self.step.moves if self.step else ()

    def prompt(self) -> Text | None:
        if not ((step := self.step) and self.director.acting):
            return None
        return (step.without_pointer if self.app.controls.by_keyboard else None) or step.text

    def _steps_allowing(self, play: Play) -> Sequence[TutorialStep] | None:
        """The script, rewritten if need be for the equal pile that the learner chose."""
        wanted = self.step.moves if self.step else ()
        if play.moves == wanted[: len(play.moves)]:
            return self._steps
        so_far = [step.move for step in self.match.round.steps if step.seat == 0]
        for variant in self._tutorial.variants:
            unused = all(variant(move) == move for move in so_far)
            if unused and play.moves == tuple(map(variant, wanted)):
                return [
                    each._replace(moves=tuple(map(variant, each.moves))) for each in self._steps
                ]
        return None

    def objection_to(self, play: Play) -> Refusal | None:
        return None if self._steps_allowing(play) else Refusal(self.no_fit())

    def submit(self, play: Play, make: Callback) -> None:
        self._steps = self._steps_allowing(play) or self._steps
        make()

    def no_fit(self) -> Phrase:
        return Phrase("Not just yet. {lesson}", lesson=self.prompt() or "")

    def update(self, advance: Callable[[], bool]) -> bool:
        moving = advance()
        if self.match.round.outcome and self.director.idle:
            self.app.sounds.play("win")
            self.app.push(Finish(self.app, self.match.rules.name, faces_of(self.match.players)[0]))
        return moving
