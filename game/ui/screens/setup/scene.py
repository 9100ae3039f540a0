"""Setting up a table: who sits where, the game and its length."""

from functools import partial

from pygame import FRect

from game.match.match import Match
from game.rules.phrase import Phrase
from game.storage.settings import Setup
from game.ui.kit import widgets
from game.ui.kit.canvas import BASE_HEIGHT, Canvas
from game.ui.kit.large_choices import draw_game_choice
from game.ui.kit.widgets import Button
from game.ui.parts import length, phones
from game.ui.screens.setup import Needs
from game.ui.screens.setup.arrivals import Arrivals
from game.ui.screens.setup.chairs import Chairs
from game.ui.screens.setup.even_game import EvenGame
from game.ui.screens.setup.more_options import MoreOptions, label_of
from game.ui.screens.setup.options_form import draw_option, help_for
from game.ui.screens.setup.seat_choice import SeatChoice
from game.ui.screens.setup.table import draw_table
from game.ui.shell.scene import Scene
from game.ui.table.protocol import GAMES

_PANEL = 450
_HANDS = {
    "turns": Phrase("In turns"),
    "open": Phrase("Open", context="hands that everybody sees"),
    "phones": Phrase("On phones"),
}
_ONE_HAND = {"turns": Phrase("At the screen"), "phones": Phrase("On phones")}


class SetupScene(Scene[Needs]):
    doing = Phrase("The next game is being set up.")
    preferred_focus = ("start",)
    _chairs_type = Chairs

    def __init__(self, app: Needs, game: str, setup: Setup) -> None:
        super().__init__(app)
        app.store.people.refresh()
        self._chairs = self._chairs_type(app, game, setup)
        self._even_game = EvenGame(app, self._chairs)
        self._arrivals = Arrivals(app, self._chairs)
        if setup.phones:
            phones.load(app)

    def update(self, seconds: float) -> bool:
        if self.app.phones:  # whoever is in the party plays on their phone
            self._chairs.open_hands, self._chairs.phones = False, True
        return self._arrivals.update()

    def close(self) -> None:
        if self.app.phones:
            self.app.phones.set_up(())

    def draw(self, canvas: Canvas) -> None:
        body = widgets.page(canvas, Phrase("Who is playing?"), self.back)
        how = FRect(104, 74, 600, 26)
        canvas.text(Phrase("Press a chair to choose who sits there."), how, 17, canvas.theme.muted)
        panel = canvas.centred(_PANEL, BASE_HEIGHT - 48).move_to(right=canvas.area.w - 24)
        room = FRect(16, body.y, panel.x - 24, body.h)
        draw_table(canvas, room, self._chairs, self._choose_for, self._arrivals.notes())
        if not self._chairs.is_a_cup:
            self._even_game.draw(canvas, (room.centerx, room.centery + 20))
        widgets.panel(canvas, panel)
        self._draw_panel(canvas, panel.inflate(-44, -44))

    def _draw_panel(self, canvas: Canvas, area: FRect) -> None:
        chairs = self._chairs
        choose = partial(setattr, chairs, "game")
        draw_game_choice(canvas, FRect(area.topleft, (area.w, 138)), chairs.game, choose)
        self._draw_length(canvas, FRect(area.x, area.y + 198, area.w, 76))
        row = FRect(area.x, area.y + 290, area.w, 46)
        shown = chairs.chosen_options.up_front(chairs.seats)
        for each in shown:
            draw_option(canvas, row, chairs.chosen_options, chairs.seats, each, caption_share=0.26)
            if each.is_switch and len(shown) == 1:  # there is room to explain it
                below, muted = FRect(row.x, row.bottom + 6, row.w, 60), canvas.theme.muted
                explanation = help_for(chairs.chosen_options, chairs.seats, each)
                canvas.text(explanation, below, 14, muted, wrap=True, top=True)
                row.y += 58
            row.y += 58
        self._draw_hands(
            canvas, widgets.captioned(canvas, row, Phrase("Hands", context="cards held"), 0.26)
        )
        more = Button(
            "more", label_of(chairs), lambda: self.app.push(MoreOptions(self.app, chairs))
        )
        widgets.button(canvas, FRect(area.x, area.bottom - 146, area.w, 52), more)
        self._draw_start(canvas, area)

    def _draw_start(self, canvas: Canvas, area: FRect) -> None:
        start = Button("start", Phrase("Deal the cards"), self._start, primary=True)
        if self._chairs.phones and not (self.app.phones and self.app.phones.here):
            start = start._replace(label=Phrase("Invite the phones"), action=self.invite)
        widgets.button(canvas, FRect(area.x, area.bottom - 78, area.w, 76), start, 28)

    def _draw_hands(self, canvas: Canvas, room: FRect) -> None:
        chairs = self._chairs
        ways = _HANDS if chairs.several_people else _ONE_HAND
        chosen = "open" if chairs.open_hands and "open" in ways else "turns"
        chosen = "phones" if chairs.phones else chosen
        widgets.choice(
            canvas,
            room,
            "hands",
            Phrase("Hands", context="cards held"),
            list(ways.items()),
            chosen,
            self._choose_hands,
        )

    def _choose_hands(self, way: str) -> None:
        self._chairs.open_hands, self._chairs.phones = way == "open", way == "phones"
        if self._chairs.phones:
            phones.load(self.app)
        else:
            self.app.close_phones()

    def invite(self) -> None:
        from game.ui.parts.phones import hosting  # the server, which most games do without
        from game.ui.screens.setup.lobby import Lobby

        app, chairs = self.app, self._chairs
        self._choose_hands("phones")
        hosting.with_host(
            app, lambda host: app.push(Lobby(app, host, chairs, self._arrivals, self._start))
        )

    def _draw_length(self, canvas: Canvas, rect: FRect) -> None:
        """Where an exact number has taken the place of the three lengths, its time is shown."""
        chairs, chosen_options = self._chairs, self._chairs.chosen_options
        values, granted = (
            length.values_of(chosen_options, chairs.seats),
            chosen_options.granted(chairs.seats),
        )
        line = FRect(rect.x, rect.y - 56, rect.w, 48)
        if granted[chosen_options.length.name] not in values.values():
            time = length.about(chairs.game, chairs.players, granted)
            own = Phrase("Your own length: {time}", time=time)
            canvas.text(own, line if values else line.union(rect), 17, align="centre")
        else:
            summary, muted = GAMES[chairs.game].summary, canvas.theme.muted
            canvas.text(summary, line, 15, muted, align="centre", wrap=True)
        if values:

            def choose(chosen: str) -> None:
                chairs.choose_length(values[chosen])

            length.draw_length(canvas, rect, chairs.game, chairs.players, chosen_options, choose)

    def _choose_for(self, chair: int) -> None:
        self.app.push(SeatChoice(self.app, self._chairs, chair))

    def _start(self) -> None:
        setup, deal = self._chairs.setup(), self._chairs.deal
        self.app.change(last_setup=setup, game=setup.game)
        number = int(deal) if deal.isdecimal() else None
        match = Match.new(setup.game, setup.players, self._chairs.options, number)
        if len(match.people) > 1:
            match.open_hands, match.hints_allowed = setup.open_hands, setup.hints
        self.app.routes.deal(match)
