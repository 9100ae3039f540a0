"""Switches the phones on."""

from collections.abc import Callable

from game.phones import addresses
from game.phones.host import Host
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.ui.parts.phones import Needs
from game.ui.parts.phones.presenter import PagePresenter
from game.ui.shell.dialog import Dialog


def listen(app: Needs) -> Host:
    """On the address that was given, or the usual one. Raises a Refusal."""
    if not app.phones:
        ip = app.phones_address or addresses.usual(app.store.party.notes.address)
        app.phones = Host(ip, PagePresenter(app), app.store, app.computer, app.woken.set)
    return app.phones


def with_host(app: Needs, go_on: Callable[[Host], object]) -> None:
    try:
        host = listen(app)
    except Refusal as refusal:
        app.push(Dialog.notice(app, refusal.reason, Phrase("Phones cannot join just now")))
    else:
        go_on(host)
