"""Twelves: Skip-Bo and Stop & go + on a desktop card table."""

__version__ = "1.0.0"
