"""What a scene tells a screen reader beyond its nodes."""

from collections.abc import Mapping

from game.ui.kit.language import Text
from game.ui.kit.nodes import Node
from game.ui.platform.actions import Action


class Commentary:
    """Each answer here is that of a plain screen. Lines are asked for when they can be spoken."""

    @property
    def busy(self) -> bool:
        """What would be said now is about to change."""
        return False

    @property
    def uncovered(self) -> object:
        """When this changes, what was said before may have become a secret."""
        return None

    def happened(self) -> list[Text]:
        """Since it was last asked, also under another scene. Anybody may hear it."""
        return []

    def situation(self) -> list[Text]:
        """What is new in how things stand, and what is asked for."""
        return []

    def answer(self, action: Action) -> list[Text]:
        """Nothing, if the action is not a question."""
        return []

    def take_focus(self) -> str:
        """Where the focus would best be after all that was said, if not where it is."""
        return ""

    def names(self) -> Mapping[str, Text]:
        """By id, in place of those nodes' own words."""
        return {}

    def is_news(self, label: Node) -> bool:
        """Whether it is spoken when it appears."""
        return True
