"""The networks reckon in log-odds, and people in chances."""

from math import exp


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
