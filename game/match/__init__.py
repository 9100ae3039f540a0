"""Rounds, scores, the timeline of moves, and the record that stores them."""
