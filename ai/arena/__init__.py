"""Plays computer players against each other, without a window, and measures them."""
