"""The table as a scene: what a game, a tutorial and a puzzle draw in common."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.match.computer import Think
from game.match.match import Match
from game.rules.phrase import Phrase
from game.rules.places import Moved, hand_of
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas, Snapshot
from game.ui.language import Text
from game.ui.table import furniture, ghosts, guidance, leading
from game.ui.table.changes import Changes, draw_changes
from game.ui.table.emphasis import Emphasis, pile_to_spread
from game.ui.table.furniture import IconButton, Tone
from game.ui.table.in_play import TableInPlay
from game.ui.table.layout import Layout
from game.ui.table.painter import Painter
from game.ui.table.seats import SeatLook
from game.ui.widgets import Button


class TableScene(TableInPlay):
    is_a_table = True
    offers_recap = False

    def __init__(self, app: App, match: Match, think: Think | None = None) -> None:
        super().__init__(app, match, think)
        self.changes = Changes(self.referee)
        self._beneath: dict[object, Snapshot] = {}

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

    def prompt_button(self) -> Button | None:
        """A button that play is waiting for, over the hand."""
        return None

    def draw(self, canvas: Canvas) -> None:
        # Everybody watches every turn, so one person's large print is the whole table's.
        canvas.large_print = any(self.aids_of(seat).large_print for seat in self.match.people)
        painter = Painter(canvas, self.stage, self.game, self.emphasis(canvas))
        racing = self.director.turn is not None
        looks = self.life.with_moods(self.seat_looks(racing))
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
        self.life.effects.draw(canvas, painter.layout)
        painter.moving_cards()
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
        if self.director.acting and self.referee.leads and not self.advised:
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
