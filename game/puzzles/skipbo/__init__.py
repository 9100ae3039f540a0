"""Skip-Bo's puzzles."""

from game.puzzles.protocol import Puzzles
from game.puzzles.skipbo import goals, positions

PUZZLES = Puzzles(goals.GOALS, positions.blind, positions.dealt)
