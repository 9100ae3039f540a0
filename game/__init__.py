"""Twelves: Skip-Bo and Stop & go + on a desktop card table."""

__version__ = "1.1.0"
