"""What the table says for a moment in place of its prompt: an announcement, or a refusal."""

from game.rules.errors import IllegalMove, Refusal
from game.rules.phrase import Phrase
from game.rules.places import Card, Place
from game.ui.shell.services import Senses

_ANNOUNCEMENT_SECONDS = 6.0
_REFUSAL_SECONDS = 3.5


class Messages:
    def __init__(self, app: Senses) -> None:
        self._app = app
        self._until = 0.0
        self.clear()

    def clear(self) -> None:
        self.text: Phrase | None = None
        self.is_refusal = False
        self.points_at: tuple[Place, Card] | None = None

    def announce(self, text: Phrase, seconds: float = _ANNOUNCEMENT_SECONDS) -> None:
        self.clear()
        self.text, self._until = text, self._app.clock + seconds

    def refuse(self, refusal: Refusal) -> None:
        self.announce(refusal.reason, _REFUSAL_SECONDS)
        self.is_refusal = True
        self.points_at = refusal.points_at if isinstance(refusal, IllegalMove) else None
        self._app.sounds.play("refuse")

    def expire(self) -> bool:
        """Returns whether a message has just gone."""
        over = self.text is not None and self._app.clock > self._until
        if over:
            self.clear()
        return over
