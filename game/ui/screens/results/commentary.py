"""What a screen reader hears at the podium: who won, and the rest once it has come to rest."""

from collections.abc import Callable

from game.ui.kit.language import Text
from game.ui.kit.nodes import Node
from game.ui.shell.commentary import Commentary


class ResultsCommentary(Commentary):
    def __init__(self, title: Text, at_rest: Callable[[], bool]) -> None:
        self._title, self._at_rest = title, at_rest

    def is_news(self, label: Node) -> bool:
        return self._at_rest() or label.name == self._title
