"""A day's results, as the calendar and the podium say them."""

from game.progress.daily import Entry
from game.rules.phrase import Phrase
from game.storage.stand_ins import Ending
from game.ui.kit.faces import Mood


def ending_words(ending: Ending) -> Phrase:
    if len(ending.winners) != 1:
        return Phrase("A tie")
    if ending.won:
        return Phrase("Won by {n} card", "Won by {n} cards", n=ending.lead)
    return Phrase("Lost by {n} card", "Lost by {n} cards", n=-ending.lead)


def entry_words(entry: Entry) -> Phrase:
    if entry.ending:
        return ending_words(entry.ending)
    return Phrase("Given up") if entry.given_up else Phrase("Not finished yet")


def mood_of(ending: Ending | None) -> Mood:
    return "pleased" if ending and ending.won else "easy"


def days_words(days: int) -> Phrase:
    return Phrase("{n} day in a row", "{n} days in a row", n=days)
