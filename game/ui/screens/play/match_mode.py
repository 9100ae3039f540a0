"""A real match at the table: saved after every move, with undo, hints and results."""

from collections.abc import Callable, Sequence
from functools import partial

from game.match import rematch
from game.match.match import Match
from game.match.news import ComputerFailed, News, RoundBegan
from game.match.rated import at_stake
from game.progress.cup_night import is_cup_round
from game.progress.rated_round import rated_seats
from game.progress.stages import spot_in
from game.rules.phrase import Phrase
from game.rules.protocol import Move, View
from game.storage.profile import Aids
from game.ui.coaching.hints import Hints
from game.ui.coaching.leader import Leader
from game.ui.coaching.tutor import Tutor
from game.ui.kit.decor import Decor
from game.ui.kit.language import Text, joined
from game.ui.kit.reading import onlooker
from game.ui.kit.widgets import Button, Callback
from game.ui.kit.wording import DISCARD_MODES, giving_up, rating_lost
from game.ui.parts import cup_deal, rated, stage_deal, stage_words
from game.ui.parts.match_decor import decor_of
from game.ui.parts.score_sheet import goal_of
from game.ui.platform.actions import Action, carry_out
from game.ui.screens.play import Needs, with_phones
from game.ui.screens.play.computer_failure import computer_failure
from game.ui.screens.play.last_turns import LastTurns
from game.ui.screens.play.pause import Pause
from game.ui.screens.play.scores import Scores
from game.ui.screens.play.twist_status import TwistStatus
from game.ui.shell.dialog import Dialog
from game.ui.table.furniture import IconButton
from game.ui.table.in_play import InPlay
from game.ui.table.mode import Mode
from game.ui.table.protocol import Play
from game.ui.table.seats import SeatLook


