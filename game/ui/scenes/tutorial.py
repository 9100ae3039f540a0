"""A first game on a fixed deal, one move at a time, at the real table."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.match import rematch
from game.match.computer import Job
from game.match.match import Match
from game.match.record import Player
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.protocol import Move, View
from game.ui.app import App
from game.ui.characters import character_of
from game.ui.games import GAMES
from game.ui.games.protocol import Lesson, Play
from game.ui.language import Text
from game.ui.last_table import first_person
from game.ui.scenes.dialog import Dialog
from game.ui.table.scene import TableScene
from game.ui.widgets import Button


class TutorialScene(TableScene):
    def __init__(self, app: App, game: str, play: Callable[[str], object]) -> None:
        self._tutorial = tutorial = GAMES[game].tutorial
        players = [
            first_person(app),
            Player(character_of("expert").name, "expert"),
        ]
        match = Match.new(game, players, tutorial.options, deal=0)
        rest = Counter(match.round.deck) - Counter(tutorial.first_cards)
        match = rematch.with_deck(match, 1, [*tutorial.first_cards, *rest.elements()])
        super().__init__(app, match, self._teachers_move)
        self._play = play
        self._lessons = tutorial.lessons
        self.life.talkative = False
        self.referee.deal()

    @property
    def lesson(self) -> Lesson | None:
        """What is left of the current lesson."""
        made = len(self.match.round.steps)
        for lesson in self._lessons:
            if made < len(lesson.moves):
                return lesson._replace(moves=lesson.moves[made:])
            made -= len(lesson.moves)
        return None

    def _teachers_move(self, view: View, level: str, seed: int) -> Job[Move]:
        assert self.lesson is not None
        job: Job[Move] = Job()
        job.value, job.done = self.lesson.moves[0], True
        return job

    def corner(self) -> list[Text]:
        return [Phrase("Tutorial"), self.match.rules.title]

    def changed(self) -> None:
        self.advise(self.lesson.moves if self.lesson else ())
        self.trail = self.trail[-1:]  # dragging a run's last card lays it all

    def prompt(self) -> Text:
        lesson = self.lesson
        return lesson.text if lesson and lesson.text and self.director.acting else super().prompt()

    def _lessons_allowing(self, play: Play) -> Sequence[Lesson] | None:
        """The script, rewritten if need be for the equal pile that the learner chose."""
        wanted = self.lesson.moves if self.lesson else ()
        if play.moves == wanted[: len(play.moves)]:
            return self._lessons
        so_far = [step.move for step in self.match.round.steps if step.seat == 0]
        for variant in self._tutorial.variants:
            unused = all(variant(move) == move for move in so_far)
            if unused and play.moves == tuple(map(variant, wanted)):
                return [
                    each._replace(moves=tuple(map(variant, each.moves))) for each in self._lessons
                ]
        return None

    def objection_to(self, play: Play) -> Refusal | None:
        return super().objection_to(play) or (
            None if self._lessons_allowing(play) else Refusal(self.no_fit())
        )

    def submit(self, play: Play) -> None:
        self._lessons = self._lessons_allowing(play) or self._lessons
        super().submit(play)

    def no_fit(self) -> Phrase:
        return Phrase("Not just yet. {lesson}", lesson=self.prompt())

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if self.match.round.outcome and self.director.idle:
            self.app.sounds.play("win")
            buttons = [
                Button("home", Phrase("Main menu"), self.app.go_home),
                Button(
                    "play", Phrase("Play a game"), partial(self._play, self.match.rules.name), True
                ),
            ]
            self.app.push(Dialog(self.app, Phrase("You won!"), self._tutorial.closing, buttons))
        return moving
