"""Exact puzzles: their goals, the solver that proves them, and the collection."""
