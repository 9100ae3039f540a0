"""Puts the scenes together into an application."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.match.computer import Computer
from game.match.match import Match
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.store import Store
from game.storage.summary import Summary
from game.ui import routes
from game.ui.app import App
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.menu import Menu


def launch(
    store: Store,
    computer: Computer,
    opened: Match | Refusal | None = None,
    phones: str | None = None,
) -> App:
    """At the main menu; or, given what came of opening a file, at its table or with the cause.

    `phones` is the address on which to listen for them. If that cannot be done, raises a Refusal.
    """
    app = App(store, computer)
    store.after_reading = partial(_keep_up, store)
    app.push(Menu(app))
    app.open_file = partial(routes.game_from_file, app)
    app.ask_to_quit = partial(routes.ask_to_quit, app)
    app.shortcuts = {
        pygame.K_F1: partial(routes.rules, app),
        pygame.K_F2: partial(routes.shortcuts, app),
        pygame.K_F11: lambda: app.change(full_screen=not app.settings.full_screen),
        pygame.K_m: partial(_toggle_sound, app),
    }
    if phones:
        routes.phones(app, phones, new_table=not isinstance(opened, Match))
    if isinstance(opened, Refusal):
        app.push(Dialog.notice(app, opened.reason, Phrase("This game cannot be opened")))
    elif opened:
        routes.opened_game(app, opened)
    return app


def _keep_up(store: Store, games: Sequence[Summary]) -> None:
    from game.progress.upkeep import Upkeep  # here, so that the launch does without it

    store.after_reading = Upkeep(store)
    store.after_reading(games)


def _toggle_sound(app: App) -> None:
    app.change(muted=not app.settings.muted)
    app.toast(Phrase("Sound off") if app.settings.muted else Phrase("Sound on"))
