"""Finds the habits that the strategy course teaches, and measures what each is worth."""
