"""The puzzles of Stop & go +."""

from game.puzzles.protocol import Puzzles
from game.puzzles.stopgo import goals, positions

# With no draw pile, two players can count each other's cards.
PUZZLES = Puzzles(goals.GOALS, positions.blind, positions.dealt, lambda view: not view.draw_count)
