"""The game to continue: who plays it, and how it stands."""

from collections.abc import Sequence
from datetime import date

from pygame import FRect

from game.rules import GAMES
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import faces_of
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text, joined, listed
from game.ui.kit.wording import player_name, roster


def draw_standing(
    canvas: Canvas, rect: FRect, summary: Summary, today: date, pictures: bool = True
) -> None:
    """Each face carries the number of cards that it has to go."""
    size = rect.h - (18 if len(summary.players) < 5 else 30)
    x = rect.x
    for seat, face in enumerate(faces_of(summary.players)):
        if pictures:
            draw_face(canvas, face, (x + size / 2, rect.centery - 2), size)
        if summary.to_go:
            corner = x + size - 12, rect.centery + size / 2 - 10
            with canvas.untold():
                widgets.badge(canvas, corner, str(summary.to_go[seat]), 30)
        x += size + 8
    line = FRect(x + 12, rect.centery - 34, rect.right - x - 12, 36)
    game = Phrase("Deal of the day") if summary.daily else GAMES[summary.game].title
    title = Phrase("{game} with {who}", game=game, who=roster(summary.players))
    if canvas.measure(title, 20, True) > line.w:
        title = Phrase("{game} with {count} players", game=game, count=len(summary.players))
    canvas.text(title, line, 23, bold=True)
    details = [*standing(summary), _since(summary.when.date(), today)]
    if summary.cup:
        details.insert(0, Phrase("Cup night"))
    elif summary.stage:
        details.insert(0, Phrase("Journey"))
    canvas.text(joined(details), line.move(0, 33), 17, canvas.theme.muted)


def standing(summary: Summary) -> list[Text]:
    """By the score once there is one, and until then by the cards."""
    sides = summary.sides or [(seat,) for seat in range(len(summary.players))]
    parts: list[Text] = []
    if summary.several_rounds:
        parts.append(Phrase("Round {number}", number=summary.rounds))
    if any(summary.scores):
        scores = [summary.scores[side[0]] for side in sides]
        leader = _alone_with(max(scores), scores, sides)
        score = " : ".join(map(str, sorted(scores, reverse=True)[:2]))
        ahead = Phrase(
            "{who} leads {score}",
            "{who} lead {score}",
            who=_names(summary, leader),
            n=len(leader),
            score=score,
        )
        parts.append(ahead if leader else Phrase("Tied at {score}", score=score))
    elif summary.to_go:
        cards = [sum(summary.to_go[seat] for seat in side) for side in sides]
        leader = _alone_with(min(cards), cards, sides)
        ahead = Phrase(
            "{who} is ahead, with {cards} to go",
            "{who} are ahead, with {cards} to go",
            who=_names(summary, leader),
            n=len(leader),
            cards=Phrase("{n} card", "{n} cards", n=min(cards)),
        )
        parts.append(ahead if leader else Phrase("Neck and neck"))
    return parts


def _alone_with(best: int, figures: list[int], sides: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    return sides[figures.index(best)] if figures.count(best) == 1 else ()


def _names(summary: Summary, seats: Sequence[int]) -> Text:
    return listed([player_name(summary.players[seat]) for seat in seats]) if seats else ""


def _since(day: date, today: date) -> Phrase:
    days = (today - day).days
    if days < 2:
        return Phrase("yesterday") if days == 1 else Phrase("today")
    return Phrase("{days} days ago", days=days)
