"""The way to a cup night's next round, and the card that explains it."""

from pygame import FRect

from game.match.match import Match
from game.match.record import CupNote
from game.progress.cup_night import Night, nights_of
from game.progress.stages import twist_named
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.characters import faces_of
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text, joined
from game.ui.kit.spoken import Hearing, Spoken
from game.ui.kit.widgets import Button
from game.ui.parts import cup_deal, cup_words
from game.ui.parts.stage_picture import draw_twist
from game.ui.parts.trophy import draw_trophy
from game.ui.screens.play import Needs, with_phones
from game.ui.shell.background_result import BackgroundResult
from game.ui.shell.scene import Scene

_SEAT, _FACE = 124, 76


def play_next(app: Needs, night: Night) -> None:
    latest, note = night.latest, night.next

    def deal(inviting: bool) -> None:
        assert note
        cup_deal.deal(app, latest.game, latest.players, note, latest.open_hands)
        if inviting:
            app.routes.party(until_complete=True)

    if night.waiting:
        app.routes.continue_game(night.waiting.id)
    else:
        with_phones.ask_how_to_continue(app, latest.id, deal)


class CupCard(Scene[Needs]):
    overlay = True

    def __init__(self, app: Needs, match: Match, note: CupNote) -> None:
        super().__init__(app)
        self._match, self._note = match, note
        self._night = BackgroundResult(app, lambda games: nights_of(games).get(note.night))

    def press(self, point: Point) -> None:
        self.back()

    def aloud(self) -> list[Spoken]:
        lines: list[Text] = [cup_words.round_of(self._note.round)]
        if self._match.twist:
            twist = twist_named(self._match.rules.name, self._match.twist)
            lines += [twist.title, twist.sentence("", 0)]
        return [Spoken(line, Hearing.PUBLIC) for line in lines]

    def draw(self, canvas: Canvas) -> None:
        match, theme, game = self._match, canvas.theme, self._match.rules.name
        rect, twist = canvas.centred(820, 640), twist_named(game, match.twist)
        widgets.panel(canvas, rect)
        row = FRect(rect.x + 30, rect.y + 18, rect.w - 60, 30)
        canvas.text(cup_words.round_of(self._note.round), row, 18, theme.muted, align="centre")
        title = FRect(row.bottomleft, (row.w, 52))
        picture = FRect(row.x, title.bottom, row.w, 210)
        if match.twist:
            canvas.text(twist.title, title, 40, theme.accent_text, bold=True, align="centre")
            draw_twist(canvas, picture, game, twist, 0, (), ())
            below = FRect(picture.bottomleft, (row.w, 64))
            canvas.text(twist.sentence("", 0), below, 23, bold=True, align="centre", wrap=True)
        else:
            draw_trophy(canvas, picture.center, picture.h, night=True)
        self._draw_seats(canvas, FRect(row.x, picture.bottom + 70, row.w, 160))
        go = FRect(0, 0, 280, 62).move_to(midbottom=(rect.centerx, rect.bottom - 18))
        widgets.button(canvas, go, Button("go", Phrase("Let’s go!"), self.back, primary=True), 26)

    def _draw_seats(self, canvas: Canvas, room: FRect) -> None:
        """Who begins, who has a head start, and the points so far."""
        match, theme, night = self._match, canvas.theme, self._night.value
        faces, dealt = faces_of(match.players), match.round.dealt
        canvas.box(room, theme.well, 22)
        room = room.inflate(min(-12, (_SEAT + 30) * len(faces) - room.w), 0)
        for seat, cell in enumerate(widgets.columns(room, len(faces), 4)):
            x, y = cell.centerx, cell.y + 24 + _FACE / 2
            draw_face(canvas, faces[seat], (x, y), _FACE, "pleased")
            if seat == match.round.turn:
                tag = FRect(cell.x, cell.y + 5, cell.w, 26)
                begins = Phrase("begins")
                with canvas.told(joined([match.names[seat], begins], " ")):
                    widgets.pill(canvas, tag, begins, theme.on_accent, theme.accent, 14)
            name = FRect(cell.x, y + _FACE / 2 + 2, cell.w, 26)
            canvas.text(match.names[seat], name, 17, bold=True, align="centre")
            if night and night.finished:
                points = cup_words.points(night.points[seat])
                canvas.text(points, name.move(0, 25), 16, theme.accent_text, align="centre")
            if self._has_head_starts:
                with canvas.told(Phrase("{n} card", "{n} cards", n=dealt[seat])):
                    widgets.badge(canvas, (x + 32, y + 22), str(dealt[seat]), 30)

    @property
    def _has_head_starts(self) -> bool:
        return len(set(self._match.round.dealt)) > 1
