"""The next prize, on a card that opens the wardrobe."""

from pygame import FRect

from game.progress.earned import winnings_kept
from game.progress.prizes import TO_WEAR, Prize
from game.rules.phrase import Phrase
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text, joined
from game.ui.parts.last_table import current_person
from game.ui.parts.prize_pictures import WARDROBE, draw_prize, draw_stamps, stamps_so_far, title_of
from game.ui.screens.journey import Needs
from game.ui.shell.background_result import BackgroundResult


class NextPrize:
    def __init__(self, app: Needs) -> None:
        self._app = app

        def whose() -> str:
            return person.id if (person := app.store.people.current) else ""

        self._worked = BackgroundResult(
            app, lambda games: (id := whose(), winnings_kept(app.store, games, id))
        )

    def draw(self, canvas: Canvas, rect: FRect, at_stake: Prize | None) -> None:
        """`at_stake` is what the chosen stage wins. It comes before the next thing to wear."""
        theme, person, known = canvas.theme, current_person(self._app), self._worked.value
        if not known or known[0] not in (person.id, ""):
            return
        winnings, lit = known[1], canvas.attention.hovered == "wardrobe"
        prize = at_stake if at_stake and not winnings.has(at_stake) else winnings.next
        canvas.box(rect, theme.sheet, 20, theme.accent if lit else "#ffffff", 1.5)
        picture = FRect(rect.x + 8, rect.y + 8, rect.h - 16, rect.h - 16)
        draw_prize(canvas, picture, prize or TO_WEAR[-1])
        top = FRect(picture.right + 10, rect.y + 8, rect.right - picture.right - 16, 28)
        canvas.text(WARDROBE, top, 16, bold=True)
        below = FRect(top.x, top.bottom - 2, top.w - 22, rect.bottom - top.bottom - 2)
        canvas.symbol("right", (rect.right - 20, below.centery), 14, theme.text)
        value: Text = ""
        if prize and prize.place:
            value = joined([title_of(prize), Phrase("This stage’s prize")])
            canvas.text(
                Phrase("This stage’s prize"), below, 15, theme.accent_text, bold=True, wrap=True
            )
        elif prize:
            value = joined([title_of(prize), stamps_so_far(winnings)])
            draw_stamps(canvas, (below.x + 58, below.centery), 26, winnings)

        def go() -> None:
            self._app.routes.wardrobe(person)

        canvas.control("wardrobe", rect, go, WARDROBE, value=value, radius=20)
