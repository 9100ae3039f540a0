"""Who is on a phone, at any time of the evening."""

from game.ui.parts.phones import Needs

__all__ = ["Needs"]
