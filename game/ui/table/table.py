"""The one table, as a scene. What it is for is up to its mode."""

import math
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.rules.phrase import Phrase
from game.rules.places import DRAW, hand_of
from game.storage.profile import Aids
from game.storage.settings import Settings
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.decor import Decor
from game.ui.kit.spoken import Hearing, Spoken
from game.ui.platform.actions import Action
from game.ui.shell.scene import Scene
from game.ui.table import Needs, keyboard
from game.ui.table.aloud import TableAloud
from game.ui.table.commentary import TableCommentary
from game.ui.table.gestures import DOUBLE_CLICK_SECONDS
from game.ui.table.handling import Handling
from game.ui.table.mode import Mode
from game.ui.table.nodes import card_id, cards_by_id
from game.ui.table.pad_focus import PadFocus
from game.ui.table.protocol import GAMES
from game.ui.table.seat_closeup import SeatCloseup
from game.ui.table.view import TableView

_AWAY = 70


class Table(Scene[Needs]):
    is_a_table = True
    preferred_focus = (
        *("next", "again", "take-over", "results", "retry"),
        *("pile:", "card:hand", "act", "card:"),
    )

    def __init__(self, mode: Mode) -> None:
        super().__init__(mode.app)
        self.mode, self.plays_on_phones = mode, mode.plays_on_phones
        self.match, self.director = mode.match, mode.director
        self.stage, self.gestures = mode.in_play.stage, mode.in_play.gestures
        self._handling = Handling(mode)
        self.view = TableView(mode, self._handling, self._take_over, self._show_seat)
        self._aloud = TableAloud(mode, self._handling)
        self._pad_focus = PadFocus(mode, self._handling)
        self._deaf_until = 0.0
        self._drawn = False

    @property
    def _settings(self) -> Settings:
        settings = self.app.settings
        return replace(settings, discards="fanned") if self.mode.fanned else settings

    @property
    def people(self) -> list[str]:
        phones = self.mode.referee.phones
        return [self.match.names[seat] for seat in self.match.people if seat not in phones]

    @property
    def mover(self) -> str:
        """While computers play, it is whoever could still take a move back."""
        turn, people = self.director.turn, self.match.people
        if turn is None or not people or self.match.round.outcome:
            return ""
        seat = turn if turn in people else self.director.bottom
        return "" if seat in self.mode.referee.phones else self.match.names[seat]

    @property
    def undoer(self) -> str:
        """Until the next hand is uncovered, the last move is still its maker's."""
        if self.mode.referee.may_undo():
            return self.match.names[self.match.round.steps[-1].seat]
        return self.mover

    def decor(self) -> Decor:
        return self.mode.decor()

    def readers(self) -> Sequence[Aids]:
        return self.mode.readers()

    def arrange(self, area: FRect) -> None:
        bottom, open_hands = self.director.bottom, self.match.open_hands
        growth = self.app.reading.growth
        self.mode.in_play.arranger.fit(area, bottom, self._settings, open_hands, growth)
        if self.app.scene is self:
            self._pad_focus.follow(self.app.controls)

    def draw(self, canvas: Canvas) -> None:
        canvas.settings = self._settings
        self.view.draw(canvas, on_top=self.app.scene is self)
        if self._aloud.waits_to_be_asked and self.stage.layout:
            room, name = self.stage.layout.status, Phrase("Read aloud")
            canvas.control("hear", room, self._aloud.ask, name, pointer=False)
        self.mode.draw(canvas)
        self._drawn = True

    def aloud(self) -> list[Spoken]:
        return list(self._aloud.lines())

    def listener(self) -> Aids | None:
        return self._aloud.listener()

    def hearing(self) -> Hearing:
        return self._aloud.hearing()

    def update(self, seconds: float) -> bool:
        # Only a frame at rest is made a little at a time, and the first needs many pictures.
        return self.mode.update(partial(self._advance, seconds)) and self._drawn

    def _advance(self, seconds: float) -> bool:
        in_play, stage = self.mode.in_play, self.stage
        controls, before = self.app.controls, self._hand
        moving = self.director.update(seconds) | in_play.life.update(seconds)
        if controls.focus in before and len(hand := self._hand) > len(before):
            controls.focus = hand[before.index(controls.focus)]  # it stays put as cards arrive
        self._handling.offer_choices()
        if stage.held and not (self.gestures.dragging or self.mode.holding) and self.director.idle:
            stage.let_go()
        return in_play.messages.expire() or moving or not stage.settled

    @property
    def _hand(self) -> list[str]:
        place = hand_of(self.director.bottom)
        return list(cards_by_id(place, self.stage.piles.get(place, ())))

    @property
    def _waiting(self) -> bool:
        """For the computers, or for the deal."""
        director = self.director
        return not director.acting and director.awaited is None and not self.match.round.outcome

    def _take_over(self) -> None:
        self._deaf_until = self.app.clock + DOUBLE_CLICK_SECONDS
        self.mode.referee.take_over()
        self.director.answer_at_once()

    def _show_seat(self, seat: int) -> None:
        game = GAMES[self.match.rules.name]
        self.app.push(SeatCloseup(self.app, self.stage, game, seat, self.view.looks))

    def act(self, action: Action) -> bool:
        if action is Action.END_TURN:
            self._handling.press_button()
        elif action is Action.HURRY:  # never anything more, since people keep tapping it
            self.director.hurried = self._waiting
        elif action is Action.REPLAY and self.mode.offers_recap:
            self._handling.show_again()
        elif place := keyboard.pile_for(self.stage, action):
            self.app.controls.by_keyboard = True
            self._handling.perform(partial(keyboard.use_pile, self.stage, self.gestures, place))
        else:
            return self._pad_focus.move(self.app.controls, action) or self.mode.act(action)
        return True

    def commentary(self) -> TableCommentary:
        return TableCommentary(self.mode, self._handling)

    def back(self) -> None:
        if pick := self.gestures.pick:
            self.app.controls.focus = card_id(self.stage, pick.place, pick.sprite)
            self.gestures.cancel()
        else:
            self.mode.leave()

    def press(self, point: Point) -> None:
        self._handling.pointer = point
        director = self.director
        # The second half of a double click on "show my cards" is not meant for a card.
        if self.app.clock < self._deaf_until:
            return
        self._handling.catch_up()
        if self.gestures.concerns(point):
            self._handling.perform(partial(self.gestures.press, point, self.app.clock))
            return
        assert self.stage.layout is not None
        if self._waiting:
            director.hurried = True
            return
        if self.stage.layout.status.collidepoint(point):
            self._aloud.ask()
        if self.stage.layout.spots[DRAW].rect.collidepoint(point):
            drawn = Phrase("Your cards are drawn for you when your turn begins")
            self.mode.in_play.messages.announce(drawn)
        for seat, box in self.stage.layout.seats.items():
            if seat != director.bottom and box.panel.collidepoint(point):
                self._show_seat(seat)

    def point(self, point: Point) -> None:
        self._handling.pointer = point
        if self._handling.dropped_at and math.dist(point, self._handling.dropped_at) > _AWAY:
            self._handling.dropped_at = None
        self.gestures.point(point, self.app.canvas.scale)

    def release(self, point: Point) -> None:
        self._handling.perform(partial(self.gestures.release, point, self.app.canvas.scale))

    def interrupt(self) -> None:
        self._handling.pointer = (-1, -1)
        self.gestures.cancel()

    def save(self) -> None:
        self.mode.save()

    def close(self) -> None:
        self.mode.close()
