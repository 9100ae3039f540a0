"""A table at which people play: its referee, its gestures and keys, and what it asks for next."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.match.computer import Think
from game.match.match import Match
from game.match.news import Changed, News
from game.match.referee import Referee
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import DRAW, Moved
from game.rules.protocol import Move, View
from game.storage.profile import Aids
from game.ui.app import App
from game.ui.canvas import Point
from game.ui.games import GAMES
from game.ui.games.protocol import Play
from game.ui.language import Text
from game.ui.scene import Scene
from game.ui.scenes.seat_closeup import SeatCloseup
from game.ui.table import guidance
from game.ui.table.choices import NO_CHOICES, Choices, choices_in
from game.ui.table.director import Director
from game.ui.table.gestures import DOUBLE_CLICK_SECONDS, Gestures, Intent
from game.ui.table.keyboard import Keyboard
from game.ui.table.liveliness import Liveliness
from game.ui.table.messages import Messages
from game.ui.table.seating import Arranger
from game.ui.table.seats import SeatLook

_AWAY = 70


class TableInPlay(Scene):
    preferred_focus: tuple[str, ...] = (
        "take-over",
        "results",
        "retry",
        "put:",
        "take:hand",
        "act",
        "take:",
    )

    def __init__(self, app: App, match: Match, think: Think | None = None) -> None:
        super().__init__(app)
        self.match = match
        self.game = GAMES[match.rules.name].table
        self.referee = Referee(
            match,
            think or app.computer.move,
            self.automatic,
            self.met_before,
            self.rated_seats,
            lambda seat: self.aids_of(seat).helped,
        )
        self.messages = Messages(app)
        self.life = Liveliness(app, match, self.game, self.messages)
        self.director = self.life.director = Director(
            self.referee, self.game, app.settings, self.life
        )
        self.referee.listeners.append(self.hear)
        self.stage = self.director.stage
        self.gestures = Gestures(self.stage)
        self._choices: tuple[object, Choices] = (None, NO_CHOICES)
        self._keyboard = Keyboard(self.stage, self.gestures)
        self.arranger = Arranger(self.stage, self.game, match)
        self.advised: tuple[Move, ...] = ()
        self.trail: Sequence[Moved] = ()
        self.holding = False
        """A move is being looked at before it is made. Its card stays where it was dropped."""
        self._deaf_until = 0.0
        self._pointer: Point = (-1, -1)
        self._dropped_at: Point | None = None
        self._looks: list[SeatLook] = []

    def automatic(self, view: View) -> Move | None:
        """The move of a turn that passes by itself."""
        return None

    def met_before(self, match: Match) -> bool:
        return False

    def rated_seats(self, match: Match) -> tuple[int, ...]:
        return ()

    def aids_of(self, seat: int) -> Aids:
        return self.app.store.people.aids_of(self.match.players[seat])

    def hear(self, news: News) -> None:
        if isinstance(news, Changed):
            self.changed()

    def changed(self) -> None:
        """A move was made or taken back."""

    def advise(self, moves: tuple[Move, ...]) -> None:
        """Point these moves out on the table."""
        self.advised = moves
        self.trail = guidance.trail(self.match.rules, self.match.round.state, moves)

    def objection_to(self, play: Play) -> Refusal | None:
        return self.referee.objection_to(play.moves[0])

    def submit(self, play: Play) -> None:
        self.messages.clear()
        self._dropped_at = self._pointer
        self.referee.play(play.moves)
        self.director.answer_at_once()
        self._offer_choices()

    def _offer_choices(self) -> None:
        if self.holding or not self.director.acting:
            self.gestures.offer(NO_CHOICES)
            return
        view = self.referee.view
        if self._choices[0] is not view:
            nowhere = Refusal(self.no_fit())
            table = self.referee.table
            self._choices = view, choices_in(view, table, self.game, self.objection_to, nowhere)
        self.gestures.offer(self._choices[1])

    def _catch_up(self) -> None:
        self.director.catch_up()
        self._offer_choices()

    def _perform(self, gesture: Callable[[], Intent]) -> None:
        """Make a gesture on a table that is up to date, and act on what it came to."""
        self._catch_up()
        match gesture():
            case Play() as play:
                self.submit(play)
            case Refusal() as refusal:
                self.messages.refuse(refusal)

    def prompt(self) -> Text:
        director = self.director
        if director.turn is None:
            return Phrase("{name} deals", name=self.match.names[self.match.round.dealer])
        if self.match.round.outcome:
            return ""
        name = self.match.names[director.turn]
        if director.awaited is not None:
            return Phrase("Everyone but {name}, look away!", name=name)
        if director.recapping and not director.acting:
            return Phrase("Once more: what {name} did", name=name)
        if not director.acting:
            just_ended = director.turn in set(self.match.people) - self.referee.phones
            return "" if just_ended else Phrase("{name} is playing", name=name)
        pick, aimed = self.gestures.pick, self.gestures.aimed_at()
        if pick and (
            notes := [p.note for at, p in pick.plays.items() if p.note and aimed in (at, None)]
        ):
            return Phrase("Careful: {note}", note=notes[0])
        if pick and pick.plays and not self.gestures.dragging:
            return Phrase("Now choose one of the lit piles")
        return self.prompt_to_move()

    def prompt_to_move(self) -> Phrase:
        name, advice = self.match.names[self.match.round.turn], self.game.prompt(self.referee.view)
        if len(self.match.people) > 1:
            return Phrase("{name}: {advice}", name=name, advice=advice)
        return Phrase("Your turn: {advice}", advice=advice)

    def show_again(self) -> None:
        """The others' last turns, played once more on the table."""
        self._catch_up()
        if self.director.acting and (recap := self.referee.recap()):
            self.gestures.cancel()
            self.messages.clear()
            self.director.show_again(recap)
            self._offer_choices()

    def _take_over(self) -> None:
        self._deaf_until = self.app.clock + DOUBLE_CLICK_SECONDS
        self.referee.take_over()
        self.director.answer_at_once()

    def no_fit(self) -> Phrase:
        return Phrase("This card fits nowhere just now")

    def update(self, seconds: float) -> bool:
        moving = self.director.update(seconds) | self.life.update(seconds)
        self._offer_choices()
        if self.stage.held and not (self.gestures.dragging or self.holding) and self.director.idle:
            self.stage.let_go()
        return self.messages.expire() or moving or not self.stage.settled

    def arrange(self, area: FRect) -> None:
        self.arranger.fit(area, self.director.bottom, self.app.settings, self.match.open_hands)

    @property
    def _waiting(self) -> bool:
        """For the computers, or for the deal."""
        director = self.director
        return not director.acting and director.awaited is None and not self.match.round.outcome

    def show_seat(self, seat: int) -> None:
        self.app.push(SeatCloseup(self.app, self.stage, self.game, seat, self._looks[seat]))

    def _act(self) -> None:
        if self.holding:
            return
        offer = self.game.button(self.referee.view) if self.director.acting else None
        if offer:
            self.gestures.cancel()
            play = Play((offer.move,))
            self._perform(lambda: self.objection_to(play) or play)
        elif self.director.acting:
            self.messages.refuse(Refusal(self.prompt_to_move()))

    def key(self, event: Event) -> bool:
        pressed = pygame.key.name(event.key).strip("[]")
        if pressed == "e":
            self._act()
            return True
        if event.key == pygame.K_SPACE:  # only ever hurries, since people keep tapping it
            self.director.hurried = self._waiting
            return True
        if place := self._keyboard.pile_for(pressed):
            self.app.controls.by_keyboard = True
            self._perform(partial(self._keyboard.use_pile, place))
        return place is not None

    def back(self) -> None:
        if pick := self.gestures.pick:
            self.app.controls.focus = self._keyboard.stop_of(pick.place, pick.sprite)
            self.gestures.cancel()
        else:
            self.leave()

    def leave(self) -> None:
        """Esc with no card in the hand."""
        self.app.pop()

    def press(self, point: Point) -> None:
        self._pointer = point
        director = self.director
        # The second half of a double click on "show my cards" is not meant for a card.
        if self.app.clock < self._deaf_until:
            return
        self._catch_up()
        if self.gestures.concerns(point):
            self._perform(partial(self.gestures.press, point, self.app.clock))
            return
        assert self.stage.layout is not None
        if self._waiting:
            director.hurried = True
            return
        if self.stage.layout.spots[DRAW].rect.collidepoint(point):
            self.messages.announce(Phrase("Your cards are drawn for you when your turn begins"))
        for seat, box in self.stage.layout.seats.items():
            if seat != director.bottom and box.panel.collidepoint(point):
                self.show_seat(seat)

    def point(self, point: Point) -> None:
        self._pointer = point
        if self._dropped_at and math.dist(point, self._dropped_at) > _AWAY:
            self._dropped_at = None
        self.gestures.point(point, self.app.canvas.scale)

    def release(self, point: Point) -> None:
        self._perform(partial(self.gestures.release, point, self.app.canvas.scale))

    def interrupt(self) -> None:
        self._pointer = (-1, -1)
        self.gestures.cancel()
