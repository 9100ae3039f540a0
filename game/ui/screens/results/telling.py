"""Feats in words: about a player, and to one."""

from game.match.highlights import Feat
from game.rules.phrase import Phrase
from game.ui.kit.language import Text


def about(feat: Feat, name: Text, several: bool = False) -> Phrase:
    """`several` if the name is that of a pair."""
    n = feat.amount
    return {
        "comeback": Phrase(
            "{name} was {cards} cards behind, and still won!",
            "{name} were {cards} cards behind, and still won!",
            name=name,
            cards=n,
            n=1 + several,
        ),
        "stock run": Phrase("{name} played {n} stock cards in one turn!", name=name, n=n),
        "run": Phrase("{name} played {n} cards in one turn!", name=name, n=n),
        "hand": Phrase(
            "{name} played every card in the hand!",
            "{name} played every card in the hand {n} times!",
            name=name,
            n=n,
        ),
        "piles": Phrase("{name} finished a pile!", "{name} finished {n} piles!", name=name, n=n),
        "stock": Phrase(
            "{name} played a stock card!", "{name} played {n} stock cards!", name=name, n=n
        ),
        "stops": Phrase(
            "{name} stopped a pile!", "{name} stopped a pile {n} times!", name=name, n=n
        ),
        "cards": Phrase(
            "{name} found a card that fits!", "{name} found {n} cards that fit!", name=name, n=n
        ),
    }[feat.kind]


def to_player(feat: Feat) -> Phrase:
    n = feat.amount
    return {
        "stock run": Phrase("You played {n} stock cards in one turn!", n=n),
        "run": Phrase("You played {n} cards in one turn!", n=n),
        "hand": Phrase("You played your whole hand!", "You played your whole hand {n} times!", n=n),
        "piles": Phrase("You finished a pile!", "You finished {n} piles!", n=n),
        "stock": Phrase("You played a stock card!", "You played {n} stock cards!", n=n),
        "stops": Phrase("You stopped a pile!", "You stopped a pile {n} times!", n=n),
        "cards": Phrase("You found a card that fits!", "You found {n} cards that fit!", n=n),
    }[feat.kind]
