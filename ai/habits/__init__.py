"""Measures the habits that the lessons teach.

A game's `habits` has `OPTIONS`, `HABITS` and `observe`. If it also has a `player` who lapses from
one habit, their worth is played out; otherwise it is the sum of the costs that `observe` gives.
"""
