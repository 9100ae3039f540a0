"""The end of a round or a match: a podium, and beside it the race and the way on."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.match import rematch
from game.match.match import Match
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit import widgets
from game.ui.kit.canvas import BASE_HEIGHT, Canvas
from game.ui.kit.characters import faces_of
from game.ui.kit.decor import Decor
from game.ui.kit.spoken import Hearing, Spoken, said_by
from game.ui.kit.widgets import Button
from game.ui.parts.match_decor import decor_of
from game.ui.platform.actions import Action
from game.ui.platform.sound import SCALES
from game.ui.screens.results import Needs, bubble, confetti, plaque, race, steps
from game.ui.screens.results.awards import Award, Shelf, Source
from game.ui.screens.results.commentary import ResultsCommentary
from game.ui.screens.results.cup_night import awards as cup_awards
from game.ui.screens.results.daily import Comparison
from game.ui.screens.results.details import ResultDetails
from game.ui.screens.results.family_awards import awards as family_awards
from game.ui.screens.results.journey_awards import awards as journey_awards
from game.ui.screens.results.prize_awards import awards as prize_awards
from game.ui.screens.results.show import Show
from game.ui.screens.results.story import Story
from game.ui.screens.results.way_on import WayOn
from game.ui.shell.background_result import BackgroundResult
from game.ui.shell.scene import Scene

_AWARDS: tuple[Source, ...] = (cup_awards, journey_awards, prize_awards, family_awards)
_STRAY_SECONDS, _STRAY_REACH = 0.6, 30
_WIDEST = 1440
_PANEL = 392
_MARGIN = 24
_TITLE = 84
_PLAQUE = 92
_LANDMARK = 170


def _awards(app: Needs, game_id: str, index: int, games: Sequence[Summary]) -> list[Award]:
    found = (award for source in _AWARDS for award in source(app, games, game_id, index))
    return sorted(found, key=lambda award: award.waits)


class Results(Scene[Needs]):
    preferred_focus = ("next",)

    def __init__(
        self,
        app: Needs,
        match: Match,
        game_id: str,
        next_round: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self._match = match
        self._game_id = game_id
        self._way_on = WayOn(app, match, next_round)
        self._story = story = Story(match)
        self._parting = story.parting()
        self._happy = (
            self._way_on.is_won if match.stage else any(s in match.people for s in story.winners)
        )
        self._daily = Comparison(app, match) if rematch.is_daily(match) else None
        self._show = Show()
        self._shelf = Shelf(story)
        index = len(match.rounds) - 1
        self._awards = BackgroundResult(app, partial(_awards, app, game_id, index))
        self._dressed_at = app.store.people.revision
        self._stray_until = 0.0
        self._stray_at = app.controls.pointer
        self._area = FRect()

    def celebrating(self) -> "Results":
        if self._match.round.steps[-1].seat not in self._match.people:
            self._stray_until = self.app.clock + _STRAY_SECONDS
        self.app.sounds.play("win" if self._happy else "lose")
        if not self.app.settings.reduced_motion:
            self._show = Show(0)
        return self

    def capture(self, event: Event) -> bool:
        """Taps and clicks that were meant to hurry the computers must not skip the result."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            if math.dist(event.pos, self._stray_at) > self.app.canvas.px(_STRAY_REACH):
                self._stray_until = 0  # a pointer that moves is aiming at the podium
            return event.type == pygame.MOUSEBUTTONDOWN and self.app.clock < self._stray_until
        return False

    def act(self, action: Action) -> bool:
        return action is Action.HURRY

    def scroll(self, pages: int) -> None:
        self._shelf.turn(pages)

    def _follow_the_clothes(self) -> None:
        """What is put on here shows at once, and in the next round."""
        people = self.app.store.people
        if self._dressed_at != people.revision:
            self._dressed_at, self.app.stale = people.revision, True
            self._story.faces = faces_of(people.bring_up_to_date(self._match).players)
            if self.app.phones:
                self.app.phones.refresh()

    def update(self, seconds: float) -> bool:
        self._follow_the_clothes()
        if self._daily:
            self._daily.update()
        if self._show.has_highlight and not self.app.settings.reduced_motion:
            self.app.stale |= self._shelf.advance(self.app.clock)
        self._way_on.update()
        if self._show.over:
            return False
        before = self._ticks()
        self._show.age += seconds
        if self._ticks() > before:
            self.app.sounds.play("count", before)
        return True

    def _ticks(self) -> int:
        return math.ceil(self._show.counted * min(max(self._story.outcome.points), SCALES["count"]))

    def interrupt(self) -> None:
        self._show = Show()

    def decor(self) -> Decor:
        return decor_of(self.app.store, self._match)

    def arrange(self, area: FRect) -> None:
        if area == self._area:
            return
        self._area = area
        frame = FRect(0, 0, min(area.w, _WIDEST), BASE_HEIGHT).move_to(center=area.center)
        frame.inflate_ip(-2 * _MARGIN, -2 * _MARGIN)
        self._panel = FRect(frame.right - _PANEL, frame.y, _PANEL, frame.h)
        self._stage = stage = FRect(frame.topleft, (frame.w - _PANEL - _MARGIN, frame.h))
        room = FRect(stage.x, stage.y + _TITLE, stage.w, stage.h - _TITLE - _PLAQUE)
        self._steps = steps.arrange(self._story.finishers, room.inflate(-44, 0))
        width = max(760, self._steps[-1].rect.right - self._steps[0].rect.x + 44)
        self._plaque = FRect(0, 0, width, _PLAQUE).move_to(midtop=room.midbottom)
        if self._parting:
            heads = {seat: head for step in self._steps for seat, head in step.heads.items()}
            self._speaker = heads[self._parting[0]]
            self._bubble = bubble.place(self._steps, self._speaker, room)

    def draw(self, canvas: Canvas) -> None:
        story, show, stage = self._story, self._show, self._stage
        steps.draw_light(canvas, self._steps, show)
        for which, x in enumerate((stage.x, stage.right - _LANDMARK)):
            canvas.landmark(which, FRect(x, stage.y + _TITLE - 6, _LANDMARK, _LANDMARK))
        title = FRect(stage.x, stage.y - 6, stage.w, _TITLE)
        title.inflate_ip(min(0, canvas.sight.w - 90 - title.w), 0)
        size = 60 if canvas.measure(story.title, 46, True) < title.w else 32
        canvas.text(story.title, title, size, bold=True, align="centre", wrap=True)
        if self._parting and show.hopped == 1 and canvas.settings.table_talk:
            seat, line = self._parting
            with canvas.told(said_by(self._match.names[seat], line).text):
                bubble.draw(canvas, self._bubble, self._speaker, story.faces[seat], line)
        for step in sorted(self._steps, key=lambda each: each.finisher.place):
            steps.draw(canvas, story, step, show)
        if self._happy:
            confetti.draw(canvas, FRect(stage.x, 0, stage.w, canvas.area.h), show)
        with canvas.told(gap=" "):
            plaque.draw(canvas, self._plaque, story, show.counted)
        self._draw_panel(canvas, self._panel)

    def commentary(self) -> ResultsCommentary:
        return ResultsCommentary(self._story.title, lambda: self._show.over)

    def aloud(self) -> list[Spoken]:
        lines = [Spoken(self._story.title, Hearing.PUBLIC)]
        if self._parting and self._show.hopped == 1 and self.app.settings.table_talk:
            lines.append(said_by(self._match.names[self._parting[0]], self._parting[1]))
        return lines

    def _draw_panel(self, canvas: Canvas, panel: FRect) -> None:
        widgets.panel(canvas, panel)
        room = panel.inflate(-44, -36)
        on = FRect(room.x, room.bottom - 72, room.w, 68)
        ways = FRect(room.x - 2, on.y - 90, room.w + 4, 52)
        top = room.y
        if self._match.has_several_rounds:
            if self._show.has_race:
                race.draw(canvas, room, self._story, self._show.counted)
            top += race.height(self._match) + 12
        if self._daily:
            note = FRect(room.x, top + 4, room.w, 112)
            self._daily.draw(canvas, note)
            top = note.bottom + 12
        awards = self._awards.value or ()
        if self._show.has_highlight:
            self._shelf.draw(canvas, FRect(room.x, top, room.w, ways.y - 8 - top), awards)
        widgets.button(canvas, on, self._way_on.button, 28)
        others = {
            "home": Button("home", Phrase("Main menu"), self.app.go_home),
            "eye": Button("table", Phrase("Table", context="back to the cards"), self.back),
            "list": Button("details", Phrase("Scores"), self._details),
            "chart": Button("review", Phrase("Review"), self._review),
        }
        for (icon, item), cell in zip(others.items(), widgets.columns(ways, 4, 0), strict=True):
            widgets.icon_button(canvas, cell.center, item, icon, ways.h)

    def _details(self) -> None:
        self.app.push(ResultDetails(self.app, self._match))

    def _review(self) -> None:
        self.app.routes.review(self._match, self._game_id)

    def close(self) -> None:
        if self._daily:
            self._daily.cancel()
