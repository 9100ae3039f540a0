"""A screen, with the services that it needs of the application."""

from typing import Generic, TypeVar

from game.ui.shell.base_scene import BaseScene
from game.ui.shell.services import Screens

S = TypeVar("S", bound=Screens)


class Scene(BaseScene, Generic[S]):
    def __init__(self, app: S) -> None:
        self.app = app

    def back(self) -> None:
        self.app.pop()
