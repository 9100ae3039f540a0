"""A line of play, worked out for the screen: its row of small cards, and its events."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pygame import FRect

from game.match.trail import own_events
from game.rules.phrase import Phrase
from game.rules.places import DRAW, Event, Moved, Place, Swept, seen_by
from game.rules.protocol import AnyRules, Move
from game.ui.kit.art import cards
from game.ui.kit.canvas import Canvas
from game.ui.table.protocol import GAMES

_NARROWEST = 0.62
"""A long line's cards shrink to this share of their width before any is left out."""


class Origin(NamedTuple):
    """Which of a seat's row of piles a card is taken from."""

    slot: int
    slots: int
    is_own: bool


class Piece(NamedTuple):
    """A card that is laid, or else the words for a move that lays none."""

    face: cards.Face | None
    words: Phrase | None = None
    aside: bool = False
    """Not built on a pile in the middle, so that it matters what it covers."""
    covers: cards.Face | None = None
    from_stock: bool = False
    origin: Origin | None = None
    told: Phrase | None = None
    """The move in words, with its first piece."""


def pieces_of(rules: AnyRules, state: Any, moves: Sequence[Move]) -> list[Piece]:
    game, pieces = GAMES[rules.name].table, list[Piece]()
    for move in moves:
        table, view = rules.table(state), rules.view(state, state.turn)
        told, first = rules.describe(state, move), len(pieces)
        state, events = own_events(rules, state, move)
        laid = [each for each in events if isinstance(each, Moved) and each.source != DRAW]
        offer = game.button(view)
        if offer and offer.move == move:
            if not pieces:  # after cards it goes without saying
                pieces.append(Piece(None, offer.label, told=told))
            continue
        for each in laid:
            assert each.card is not None
            face = game.face(each.card, each.target, len(table.get(each.target, ())))
            if each.target.seat is None:
                origin = _origin(each.source, game.targets(view), view.seat)
                pieces.append(Piece(face, from_stock=each.source.kind == "stock", origin=origin))
                continue
            targets = game.targets(view)  # an S has a place of its own, on the pile of its slot
            in_slot = next(place for place in targets if place.slot == each.target.slot)
            beneath = each.target if each.target in targets else in_slot
            top = table.get(beneath, (None,))[-1]
            pieces.append(
                Piece(face, None, True, None if top is None else game.face(top, beneath, 0))
            )
        if laid:
            pieces[first] = pieces[first]._replace(told=told)
    return pieces


def _origin(source: Place, targets: Iterable[Place], mover: int) -> Origin | None:
    """Only cards that were laid aside earlier have one."""
    slots = sum((place.kind, place.seat) == (source.kind, source.seat) for place in targets)
    return Origin(source.slot, slots, source.seat == mover) if slots else None


def events_of(rules: AnyRules, state: Any, moves: Sequence[Move]) -> list[Event]:
    """Without a card that the line would bring to light."""
    shown: list[Event] = []
    for move in moves:
        state, events = own_events(rules, state, move)
        shown += [seen_by(each, ()) for each in events if isinstance(each, Moved | Swept)]
    return shown


def draw_pieces(canvas: Canvas, room: FRect, pieces: Sequence[Piece]) -> None:
    """From the left. Of far too many, some in the middle are left out."""
    theme, full = canvas.theme, int(room.h / cards.ASPECT)
    asides = sum(piece.aside for piece in pieces)
    fitting = int((room.w - asides * 22) / (len(pieces) + asides * 0.8 or 1)) - 2
    width = min(max(fitting, int(full * _NARROWEST)), full)
    room, step = room.inflate(0, room.h * (width / full - 1)), width + 2
    most = max(int((room.w - asides * (width * 0.8 + 22)) // step), 4)
    shown: Sequence[Piece | None] = pieces
    if len(pieces) > most:
        shown = [*pieces[: most - 3], None, *pieces[-2:]]
    x, y = room.x, room.centery
    for index, piece in enumerate(shown):
        if piece is None:
            canvas.text("…", FRect(x, room.y, width, room.h), 15, bold=True, align="centre")
            x += step
            continue
        if piece.words:
            canvas.text(piece.words, room, 15, bold=True)
            continue
        x += 8 * (piece.aside and index > 0)
        if piece.from_stock:
            frame = FRect(x, room.y, width, room.h).inflate(6, 6)
            canvas.box(frame, theme.accent, 5)
        canvas.card(piece.face, (x + width / 2, y), width)
        if piece.origin:
            _draw_origin(canvas, FRect(x, room.y, width, room.h), piece.origin)
        if piece.aside:
            canvas.symbol("right", (x + width + 7, y), 11, theme.muted)
            pile = FRect(0, 0, int(width * 0.8), room.h * 0.8).move_to(midleft=(x + width + 14, y))
            if piece.covers:
                canvas.card(piece.covers, pile.center, pile.w)
            else:
                canvas.box(pile, "", 3, theme.muted, 1.2)
            x += pile.w + 14
        x += step


def _draw_origin(canvas: Canvas, card: FRect, origin: Origin) -> None:
    """A line for the row of piles, with a dot at the card's: below it, above for a partner's."""
    theme, strip = canvas.theme, FRect(0, 0, card.w * 0.8, 5)
    strip.center = card.centerx, card.bottom + 3.5 if origin.is_own else card.y - 3.5
    canvas.box(strip.inflate(0, -3), theme.muted)
    pitch = strip.w / origin.slots
    mark = FRect(strip.x + origin.slot * pitch, strip.y, pitch, strip.h)
    canvas.box(mark.inflate(1, 1), theme.accent_text, 2)
