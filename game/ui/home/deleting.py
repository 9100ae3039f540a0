"""Deleting an unfinished game, after a question."""

from functools import partial

from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.app import App
from game.ui.scenes.dialog import Dialog
from game.ui.widgets import Button
from game.ui.wording import giving_up


def delete_button(app: App, summary: Summary, index: int) -> Button:
    return Button(f"abandon:{index}", Phrase("Delete"), partial(_ask, app, summary))


def _ask(app: App, summary: Summary) -> None:
    players = app.store.people.as_now(summary).players
    text = giving_up(players, summary.facts[-1].at_stake)
    delete = partial(app.store.delete, summary.id)
    app.push(Dialog.confirm(app, Phrase("Delete this game?"), text, Phrase("Delete"), delete))
