"""A first game, move by move."""
