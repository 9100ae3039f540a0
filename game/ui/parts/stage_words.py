"""What a stage is called, and the sentence that explains it."""

from game.match.record import StageNote
from game.progress.protocol import PROGRESS
from game.progress.stages import Spot, setting_of, stage_at, twist_named
from game.rules.phrase import Phrase
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.homes import HOMES
from game.ui.kit.language import Text, joined

EASIER = Phrase("An easier way")


def title(game: str, spot: Spot) -> Phrase:
    return twist_named(game, stage_at(game, spot).twist).title


def sentence(game: str, note: StageNote, head_start: int) -> Text:
    """As it is dealt to a person with that head start."""
    stage, route = stage_at(game, (note.place, note.number)), PROGRESS[game].route
    _, twist = setting_of(game, note, head_start)
    words = twist.sentence(CHARACTERS[stage.others[0] - 1].name, stage.amount)
    if route and note.eased:  # which takes a duel's even cards away
        return joined([words, route.easier], " ") if stage.twist else route.easier
    return words


def where(spot: Spot) -> Phrase:
    return Phrase("{place}, stage {number}", place=HOMES[spot[0] - 1].name, number=spot[1])
