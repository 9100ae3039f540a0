"""Deleting an unfinished game, after a question."""

from functools import partial

from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.app import App
from game.ui.scenes.dialog import Dialog
from game.ui.widgets import Button
from game.ui.wording import roster


def delete_button(app: App, summary: Summary, index: int) -> Button:
    return Button(f"abandon:{index}", Phrase("Delete"), partial(_ask, app, summary))


def _ask(app: App, summary: Summary) -> None:
    def delete() -> None:
        app.store.abandon(summary.id)
        for scene in app.scenes:
            scene.interrupt()  # which makes them read the list again

    who = roster(app.store.people.as_now(summary).players)
    text = Phrase(
        "The game of {who} cannot be continued then. It counts as lost for anyone who is not "
        "ahead. Keeping it for later costs nothing.",
        who=who,
    )
    app.push(Dialog.confirm(app, Phrase("Delete this game?"), text, Phrase("Delete"), delete))
