"""Dates and results, as the calendar and the podium say them."""

from datetime import date

from game.progress.daily import Entry
from game.rules.phrase import Phrase
from game.storage.stand_ins import Ending
from game.ui.faces import Mood
from game.ui.language import Text, joined

_MONTHS = (
    *(Phrase("January"), Phrase("February"), Phrase("March"), Phrase("April")),
    *(Phrase("May"), Phrase("June"), Phrase("July"), Phrase("August")),
    *(Phrase("September"), Phrase("October"), Phrase("November"), Phrase("December")),
)
WEEKDAYS = (
    *(Phrase("Mon"), Phrase("Tue"), Phrase("Wed"), Phrase("Thu")),
    *(Phrase("Fri"), Phrase("Sat"), Phrase("Sun")),
)


def month_name(day: date) -> Text:
    return joined([_MONTHS[day.month - 1], str(day.year)], " ")


def day_name(day: date) -> Phrase:
    return Phrase("{day} {month}", day=day.day, month=_MONTHS[day.month - 1])


def full_date(day: date) -> Text:
    return joined([day_name(day), str(day.year)], " ")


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
