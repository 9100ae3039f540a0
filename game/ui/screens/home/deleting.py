"""Deleting an unfinished game, after a question."""

from functools import partial

from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit.widgets import Button
from game.ui.kit.wording import giving_up
from game.ui.screens.home import Needs
from game.ui.shell.dialog import Dialog


def delete_button(app: Needs, summary: Summary, index: int) -> Button:
    return Button(f"abandon:{index}", Phrase("Delete"), partial(_ask, app, summary))


def _ask(app: Needs, summary: Summary) -> None:
    players = app.store.people.as_now(summary).players
    text = giving_up(players, summary.facts[-1].at_stake)
    delete = partial(app.store.delete, summary.id)
    app.push(Dialog.confirm(app, Phrase("Delete this game?"), text, Phrase("Delete"), delete))
