"""The ways to a match: a new deal, a saved game, and a record from outside."""

from functools import partial
from pathlib import Path

from game.match.match import Match
from game.match.rated import at_stake
from game.match.referee import Referee
from game.progress.stages import spot_in
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.games import Opened
from game.storage.profile import id_in
from game.storage.records import open_match
from game.ui.kit.widgets import Callback
from game.ui.kit.wording import CANNOT_BE_OPENED
from game.ui.parts import rated
from game.ui.screens.play import Needs, with_phones
from game.ui.screens.play.cup_round import CupCard
from game.ui.screens.play.match_mode import MatchMode
from game.ui.screens.play.stage_card import StageCard
from game.ui.screens.play.strangers import identify
from game.ui.shell import waiting
from game.ui.shell.dialog import Dialog
from game.ui.table.table import Table

_KNOWN_CARDS = Phrase("Play on with known cards?")


def start_match(app: Needs, match: Match) -> None:
    """It waits for the stored games where they decide whether the round counts."""
    store, people = app.store, app.store.people
    chosen = match.deal_was_chosen and not match.round.practice
    settled = all(map(people.rating_is_settled, filter(None, map(id_in, match.first_players))))

    def ready() -> bool:
        return store.caught_up if chosen else settled or store.has_read_all

    deal = partial(_deal, app, match)
    ask = partial(_ask_about_waiting_games, app, match, Phrase("Deal the cards"), deal)
    waiting.when(app, ready, ask if match.deal_was_chosen else deal)


def _ask_about_waiting_games(app: Needs, match: Match, verb: Phrase, action: Callback) -> None:
    """Whoever sees the cards of their rated round in another game loses it when they go on."""
    store, who = app.store, app.store.people.who
    same = store.deals.same_cards(match, store.unfinished())
    ids = {who(each.players[seat]) for each in same for seat in each.facts[-1].at_stake}
    seats = [seat for seat in match.people if who(match.players[seat]) in ids]
    rated.ask_first(app, match, seats, Phrase("See the cards of a waiting game?"), verb, action)


def _deal(app: Needs, match: Match) -> None:
    game_id = app.store.games.new_id()
    match.started = app.store.clock().isoformat()
    referee = show_match(app, app.store.people.bring_up_to_date(match), game_id)
    if app.phones:
        app.phones.attach(referee, game_id)
    referee.deal()
    spot = spot_in(match.rules.name, match.stage)
    if spot and match.stage and (match.twist or match.stage.eased):  # a duel needs no words
        app.push(StageCard(app, match, spot))
    elif match.cup:
        app.push(CupCard(app, match, match.cup))


def continue_match(app: Needs, game_id: str) -> None:
    """Another file may hold the same game further on, so all must have been read."""

    def ask(opened: Opened) -> None:
        with_phones.ask_how_to_continue(app, game_id, partial(_resume, app, game_id, opened))

    replay = partial(
        waiting.after, app, partial(app.store.games.open, game_id), ask, CANNOT_BE_OPENED
    )
    waiting.when(app, lambda: app.store.has_read_all, replay)


def _resume(app: Needs, game_id: str, opened: Opened, inviting: bool) -> None:
    try:
        match = app.store.resume(game_id, opened)
    except Refusal as refusal:
        app.push(Dialog.notice(app, refusal.reason, CANNOT_BE_OPENED))
        return
    seats = at_stake(match) if at_stake(match) and app.store.met_before(game_id, match) else ()
    sit_down = partial(_sit_down, app, match, game_id, inviting)
    leave = partial(app.store.release, game_id)
    rated.ask_first(app, match, seats, _KNOWN_CARDS, Phrase("Play on"), sit_down, leave)


def _sit_down(
    app: Needs, match: Match, game_id: str, inviting: bool, from_file: bool = False
) -> None:
    referee = show_match(app, match, game_id, stored=not from_file)
    with_phones.reconnect(app, referee, game_id, inviting)
    referee.resume(from_file)


def open_file(app: Needs, path: Path) -> None:
    try:
        play_on(app, open_match(path))
    except Refusal as refusal:
        app.push(Dialog.notice(app, refusal.reason, CANNOT_BE_OPENED))


def play_on(app: Needs, match: Match) -> None:
    """A record from outside. It becomes a saved game of its own with the first move."""

    def sit_down() -> None:
        modes = (scene.mode for scene in app.scenes if isinstance(scene, Table))
        if any(isinstance(mode, MatchMode) and not mode.match.over for mode in modes):
            app.toast(Phrase("The game you were playing is kept under Continue"))
        inviting = bool(app.phones and not app.phones.has_company)
        _sit_down(app, match, app.store.take_in(match), inviting, from_file=True)

    ask = partial(_ask_about_waiting_games, app, match, Phrase("Play on"), sit_down)
    # Release 1.0's people get their profiles as their games are read.
    known = app.store.people.all() or not app.store.games.any_stored()
    waiting.when(
        app, lambda: bool(known) or app.store.has_read_all, partial(identify, app, match, ask)
    )


def show_match(app: Needs, match: Match, game_id: str, stored: bool = True) -> Referee:
    """The table stays empty until its referee deals or resumes."""
    app.go_home()
    app.push(Table(mode := MatchMode(app, match, game_id, stored)))
    return mode.referee
