"""Puts the scenes together into an application."""

from functools import partial

import pygame

from game.match.computer import Computer
from game.match.match import Match
from game.rules.phrase import Phrase
from game.storage.store import Store
from game.ui.app import App
from game.ui.scenes.game import open_file, play_on
from game.ui.scenes.menu import Menu
from game.ui.scenes.rules import RulesBook
from game.ui.scenes.setup import last_setup
from game.ui.scenes.shortcuts import Shortcuts
from game.ui.table.scene import TableScene


def launch(store: Store, computer: Computer, match: Match | None = None) -> App:
    """At the main menu, or at the table of `match`."""
    app = App(store, computer)
    menu = Menu(app)
    app.push(menu)
    app.open_file = partial(open_file, app)
    app.shortcuts = {
        pygame.K_F1: partial(_show_rules, app),
        pygame.K_F2: partial(_show_shortcuts, app),
        pygame.K_F11: lambda: app.change(full_screen=not app.settings.full_screen),
        pygame.K_m: partial(_toggle_sound, app),
    }
    if match:
        play_on(app, match)
    elif not app.settings.tutorial_offered:
        app.change(tutorial_offered=True)
        menu.offer_tutorial(first_launch=True)
    return app


def _show_rules(app: App) -> None:
    if not isinstance(app.scene, RulesBook):
        tables = [scene.match.rules.name for scene in app.scenes if isinstance(scene, TableScene)]
        app.push(RulesBook(app, tables[-1] if tables else last_setup(app).game))


def _show_shortcuts(app: App) -> None:
    if not isinstance(app.scene, Shortcuts):
        app.push(Shortcuts(app))


def _toggle_sound(app: App) -> None:
    app.change(muted=not app.settings.muted)
    app.toast(Phrase("Sound off") if app.settings.muted else Phrase("Sound on"))
