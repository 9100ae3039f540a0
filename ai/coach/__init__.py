"""Hints with reasons, and reviews that tell luck from skill."""

from ai.coach.decisions import hint, judge, price, roll_out
from ai.coach.evaluator import evaluator_for
from ai.coach.reviewer import review, review_seat

__all__ = ["evaluator_for", "hint", "judge", "price", "review", "review_seat", "roll_out"]
