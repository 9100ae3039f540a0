"""Shows a hint at the screen: a nudge, the whole line, and the best choices compared."""

from game.match.analysis import Hint, Line
from game.match.hinting import Depth, Hinting
from game.match.referee import Referee
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.ui.coaching.comparison import Comparison
from game.ui.parts import coach_words
from game.ui.table import Needs
from game.ui.table.in_play import Advice
from game.ui.table.messages import Messages
from game.ui.table.protocol import GAMES


class Hints:
    def __init__(self, app: Needs, referee: Referee, advice: Advice, messages: Messages) -> None:
        self._app, self._referee, self._advice, self._messages = app, referee, advice, messages
        self._hinting = Hinting(referee, app.computer)

    @property
    def button_label(self) -> Phrase:
        return Phrase("More") if self._hinting.line else Phrase("Hint")

    def ask(self) -> None:
        if self._hinting.ask():
            self._present()

    def give(self, hint: Hint, depth: Depth) -> None:
        """For the position on the table. The caller has counted it as help."""
        self._hinting.give(hint, depth)
        self._present()

    def _present(self) -> None:
        self._messages.clear()
        self.changed()
        if (hint := self._hinting.hint) and self._hinting.depth == Depth.CHOICES:
            match = self._referee.match
            now = match.round, len(match.round.steps)
            self._app.push(Comparison(self._app, match, *now, hint.lines, self._follow))

    def _follow(self, line: Line) -> None:
        self._hinting.line = line
        self.changed()

    def drop(self) -> None:
        self._hinting.drop()

    def changed(self) -> None:
        if self._referee.mover is None:
            self.drop()
        self._hinting.position_changed()
        self._advice.give(self._hinting.advised)

    def update(self) -> bool:
        """Returns whether an answer is awaited, or has just come."""
        job = self._hinting.collect()
        if job and job.value:
            self._present()
        elif job:
            self._app.store.log.failure("The coach gave no hint.", job.failure)
            self._messages.refuse(Refusal(Phrase("The coach has no hint just now")))
        return bool(job or self._hinting.job)

    def words(self) -> Phrase | None:
        if not (given := self._hinting.given):
            return None
        offer = GAMES[self._referee.match.rules.name].table.button(self._referee.view)
        return coach_words.hint(given, offer) or Phrase("Hint: follow the arrow")
