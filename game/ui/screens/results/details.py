"""Behind the podium: the score sheet, how fair the deal was, and ways to play it again."""

from functools import partial

from pygame import FRect

from game.match import rematch
from game.match.aids import Aid, aids_in
from game.match.fairness import special_cards
from game.match.match import Match
from game.progress.stages import twist_named
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.places import export_folder
from game.storage.records import export_match
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text, decimal, joined
from game.ui.kit.widgets import Button
from game.ui.parts.score_sheet import ROW, ScoreSheet, goal_of, sheet_row
from game.ui.screens.results import Needs
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Scene
from game.ui.table.protocol import GAMES


class ResultDetails(Scene[Needs]):
    overlay = True
    preferred_focus = ("close",)

    def __init__(self, app: Needs, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._sheet = ScoreSheet(match, 6)
        self._luck = special_cards(match.round)

    def draw(self, canvas: Canvas) -> None:
        height = 100 + self._sheet.height + 2 * ROW + 130
        body = widgets.sheet(canvas, 1080, height, Phrase("Scores"))
        self._sheet.draw(canvas, body)
        row = FRect(body.x, body.y + self._sheet.height + 12, body.w, ROW)
        if special := GAMES[self._match.rules.name].special_cards:
            received, expected = (
                Phrase("{cards} received", cards=special),
                Phrase("Expected by chance"),
            )
            sheet_row(
                canvas, row, self._match.names, received, [str(count) for count, _ in self._luck]
            )
            row.y += ROW - 6
            sheet_row(
                canvas, row, self._match.names, expected, [decimal(mean) for _, mean in self._luck]
            )
        room = FRect(row.x + 12, row.bottom + 12, row.w - 24, 30)
        canvas.text(self._notes(), room, 16, canvas.theme.muted)
        widgets.button_row(canvas, widgets.footer(body), self._buttons(), 16, anchor=1)

    def _notes(self) -> Text:
        match = self._match
        notes: list[Text] = [Phrase("The cards came from an opened record")]
        if match.twist or (match.stage and match.stage.eased):
            notes = [twist_named(match.rules.name, match.twist).title]
        elif match.follows_deal(len(match.rounds) - 1):
            notes = [Phrase("Deal number {deal}", deal=match.deal)]
            if len(match.rounds) > 1:
                notes.append(Phrase("Round {number}", number=len(match.rounds)))
        if match.has_several_rounds:
            notes.append(goal_of(match))
        captions = {
            Aid.KNOWN_CARDS: Phrase("Practice"),
            Aid.OPEN_HANDS: Phrase("Open hands"),
            Aid.SEAT_CHANGED: Phrase("A seat changed hands"),
            Aid.HINT: Phrase("{n} hint", "{n} hints", n=match.round.hints - match.round.tutored),
            Aid.TUTOR: Phrase("Helped by the tutor"),
        }
        notes += [captions[aid] for aid in aids_in(match, match.round)]
        if match.round.pictures:
            notes.append(Phrase("Played with “Lead me”"))
        return joined(notes)

    def _buttons(self) -> list[Button]:
        buttons = [Button("export", Phrase("Save a copy"), self._export)]
        if self._match.over:  # before that, they would leave the match behind
            buttons += [
                Button("again", Phrase("Play this deal again"), partial(self._again, 0)),
                Button("swap", Phrase("Swap seats and play it"), partial(self._again, 1)),
            ]
        return [*buttons, Button("close", Phrase("Close"), self.back, primary=True)]

    def _again(self, shift: int) -> None:
        self.app.routes.deal(rematch.same_deal(self._match, shift))

    def _export(self) -> None:
        try:
            path = export_match(self._match, export_folder(self.app.store.home))
            text = Phrase("The copy is saved as {path}", path=str(path))
        except Refusal as refusal:
            text = refusal.reason
        self.app.push(Dialog.notice(self.app, text, Phrase("Save a copy")))

    def scroll(self, pages: int) -> None:
        self._sheet.pager.turn(pages)