class MatchMode(Mode):
    offers_recap = True
    plays_on_phones = True
    app: Needs

    def __init__(self, app: Needs, match: Match, game_id: str, stored: bool) -> None:
        """A match that is not `stored` yet is a record from outside."""
        known, rated = (
            partial(app.store.met_before, game_id),
            partial(rated_seats, app.store, game_id),
        )
        super().__init__(app, InPlay(app, match, None, self._automatic, known, rated, leads=True))
        self._stored = stored
        self._offered_help = False
        self.game_id = game_id
        messages = self.in_play.messages
        self.hints = Hints(app, self.referee, self.in_play.advice, messages)
        self.tutor = Tutor(app, self.referee, self.director, messages, self.hints)
        self._leader = Leader(app, self.in_play)
        self._twist = TwistStatus(match, messages)
        self._results_shown = False
        self._is_daily = rematch.is_daily(match)
        self._touched = False
        self._moves_seen = len(match.round.steps)
        self._failure: Dialog | None = None

    def _automatic(self, view: View) -> Move | None:
        return self.in_play.game.automatic(view) if self.app.settings.auto_pass else None

    @property
    def holding(self) -> bool:
        return self.tutor.holding

    def hear(self, news: News) -> None:
        super().hear(news)
        if isinstance(news, ComputerFailed):
            self._failure = computer_failure(self.app, self.referee, news)
        elif isinstance(news, RoundBegan):
            self._offered_help = False
            if why := rated.why_not_rated(self.app, self.game_id, self.match):
                self.in_play.messages.announce(why)

    def readers(self) -> Sequence[Aids]:
        """Whoever plays on a phone reads there, and leaves the screen as the others like it."""
        aids_of, phones = self.in_play.aids_of, self.referee.phones
        here = [aids_of(seat) for seat in self.match.people if seat not in phones]
        away = [aids_of(seat) for seat in self.match.people if seat in phones]
        return [*here, *(onlooker(each, here) for each in away)]

    def decor(self) -> Decor:
        return decor_of(self.app.store, self.match)

    def corner(self) -> list[Text]:
        match, lines = self.match, self._twist.lines()
        if match.has_several_rounds:
            lines.append(Phrase("Round {number}", number=len(match.rounds)))
        if match.round.practice:
            lines.append(Phrase("Practice"))
        if status := rated.status(self.app, match, self.director.bottom):
            lines.append(status)
        if self.tutor.watching:
            lines.append(Phrase("Tutor"))
        return lines

    def _title(self) -> Text:
        match = self.match
        parts: list[Text] = [match.rules.title]
        if match.has_several_rounds:
            parts += [Phrase("Round {number}", number=len(match.rounds)), goal_of(match)]
        if self._is_daily:
            parts.append(Phrase("Deal of the day"))
        if spot := spot_in(match.rules.name, match.stage):
            parts.append(stage_words.where(spot))
        return joined(parts)

    def menu_button(self) -> IconButton:
        return IconButton(Button("menu", Phrase("Menu"), self.leave), "menu")

    @property
    def _away(self) -> frozenset[int]:
        return self.app.phones.away if self.app.phones else frozenset()

    def seat_looks(self, looks: list[SeatLook]) -> list[SeatLook]:
        for seat, look in enumerate(looks):
            looks[seat] = look._replace(notes=self._twist.notes(seat) + look.notes)
        for seat in self.referee.phones:
            notes = looks[seat].notes or (Phrase("On a phone"),)
            looks[seat] = looks[seat]._replace(notes=notes, away=seat in self._away)
        return looks

    def seat_buttons(self) -> list[IconButton]:
        if self.director.bottom in self.referee.phones:
            return []
        undoable = self.referee.may_undo() or self.referee.may_take_back()
        undo = Button("undo", Phrase("Undo"), self.undo if undoable else None)
        hint = Button("hint", self.hints.button_label, self.hint if self.director.acting else None)
        return [IconButton(undo, "undo"), IconButton(hint, "hint")][: 1 + self.match.hints_allowed]

    def _menu_items(self) -> list[IconButton]:
        # With secret hands the menu covers the cards, so Redo is left to its key.
        redo = self._redo_from_menu if self.referee.may_redo() else None
        items = [
            IconButton(Button("scores", Phrase("Scores"), self.scores), "crown"),
            IconButton(Button("last-turns", Phrase("Last turns"), self.last_turns), "list"),
            IconButton(Button("rules", Phrase("Rules"), self.app.routes.rules), "book"),
            IconButton(Button("redo", Phrase("Redo"), redo), "redo"),
        ]
        if self._has_fans:
            mode = Phrase("Piles: {mode}", mode=dict(DISCARD_MODES)[self.app.settings.discards])
            items.append(IconButton(Button("piles", mode, self.switch_piles), "piles"))
        return items

    def _redo_from_menu(self) -> None:
        self.app.pop()
        self.redo()

    @property
    def _has_fans(self) -> bool:
        layout = self.in_play.stage.layout
        return layout is not None and any(spot.style == "fan" for spot in layout.spots.values())

    def act(self, action: Action) -> bool:
        deeds = {
            Action.UNDO: self.undo,
            Action.REDO: self.redo,
            Action.HINT: self.hint,
            Action.SWITCH_PILES: self.switch_piles,
            Action.LAST_TURNS: self.last_turns,
            Action.SCORES: self.scores,
        }
        return carry_out(action, deeds)

    def save(self) -> None:
        if self._touched:
            self.app.store.save(self.game_id, self.match)

    def changed(self) -> None:
        self._touched = self._stored = True
        self.save()
        self.hints.changed()

    def submit(self, play: Play, make: Callback) -> None:
        warning = self.in_play.game.warning(self.referee.view, play.moves[0])
        if warning and self.app.store.people.is_warned(self.match.players[self.match.round.turn]):
            title, verb = Phrase("End your turn?"), Phrase("End it anyway")
            # Whoever has answered this is not stopped again by the tutor.
            self.app.push(Dialog.confirm(self.app, title, warning, verb, make))
        else:
            self.tutor.look_at(play, make)

    def prompt(self) -> Text | None:
        if self.referee.computer_failed:
            return Phrase(
                "{name} cannot play just now", name=self.match.names[self.match.round.turn]
            )
        if self._waits_for_a_phone:
            name = self.match.names[self.match.round.turn]
            return Phrase("{name}, wake up your phone!", name=name)
        picking = self.in_play.gestures.pick and any(
            p.note for p in self.in_play.gestures.pick.plays.values()
        )
        if (
            self.director.acting
            and not picking
            and (words := self.tutor.words() or self.hints.words())
        ):
            return words
        return None

    @property
    def _waits_for_a_phone(self) -> bool:
        current = self.match.round
        return self.director.turn == current.turn in self._away and not current.outcome

    def undo(self) -> None:
        self.in_play.gestures.cancel()
        referee = self.referee
        if self.holding:
            self.tutor.cancel()
        elif referee.may_undo() or (referee.may_take_back() and self.match.round.practice):
            self._undo()
        elif referee.may_take_back():
            text: Text = Phrase(
                "You have seen new cards since that move. Taking it back turns this round into "
                "practice, which the statistics count apart."
            )
            if seats := at_stake(self.match):
                text = joined([text, rating_lost(self.match.players, seats)], " ")
            verb = Phrase("Take it back")
            self.app.push(
                Dialog.confirm(self.app, Phrase("Go further back?"), text, verb, self._undo)
            )

    def _undo(self) -> None:
        self.hints.drop()
        self.in_play.messages.clear()
        self.referee.undo()
        self.app.sounds.play("flip")

    def redo(self) -> None:
        self.in_play.gestures.cancel()
        if self.director.acting:
            self.director.catch_up()
            self.referee.redo()
            self.director.answer_at_once()

    def hint(self) -> None:
        if self.referee.may_hint() and self.director.acting and not self.holding:
            self.in_play.gestures.cancel()
            self._ask_before_help(Phrase("Take a hint?"), Phrase("Hint"), self.hints.ask)

    def _ask_before_help(self, title: Text, verb: Text, action: Callback) -> None:
        rated.ask_first(self.app, self.match, self.referee.at_stake, title, verb, action)

    def _see_to_help(self) -> None:
        """Help that was switched on in a rated round waits until it has been agreed to."""
        if not self.director.acting:
            return
        referee, played = self.referee, self.match.round
        if referee.leads and played.turn not in played.pictures:
            referee.note_pictures()
            self.changed()
        unasked = referee.at_stake and not self._offered_help
        if unasked and self.in_play.aids_of(played.turn).steps_in(self.match):
            self._offered_help = True
            title, verb = Phrase("Have help in this round?"), Phrase("Have help")
            self._ask_before_help(title, verb, referee.give_up_rating)

    def switch_piles(self) -> None:
        self.in_play.gestures.cancel()
        modes = [mode for mode, _ in DISCARD_MODES]
        self.app.change(discards=modes[(modes.index(self.app.settings.discards) + 1) % len(modes)])

    def last_turns(self) -> None:
        self.app.push(LastTurns(self.app, self.match))

    def scores(self) -> None:
        if self.match.round.outcome:
            self._show_results()
        else:
            self.app.push(Scores(self.app, self.match))

    def phones(self) -> None:
        with_phones.show_party(self.app, self.referee, self.game_id)

    def leave(self) -> None:
        note: Text | None = (
            None
            if self.match.round.outcome
            else rated.why_not_rated(self.app, self.game_id, self.match)
        )
        note = note or self._twist.sentence(self.app.store.people)
        endings = [] if self.match.over else self._endings()
        self.app.push(
            Pause(
                self.app, self.referee, self._title(), note, self._menu_items, endings, self.phones
            )
        )

    def _endings(self) -> list[IconButton]:
        again, give_up = Phrase("Start again"), Phrase("Give up")
        ask_again = partial(self._ask_to_give_up, Phrase("Start again?"), again, True)
        ask = partial(self._ask_to_give_up, Phrase("Give up this game?"), give_up, False)
        return [
            IconButton(Button("start-again", again, ask_again), "replay"),
            IconButton(Button("give-up", give_up, ask), "flag"),
        ]

    def _ask_to_give_up(self, title: Text, verb: Text, again: bool) -> None:
        app, match = self.app, self.match

        def give_up() -> None:
            app.go_home()
            if self._stored:
                app.store.delete(self.game_id)
            if again and match.stage and spot_in(match.rules.name, match.stage):
                stage_deal.deal(app, match.rules.name, match.first_players[0], match.stage)
            elif again and match.cup and is_cup_round(match.cup):
                game, players = match.rules.name, match.first_players
                cup_deal.deal(app, game, players, match.cup, match.open_hands)
            elif again:
                app.routes.deal(
                    rematch.same_deal(match, 0) if self._is_daily else rematch.fresh(match)
                )

        text = giving_up(match.first_players, at_stake(match))
        app.push(Dialog.confirm(app, title, text, verb, give_up))

    def _show_results(self, celebrating: bool = False) -> None:
        self._results_shown = True
        self.app.routes.results(self.match, self.game_id, self._next_round, celebrating)

    def _next_round(self) -> None:
        self._results_shown = False
        self.in_play.messages.clear()
        self.referee.next_round()

    def update(self, advance: Callable[[], bool]) -> bool:
        steps, seen = self.match.round.steps, self._moves_seen
        self._moves_seen = len(steps)
        if len(steps) > seen and steps[-1].seat in self.referee.phones:
            self.director.answer_at_once()
        moving = self.tutor.update() | advance() | self.hints.update() | self._leader.update()
        self._see_to_help()
        if self.director.idle:
            self._twist.catch_up()
        if self._failure and self.director.idle:
            dialog, self._failure = self._failure, None
            if self.referee.computer_failed:
                self.app.push(dialog)
        if self.match.round.outcome and self.director.idle and not self._results_shown:
            self._show_results(celebrating=True)
            return True
        return moving

    def prompt_button(self) -> Button | None:
        if self._results_shown:
            return Button("results", Phrase("Show the results"), self.scores, primary=True)
        if self.referee.computer_failed:
            return Button("retry", Phrase("Try again"), self.referee.retry, primary=True)
        if self._waits_for_a_phone:
            return Button("give-away", Phrase("Give the seat away"), self.phones)
        return None

    def close(self) -> None:
        if self.app.phones:
            self.app.phones.detach()
        self.app.store.release(self.game_id)
