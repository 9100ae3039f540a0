"""Stop & go + in the window. The menu loads this file alone."""

from game.ui.kit.art.cards import Face

SHOWCASE = (Face("5", "red", "circle", 5), Face("S", "stop"), Face("9", "green", "square", 9))
