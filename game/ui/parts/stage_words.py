"""What a stage is called, and the sentence that explains it."""

from game.progress.stages import Spot, stage_at, twist_named
from game.rules.phrase import Phrase
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.homes import HOMES

EASIER = Phrase("An easier way")


def title(game: str, spot: Spot) -> Phrase:
    return twist_named(game, stage_at(game, spot).twist).title


def sentence(game: str, spot: Spot) -> Phrase:
    stage = stage_at(game, spot)
    rival = CHARACTERS[stage.others[0] - 1].name
    return twist_named(game, stage.twist).sentence(rival, stage.amount)


def where(spot: Spot) -> Phrase:
    return Phrase("{place}, stage {number}", place=HOMES[spot[0] - 1].name, number=spot[1])
