"""Starts the server for a new table, or for a game that is under way."""

from collections.abc import Callable

from game.match.referee import Referee
from game.phones import addresses
from game.phones.host import Host
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.ui.app import App
from game.ui.phone_page.presenter import PagePresenter
from game.ui.phones.seats import PhoneSeats
from game.ui.scenes.dialog import Dialog


def listen(app: App, ip: str | None = None) -> Host:
    """On that address, or the likeliest. Raises a Refusal."""
    if not app.phones:
        ip = ip or addresses.candidates()[0].ip
        app.phones = Host(ip, PagePresenter(app), app.store, app.computer, app.woken.set)
    return app.phones


def with_host(app: App, go_on: Callable[[Host], object]) -> None:
    try:
        host = listen(app)
    except Refusal as refusal:
        app.push(Dialog.notice(app, refusal.reason, Phrase("Phones cannot join just now")))
    else:
        go_on(host)


def reconnect(app: App, host: Host, referee: Referee, game_id: str) -> None:
    """Before the referee resumes. In a game that has had no phones, every person may take one."""
    host.expect(referee.match, game_id)
    host.attach(referee, game_id)
    for seat in () if host.phones else referee.match.people:
        host.open_seat(seat)
    app.push(PhoneSeats(app, host, referee, until_complete=True))


def show_seats(app: App, referee: Referee, game_id: str) -> None:
    def show(host: Host) -> None:
        if starting:
            host.attach(referee, game_id)
        app.push(PhoneSeats(app, host, referee))

    starting = app.phones is None
    with_host(app, show)
