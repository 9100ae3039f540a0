"""What a screen reader hears in a review: the move that it has come to."""

from game.match.narration import move_told
from game.rules.phrase import Phrase
from game.ui.kit.language import Text, joined
from game.ui.screens.review.study import Study
from game.ui.shell.commentary import Commentary


class ReviewCommentary(Commentary):
    def __init__(self, study: Study) -> None:
        self._study = study
        self._position = None if study.detailed else study.position

    def happened(self) -> list[Text]:
        study, before = self._study, self._position
        self._position, moves = study.position, len(study.round.steps)
        if study.position in (before, moves):
            return []
        seat, words = move_told(study.round, study.position)
        return [
            Phrase("Move {number} of {moves}", number=study.position + 1, moves=moves),
            joined([study.match.names[seat], words], " "),
        ]
