"""How far a round can be taken back without anybody having learned a card."""

from collections.abc import Callable, Sequence

from game.match.round import Step
from game.rules.places import reveals_to


def ends_decision(step: Step) -> bool:
    """Whether it shows its maker a card, or ends their turn."""
    return (
        step.after.outcome is not None
        or step.after.turn != step.seat
        or reveals_to(step.events, step.seat)
    )


def undo_limit(steps: Sequence[Step], chosen: Callable[[Step], bool], new_hand_unseen: bool) -> int:
    """How many moves are past undoing. `chosen` tells a person's own move from any other.

    A move stands once it has shown its maker a card. The end of a turn stands once somebody has
    looked at the next hand, or the next move is made.
    """
    for made in range(len(steps), 0, -1):
        step = steps[made - 1]
        handed_on = step.after.turn != step.seat and not (new_hand_unseen and made == len(steps))
        if handed_on or step.after.outcome or reveals_to(step.events, step.seat):
            return made
        if not chosen(step):
            return made
    return 0
