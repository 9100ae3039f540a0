"""Every move of Skip-Bo, made once with its notation."""

from game.rules.skipbo.model import PASS, PILES, TOP, SkipBoMove, Source

HAND_SOURCES = tuple(Source("hand", card) for card in range(TOP + 1))
STOCK_SOURCES = tuple(Source("stock", partner=partner) for partner in (False, True))
"""The mover's, then the partner's; and so are the discard piles."""
PILE_SOURCES = tuple(
    tuple(Source("discard", slot=slot, partner=partner) for slot in range(PILES))
    for partner in (False, True)
)


def _spelled(source: Source) -> str:
    spelling = {"hand": f"h{source.card}", "stock": "s", "discard": f"d{source.slot + 1}"}
    return "p" * source.partner + spelling[source.kind]


_SOURCES = (*HAND_SOURCES, *STOCK_SOURCES, *PILE_SOURCES[0], *PILE_SOURCES[1])
BUILDS_FROM = {
    source: tuple(
        SkipBoMove(f"{_spelled(source)}>b{slot + 1}", source, "build", slot)
        for slot in range(PILES)
    )
    for source in _SOURCES
}
DISCARDS_FROM = {
    source: tuple(
        SkipBoMove(f"{_spelled(source)}>d{slot + 1}", source, "discard", slot)
        for slot in range(PILES)
    )
    for source in _SOURCES
}
"""Only those from the hand are ever legal; the others exist to be refused with a reason."""
ALL_MOVES = frozenset({PASS}.union(*BUILDS_FROM.values(), *DISCARDS_FROM.values()))


def build(source: Source, slot: int) -> SkipBoMove:
    return BUILDS_FROM[source][slot]


def discard(card: int, slot: int) -> SkipBoMove:
    return DISCARDS_FROM[HAND_SOURCES[card]][slot]
