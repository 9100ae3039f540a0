"""Mines exact puzzles from self-play."""
