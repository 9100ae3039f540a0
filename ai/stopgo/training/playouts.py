"""Plays lines to the end, to check the coach. Its own rollouts go that far."""

from ai.stopgo.coach.advice import roll_out as to_the_end

__all__ = ["to_the_end"]
