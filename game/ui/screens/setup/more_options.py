"""What most tables leave as it is: house rules, handicaps, exact numbers and the deal number."""

from functools import partial

from pygame import Event, FRect

from game.match.chance import MAX_DEAL
from game.rules.options import Declared
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import faces_of
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text, joined
from game.ui.kit.text_field import TextFields
from game.ui.screens.setup import Needs
from game.ui.screens.setup.chairs import Chairs
from game.ui.screens.setup.options_form import draw_option, shown_value
from game.ui.shell.scene import Scene

_ROW = 90
_TITLE = Phrase("House rules and more")


def label_of(chairs: Chairs) -> Text:
    """For the button that leads here. It tells of whatever is not as usual."""
    granted = chairs.chosen_options.granted(chairs.seats)
    changes: list[Text] = [
        each.option.label
        if each.is_switch
        else joined([each.option.label, shown_value(each, granted[each.name])], ": ")
        for each in chairs.chosen_options.unusual(chairs.seats)
    ]
    if chairs.several_people and not chairs.hints:
        changes.append(Phrase("No hints"))
    if chairs.deal.isdecimal():
        changes.append(joined([Phrase("Deal number"), chairs.deal], ": "))
    if len(changes) > 1:
        return Phrase("House rules: {count} changes", count=len(changes))
    return changes[0] if changes else _TITLE


class MoreOptions(Scene[Needs]):
    overlay = True

    def __init__(self, app: Needs, chairs: Chairs) -> None:
        super().__init__(app)
        self._chairs = chairs
        self._fields = TextFields()

    def draw(self, canvas: Canvas) -> None:
        chosen_options, seats = self._chairs.chosen_options, self._chairs.seats
        # A replaced option keeps its row, so that nothing moves under the pointer.
        options = [each for each in chosen_options.declared.values() if not each.option.up_front]
        handicaps = [each for each in options if each.option.per_seat]
        body = widgets.sheet(canvas, 1200, 152 + _ROW * len(options), _TITLE)
        for index, each in enumerate(options):
            row = FRect(body.x, body.y + _ROW * index, 660, 44)
            if each in chosen_options.open_choices(seats):
                draw_option(canvas, row, chosen_options, seats, each, caption_share=0.6)
                with canvas.told(about=each.name):
                    self._explain(canvas, row, each.option.help)
            else:
                with canvas.told(gap=": "):
                    canvas.text(each.option.label, row, 17, canvas.theme.muted)
                    self._explain(canvas, row, Phrase("Not needed with these rules"))
        side = FRect(body.x + 716, body.y, body.w - 716, 44)
        self._draw_deal(canvas, side)
        side.y += _ROW
        if self._chairs.several_people:
            hints = self._chairs.hints
            flip = partial(setattr, self._chairs, "hints", not hints)
            widgets.switch(canvas, side, "hints", Phrase("Allow hints"), hints, flip)
            side.y += 52
        for each in handicaps:
            self._draw_handicaps(canvas, side, each)
        if self._chairs.without_their_head_start:
            cards, room = (
                self._chairs.stocks[0],
                widgets.footer(body).inflate(-240, 0).move(-120, 0),
            )
            words = Phrase("Stocks of {cards} leave no room for a head start.", cards=cards)
            canvas.text(words, room, 19, canvas.theme.warning, bold=True)
        done = widgets.Button("close", Phrase("Done"), self.back, primary=True)
        widgets.button_row(canvas, widgets.footer(body), [done], anchor=1)

    def _explain(self, canvas: Canvas, row: FRect, text: Text) -> None:
        below = FRect(row.x, row.bottom, row.w, _ROW - row.h)
        canvas.text(text, below, 14, canvas.theme.muted, wrap=True, top=True)

    def _draw_deal(self, canvas: Canvas, row: FRect) -> None:
        self._fields.draw(
            canvas,
            widgets.captioned(canvas, row, Phrase("Deal number"), 0.45),
            "deal",
            Phrase("Deal number"),
            self._chairs.deal,
            partial(setattr, self._chairs, "deal"),
            placeholder=Phrase("Random"),
            limit=len(str(MAX_DEAL)),
            digits=True,
        )
        self._explain(canvas, row, Phrase("The same number deals the same cards"))

    def _draw_handicaps(self, canvas: Canvas, top: FRect, each: Declared) -> None:
        chairs, players = self._chairs, self._chairs.players
        canvas.text(Phrase("A head start: fewer stock cards"), top, 17, bold=True)
        for seat, face in enumerate(faces_of(players)):
            row = top.move(0, 46 + 52 * seat)
            draw_face(canvas, face, (row.x + 22, row.centery), 44)
            canvas.text(players[seat].name, FRect(row.x + 56, row.y, row.w - 216, row.h), 17)
            stepper = FRect(row.right - 150, row.y, 150, row.h)
            label, step = each.option.words(chairs.stocks[seat]), partial(chairs.step_stock, seat)
            widgets.stepper(canvas, stepper, f"{each.name}-{seat}", players[seat].name, label, step)

    def capture(self, event: Event) -> bool:
        return self._fields.capture(event)

    def update(self, seconds: float) -> bool:
        return self._fields.update(seconds)

    def close(self) -> None:
        self._fields.finish()
