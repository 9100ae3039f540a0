"""Every badge, in colour once it is earned, and below them what earns the chosen one."""

from functools import partial

from pygame import FRect

from game.progress.badges import BRONZE, GOLD, Held, all_badges, times_for
from game.progress.protocol import Badge
from game.rules import GAMES
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.art import badges
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text, joined
from game.ui.kit.wording import short_name
from game.ui.parts.badge_words import METALS, what_was_done
from game.ui.screens.family.figures import Figures

_ACROSS, _DETAILS, _TITLE = 7, 112, 44
_FACES = 250


class Badges:
    def __init__(self) -> None:
        self._badges = all_badges()
        self._chosen = self._badges[0]

    def draw(self, canvas: Canvas, room: FRect, figures: Figures, person: str | None) -> None:
        pitch = (room.h - _DETAILS - 6) / -(-len(self._badges) // _ACROSS)
        columns = widgets.columns(FRect(room.topleft, (room.w, pitch - 2)), _ACROSS, 2)
        self._chosen = next(
            (each for each in self._badges if canvas.attention.focused == f"badge:{each.name}"),
            self._chosen,
        )
        for index, badge in enumerate(self._badges):
            cell = columns[index % _ACROSS].move(0, index // _ACROSS * pitch)
            self._draw_badge(canvas, cell, badge, _held(figures, badge, person).metal)
        details = FRect(room.x, room.bottom - _DETAILS, room.w, _DETAILS)
        _draw_details(canvas, details, self._chosen, figures, _held(figures, self._chosen, person))

    def _draw_badge(self, canvas: Canvas, cell: FRect, badge: Badge, metal: int) -> None:
        theme, name = canvas.theme, f"badge:{badge.name}"
        if badge is self._chosen:
            canvas.box(cell, theme.sheet, 20, theme.accent, 2)
        elif canvas.attention.hovered == name:
            canvas.box(cell, theme.panel, 20)
        size = min(cell.w - 12, cell.h - _TITLE - 8)
        title = FRect(cell.x + 3, cell.bottom - _TITLE - 2, cell.w - 6, _TITLE)
        picture = badges.badge(badge.name, canvas.px(size), metal)
        canvas.put(picture, (cell.centerx, title.y - size / 2))
        ink = theme.text if metal else theme.muted
        canvas.text(badge.title, title, 15, ink, bold=metal > 0, align="centre", wrap=True)
        choose = partial(setattr, self, "_chosen", badge)
        canvas.control(name, cell, choose, value=METALS.get(metal, ""), radius=20)


def _held(figures: Figures, badge: Badge, person: str | None) -> Held:
    """For everybody, that of whoever is furthest."""
    held = (each for id, each in figures.badges[badge.name].items() if person in (None, id))
    return max(held, key=lambda each: (each.metal, each.times), default=Held())


def _draw_details(canvas: Canvas, rect: FRect, badge: Badge, figures: Figures, held: Held) -> None:
    theme = canvas.theme
    widgets.panel(canvas, rect)
    canvas.put(
        badges.badge(badge.name, canvas.px(94), held.metal or BRONZE), (rect.x + 60, rect.centery)
    )
    line = FRect(rect.x + 120, rect.y + 10, rect.w - 150 - _FACES, 32)
    title = joined([badge.title, METALS[held.metal]], " · ") if held.metal else badge.title
    canvas.text(title, line, 22, theme.accent_text, bold=True)
    canvas.text(
        what_was_done(badge, held.times) if held.metal else badge.feat, line.move(0, 31), 19
    )
    terms: list[Text] = [GAMES[badge.game].title if badge.game else Phrase("In either game")]
    terms += [Phrase("Without help")] if badge.unaided else []
    if BRONZE <= held.metal < GOLD:
        metal, times = METALS[held.metal + 1], times_for(badge, held.metal + 1)
        terms.append(Phrase("{metal} at {n} times", metal=metal, n=times))
    canvas.text(joined(terms), line.move(0, 60), 15, theme.muted)
    owners = [figures.people[person] for person in figures.badges[badge.name]]
    room = FRect(rect.right - _FACES - 20, rect.y + 8, _FACES, rect.h - 16)
    if not owners:
        canvas.text(Phrase("Nobody has it yet"), room, 16, theme.muted, align="centre", wrap=True)
        return
    step = min(64, (room.w - 60) / len(owners))
    for index, owner in enumerate(owners):
        x = room.centerx + step * (index - (len(owners) - 1) / 2)
        draw_face(canvas, owner.face, (x, room.y + 33), 60, "pleased")
    names: Text = owners[0].name
    if len(owners) > 1:
        names = Phrase("{name} was first", name=short_name(owners[0].name))
    canvas.text(names, FRect(room.x, room.bottom - 28, room.w, 26), 15, align="centre")
