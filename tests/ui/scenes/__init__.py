"""Every scene in a telling state. The layout tests and the screenshots both walk through these."""

from tests.ui.scenes import (
    coach,
    cup,
    daily,
    family,
    habits,
    home,
    homes,
    journey,
    lessons,
    pads,
    people,
    phones,
    prizes,
    puzzles,
    results,
    screens,
    table,
    trust,
)

SCENES = (
    home.SCENES | journey.SCENES | people.SCENES | screens.SCENES | table.SCENES | results.SCENES
)
SCENES |= daily.SCENES | family.SCENES | prizes.SCENES
SCENES |= homes.SCENES | cup.SCENES
SCENES |= coach.SCENES | habits.SCENES
SCENES |= phones.SCENES | trust.SCENES | pads.SCENES
SCENES |= puzzles.SCENES | lessons.SCENES
