"""Hints with reasons, and reviews that tell luck from skill."""

from ai.coach.decisions import hint, judge, price, roll_out
from ai.coach.reviewer import review

__all__ = ["hint", "judge", "price", "review", "roll_out"]
