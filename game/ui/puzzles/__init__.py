"""The puzzles screen, and the tables for puzzles and drills."""
