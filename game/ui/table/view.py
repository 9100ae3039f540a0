"""Draws a table that is played on: the cards, what stands out, the prompt and the buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.rules.places import Moved, hand_of
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Snapshot
from game.ui.kit.language import joined
from game.ui.kit.widgets import Button, Callback
from game.ui.table import furniture, ghosts, guidance, keyboard, landmarks, leading
from game.ui.table.changes import Changes, draw_changes
from game.ui.table.emphasis import Emphasis, pile_to_spread
from game.ui.table.furniture import Tone
from game.ui.table.handling import Handling
from game.ui.table.layout import Layout
from game.ui.table.mode import Mode
from game.ui.table.nodes import add_nodes, card_id, seat_id
from game.ui.table.painter import Painter
from game.ui.table.protocol import GAMES
from game.ui.table.seats import SeatLook
from game.ui.table.wishes import draw_wishes

_MOST_KEPT = 32


class TableView:
    def __init__(
        self,
        mode: Mode,
        handling: Handling,
        take_over: Callback,
        show_seat: Callable[[int], object],
    ) -> None:
        self._mode, self._handling, self._in_play = mode, handling, mode.in_play
        self._take_over, self._show_seat = take_over, show_seat
        self._referee, self._director = mode.referee, mode.director
        self._stage, self._gestures = mode.in_play.stage, mode.in_play.gestures
        self._game, self._advice = mode.in_play.game, mode.in_play.advice
        self._messages = mode.in_play.messages
        self._beneath: dict[object, Snapshot] = {}
        self._on_top = True
        self.changes = Changes(mode.referee)
        self.looks: list[SeatLook] = []

    def draw(self, canvas: Canvas, on_top: bool) -> None:
        in_play, match, self._on_top = self._in_play, self._mode.match, on_top
        painter = Painter(canvas, self._stage, self._game, self.emphasis(canvas))
        racing = self._director.turn is not None
        looks = in_play.arranger.looks(match.players, match.scores, racing)
        looks = in_play.life.with_moods(self._mode.seat_looks(looks))
        # While only the dragged card moves, the table beneath it need not be worked out again.
        still = self._gestures.dragging and self._stage.settled
        message = self._messages.text
        key = self._stage.held, painter.emphasis.aimed, message, canvas.attention, (*canvas.page,)
        if not still or looks != self.looks or len(self._beneath) > _MOST_KEPT:
            self._beneath, self.looks = {}, looks
        if key in self._beneath:
            canvas.restore(self._beneath[key])
        else:
            self._draw_table(canvas, painter, looks)
            if still:
                self._beneath[key] = canvas.snapshot()
        in_play.life.effects.draw(canvas, painter.layout)
        painter.moving_cards()
        self._draw_notes(canvas)

    def _draw_table(self, canvas: Canvas, painter: Painter, looks: Sequence[SeatLook]) -> None:
        layout, director = painter.layout, self._director
        canvas.rim()
        corner = furniture.draw_corner(canvas, layout.corner, self._mode.corner())
        landmarks.draw_landmarks(canvas, layout, corner)
        painter.table(looks)
        if director.acting:
            draw_changes(canvas, self._stage, self.changes.piles())
        self._add_nodes(canvas, looks)
        self._draw_waiting_button(canvas, layout, looks)
        furniture.draw_buttons(canvas, layout, self._mode.menu_button(), self._mode.seat_buttons())
        if director.acting and self._mode.offers_recap and self.changes.others_have_moved:
            again = Button(
                "recap",
                Phrase("Replay", context="verb: show the last turns again"),
                self._handling.show_again,
            )
            furniture.draw_recap_button(canvas, layout.recap, again)
        if director.acting:
            guidance.draw_first_move(canvas, self._stage, self._advice.trail)
            ghosts.draw_ghosts(canvas, self._stage, self._game, self._ghosts)
        led = self._advice.led if director.acting and not self._advice.moves else ()
        step = leading.step_for(led, self._gestures, self._handling.choices) if led else None
        if led and not self._gestures.pick:
            leading.draw_pointer(canvas, self._stage, step)
        if message := self._messages.text:
            tone: Tone = "refusal" if self._messages.is_refusal else "waiting"
            furniture.draw_prompt(canvas, layout.status, message, tone)
        elif led and self._is_leading:
            leading.draw_pictures(canvas, self._stage, self._game, step)
        elif prompt := self._handling.prompt():
            room, tone = layout.status, "yours" if director.acting else "waiting"
            if director.acting and (wishes := self._mode.wishes()):
                faces = [looks[(director.bottom + by) % len(looks)].face for by in (0, 1)]
                room = draw_wishes(canvas, room, wishes, faces)
            furniture.draw_prompt(canvas, room, prompt, tone)

    @property
    def _ghosts(self) -> Sequence[Moved]:
        """For a single card the arrow says it all."""
        return self._advice.trail if len(self._advice.trail) > 1 else ()

    @property
    def _is_leading(self) -> bool:
        """A hint's own arrow comes first."""
        return self._director.acting and self._referee.leads and not self._advice.moves

    def emphasis(self, canvas: Canvas) -> Emphasis:
        gestures, pick = self._gestures, self._gestures.pick
        emphasis = Emphasis(self._director.turn, aimed=gestures.aimed_at())
        emphasis.silent = {move.target for move in self._ghosts}
        if wanted := self._messages.points_at:
            cards = (s for place, s in gestures.reachable() if (place, s.card) == wanted)
            emphasis.pointed_out = None if gestures.dragging else next(cards, None)
        if pick:
            emphasis.lit = {place: gestures.area_of(place) for place in pick.plays}
            emphasis.selected = None if gestures.dragging else pick.sprite
        elif self._is_leading:
            emphasis.fitting = leading.fitting(gestures, self._handling.choices)
        elif self._director.acting and not (self._advice.moves or self._advice.led):
            fitting = self._game.fitting(self._referee.view)
            emphasis.fitting = frozenset(s for _, s in gestures.reachable() if s.card in fitting)
        if gestures.dragging or not self._on_top:
            return emphasis
        focused = canvas.attention.focused
        found = None if focused else gestures.card_at(self._handling.pointer)
        emphasis.hovered = found[1] if found else None
        reachable = gestures.reachable() if focused else ()
        cards = (s for place, s in reachable if card_id(self._stage, place, s) == focused)
        emphasis.focused = next(cards, None)
        if canvas.settings.discards != "top":
            # Fanning the pile that was just played on would hide the next turn.
            pointer = None if self._handling.dropped_at else self._handling.pointer
            emphasis.spread = pile_to_spread(self._stage, gestures, focused, pointer)
        return emphasis

    def _add_nodes(self, canvas: Canvas, looks: Sequence[SeatLook]) -> None:
        stage, pick, director = self._stage, self._gestures.pick, self._director
        stops: dict[str, Callback] = {
            id: partial(self._handling.perform, gesture)
            for id, gesture in keyboard.gestures_at(stage, self._gestures).items()
        }
        chosen = [] if director.turn is None else [seat_id(director.turn)]
        assert stage.layout is not None
        if pick:
            chosen.append(card_id(stage, pick.place, pick.sprite))
        else:
            others = (seat for seat in stage.layout.seats if seat != director.bottom)
            stops |= {seat_id(seat): partial(self._show_seat, seat) for seat in others}
        narration = GAMES[self._mode.match.rules.name].narration
        add_nodes(canvas, stage, narration, looks, stops, chosen)

    def _draw_waiting_button(
        self, canvas: Canvas, layout: Layout, looks: Sequence[SeatLook]
    ) -> None:
        director, hand = self._director, layout.spots[hand_of(layout.bottom)].reach
        if director.awaited is not None:
            show = Button("take-over", Phrase("Show my cards"), self._take_over, primary=True)
            furniture.draw_hand_over(canvas, hand, looks[director.awaited], show)
        elif self._on_top and (item := self._mode.prompt_button()):
            width = min(canvas.measure(item.label, 21, True) + 70, 480)
            widgets.button(canvas, FRect(0, 0, width, 64).move_to(center=hand.center), item, 21)
        elif director.acting and (offer := self._game.button(self._referee.view)):
            action = self._handling.press_button if offer.move in self._referee.view.legal else None
            moves = self._advice.moves or self._advice.led
            advised = moves[:1] == (offer.move,)
            bright = advised or (offer.natural and not moves)
            furniture.draw_offer(
                canvas, layout.action, Button("act", offer.label, action, bright), offer
            )
            if advised and self._advice.moves:
                x, y = layout.action.midtop
                guidance.draw_arrow(canvas, (x - 150, y - 40), (x - 50, y + 30))

    def _draw_notes(self, canvas: Canvas) -> None:
        for place, play in self._gestures.pick.plays.items() if self._gestures.pick else ():
            if play.tags:
                top = self._gestures.area_of(place).midtop
                colours = canvas.theme.accent, canvas.theme.on_accent
                words = canvas.say(joined(play.tags, " · "))
                widgets.badge(canvas, (top[0], top[1] - 12), words, 32, colours)
