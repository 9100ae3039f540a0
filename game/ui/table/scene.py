"""The table as a scene: what a game, the tutorial and a second try have in common."""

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
from game.rules.places import DRAW, Moved, hand_of
from game.rules.protocol import Move, View
from game.storage.profile import Aids
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas, Point, Snapshot
from game.ui.games import GAMES
from game.ui.games.protocol import Play
from game.ui.language import Text
from game.ui.scene import Scene
from game.ui.scenes.seat_closeup import SeatCloseup
from game.ui.table import furniture, ghosts, guidance, leading
from game.ui.table.changes import Changes, draw_changes
from game.ui.table.choices import NO_CHOICES, Choices, choices_in
from game.ui.table.director import Director
from game.ui.table.emphasis import Emphasis, pile_to_spread
from game.ui.table.furniture import IconButton, Tone
from game.ui.table.gestures import DOUBLE_CLICK_SECONDS, Gestures, Intent
from game.ui.table.keyboard import Keyboard
from game.ui.table.layout import Layout
from game.ui.table.liveliness import Liveliness
from game.ui.table.messages import Messages
from game.ui.table.painter import Painter
from game.ui.table.seating import Arranger
from game.ui.table.seats import SeatLook
from game.ui.widgets import Button

_AWAY = 70


class TableScene(Scene):
    preferred_focus: tuple[str, ...] = (
        "take-over",
        "results",
        "retry",
        "put:",
        "take:hand",
        "act",
        "take:",
    )
    offers_recap = False

    def __init__(self, app: App, match: Match, think: Think | None = None) -> None:
        super().__init__(app)
        self.match = match
        self.game = GAMES[match.rules.name].table
        self.referee = Referee(match, think or app.computer.move, self.automatic, self.met_before)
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
        self.changes = Changes(self.referee)
        self._deaf_until = 0.0
        self._pointer: Point = (-1, -1)
        self._dropped_at: Point | None = None
        self._beneath: dict[object, Snapshot] = {}
        self._looks: list[SeatLook] = []

    def corner(self) -> list[Text]:
        """A few short lines for the top right corner."""
        return []

    def menu_button(self) -> IconButton:
        return IconButton(Button("back", Phrase("Back"), self.leave), "back")

    def seat_buttons(self) -> list[IconButton]:
        """At most two."""
        return []

    def seat_looks(self, racing: bool) -> list[SeatLook]:
        return self.arranger.looks(self.match.players, self.match.scores, racing)

    def automatic(self, view: View) -> Move | None:
        """The move of a turn that passes by itself."""
        return None

    def met_before(self, match: Match) -> bool:
        return False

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

    def prompt_button(self) -> Button | None:
        """A button that play is waiting for, over the hand."""
        return None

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

    def draw(self, canvas: Canvas) -> None:
        # Everybody watches every turn, so one person's large print is the whole table's.
        canvas.large_print = any(self.aids_of(seat).large_print for seat in self.match.people)
        painter = Painter(canvas, self.stage, self.game, self.emphasis(canvas))
        racing = self.director.turn is not None
        looks = self.life.dress(self.seat_looks(racing))
        # While only the dragged card moves, the table beneath it need not be worked out again.
        still = self.gestures.dragging and self.stage.settled
        message = self.messages.text
        key = self.stage.held, painter.emphasis.aimed, message, canvas.attention, canvas.pixels
        if not still or looks != self._looks:
            self._beneath, self._looks = {}, looks
        if key in self._beneath:
            canvas.restore(self._beneath[key])
        else:
            self._draw_table(canvas, painter, looks)
            if still:
                self._beneath[key] = canvas.snapshot()
        painter.moving_cards()
        self.life.effects.draw(canvas, painter.layout)
        self._draw_notes(canvas)

    def _draw_table(self, canvas: Canvas, painter: Painter, looks: Sequence[SeatLook]) -> None:
        layout, director = painter.layout, self.director
        canvas.rim()
        painter.table(looks)
        if director.acting:
            draw_changes(canvas, self.stage, self.changes.piles())
        self._draw_stops(canvas, layout)
        self._draw_waiting_button(canvas, layout, looks)
        furniture.draw_buttons(canvas, layout, self.menu_button(), self.seat_buttons())
        furniture.draw_corner(canvas, layout.corner, self.corner())
        if director.acting and self.offers_recap and self.changes.others_have_moved:
            again = Button("recap", Phrase("Replay"), self.show_again)
            furniture.draw_recap_button(canvas, layout.recap, again)
        if director.acting:
            guidance.draw_first_move(canvas, self.stage, self.trail)
            ghosts.draw_ghosts(canvas, self.stage, self.game, self._ghosts)
        lead = self._lead()
        if lead and not self.gestures.pick:
            leading.draw_pointer(canvas, self.stage, lead)
        if message := self.messages.text:
            tone: Tone = "refusal" if self.messages.is_refusal else "waiting"
            furniture.draw_prompt(canvas, layout.status, message, tone)
        elif lead:
            leading.draw_pictures(canvas, self.stage, self.game, lead)
        elif prompt := self.prompt():
            tone = "yours" if director.acting else "waiting"
            furniture.draw_prompt(canvas, layout.status, prompt, tone)

    @property
    def _ghosts(self) -> Sequence[Moved]:
        """For a single card the arrow says it all."""
        return self.trail if len(self.trail) > 1 else ()

    def _lead(self) -> leading.Lead | None:
        """A hint's own arrow comes first."""
        if self.director.acting and self.aids_of(self.match.round.turn).helped and not self.advised:
            return leading.lead_for(self.stage, self.gestures, self._choices[1])
        return None

    def emphasis(self, canvas: Canvas) -> Emphasis:
        gestures, pick = self.gestures, self.gestures.pick
        emphasis = Emphasis(self.director.turn, aimed=gestures.aimed_at())
        emphasis.silent = {move.target for move in self._ghosts}
        if wanted := self.messages.points_at:
            cards = (s for place, s in gestures.reachable() if (place, s.card) == wanted)
            emphasis.pointed_out = None if gestures.dragging else next(cards, None)
        if pick:
            emphasis.lit = {place: gestures.area_of(place) for place in pick.plays}
            emphasis.selected = None if gestures.dragging else pick.sprite
        elif lead := self._lead():
            emphasis.fitting = lead.fitting
        elif self.director.acting and not self.advised:
            fitting = self.game.fitting(self.referee.view)
            emphasis.fitting = frozenset(s for _, s in gestures.reachable() if s.card in fitting)
        if gestures.dragging or self.app.scene is not self:
            return emphasis
        focused = canvas.attention.focused
        found = None if focused else gestures.card_at(self._pointer)
        emphasis.hovered = found[1] if found else None
        emphasis.focused = self._keyboard.card_at(focused) if focused else None
        if canvas.settings.discards != "top":
            # Fanning the pile that was just played on would hide the next turn.
            pointer = None if self._dropped_at else self._pointer
            emphasis.spread = pile_to_spread(self.stage, gestures, focused, pointer)
        return emphasis

    def _draw_stops(self, canvas: Canvas, layout: Layout) -> None:
        self._keyboard.add_stops(canvas, self._perform)
        if self.gestures.pick:
            return
        for seat, box in layout.seats.items():
            if seat != self.director.bottom:
                action = partial(self.show_seat, seat)
                canvas.control(f"seat:{seat}", box.panel, action, radius=18, pointer=False)

    def _draw_waiting_button(
        self, canvas: Canvas, layout: Layout, looks: Sequence[SeatLook]
    ) -> None:
        director, hand = self.director, layout.spots[hand_of(layout.bottom)].reach
        if director.awaited is not None:
            show = Button("take-over", Phrase("Show my cards"), self._take_over, primary=True)
            furniture.draw_hand_over(canvas, hand, looks[director.awaited], show)
        elif item := self.prompt_button():
            width = min(canvas.measure(item.label, 21, True) + 70, 480)
            widgets.button(canvas, FRect(0, 0, width, 64).move_to(center=hand.center), item, 21)
        elif director.acting and (offer := self.game.button(self.referee.view)):
            action = self._act if offer.move in self.referee.view.legal else None
            advised = self.advised[:1] == (offer.move,)
            bright = advised or (offer.natural and not self.advised)
            furniture.draw_offer(
                canvas, layout.action, Button("act", offer.label, action, bright), offer
            )
            if advised:
                x, y = layout.action.midtop
                guidance.draw_arrow(canvas, (x - 150, y - 40), (x - 50, y + 30))

    def _draw_notes(self, canvas: Canvas) -> None:
        for place, play in self.gestures.pick.plays.items() if self.gestures.pick else ():
            if play.tag:
                top = self.gestures.area_of(place).midtop
                colours = canvas.theme.accent, canvas.theme.on_accent
                widgets.badge(canvas, (top[0], top[1] - 12), canvas.say(play.tag), 32, colours)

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
