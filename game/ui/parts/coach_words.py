"""What hints and the tutor say, at the screen and on the phones."""

from game.match.analysis import Decision, Line
from game.match.hinting import Depth, Given
from game.rules.phrase import Phrase
from game.ui.kit.language import Text, joined
from game.ui.parts.clues import CLUES
from game.ui.table.protocol import Offer

LOOKING = Phrase("The coach is looking at your move…")
WAIT = Phrase("Wait a moment!")
ANSWERS = {
    "again": Phrase("Try again"),
    "show": Phrase("Show me"),
    "anyway": Phrase("Play it anyway"),
}
CHOICES = Phrase("Your choices")
PLAYED = Phrase("Played", context="the move that was made")
DEEPER = Phrase("Look deeper")


def percent(share: float) -> Phrase:
    """Only a certainty is written as 0% or 100%."""
    value = round(100 * share)
    return Phrase("{value}%", value=min(max(value, 1), 99) if 0 < share < 1 else value)


def rank_name(rank: int) -> Phrase:
    return (
        Phrase("Best", context="rank of a move"),
        Phrase("Second", context="rank of a move"),
        Phrase("Third", context="rank of a move"),
        Phrase("Fourth", context="rank of a move"),
    )[rank]


def line_name(rank: int, line: Line) -> Phrase:
    return PLAYED if line.played else rank_name(rank)


def about_choices(count: int) -> Phrase:
    if count == 1:
        return Phrase("The coach sees no other choice worth a look")
    return Phrase("With your chance of winning after each")


def hint(given: Given, offer: Offer | None) -> Phrase | None:
    """None if there is nothing to say but to follow what is pointed out."""
    button = offer.label if offer and given.advised[:1] == (offer.move,) else None
    if not given.is_fresh:
        return Phrase("Hint: now press “{button}”", button=button) if button else None
    if given.depth == Depth.NUDGE:
        return Phrase("Hint: {reason}", reason=given.hint.nudge)
    if button:
        return Phrase("Hint: press “{button}”. {reason}", button=button, reason=given.line.reason)
    return Phrase("Hint: {reason}", reason=given.line.reason)


def objection(decision: Decision) -> Text:
    """Without figures, which wait until the choices are asked for."""
    words = Phrase("There is a better way.")
    if decision.best.chance == 1:
        words = Phrase("You can win this round for certain.")
    elif decision.chance == 0 and decision.cost:
        words = Phrase("After this move the round is lost, and it need not be.")
    clue = CLUES.get(decision.theme)
    return joined([words, clue], "\n") if clue else words
