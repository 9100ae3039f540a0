"""A screen that works with the application: its settings, its store and its other scenes."""

from game.ui.app import App
from game.ui.base_scene import BaseScene


class Scene(BaseScene):
    def __init__(self, app: App) -> None:
        self.app = app

    def back(self) -> None:
        self.app.pop()
