"""Skip-Bo in the window. The menu loads this file alone."""

from game.ui.kit.art.cards import Face

SHOWCASE = (
    Face("1", "blue", petals=1),
    Face("", "wild", "star"),
    Face("12", "purple", petals=12),
)
