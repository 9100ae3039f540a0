"""Twelves: a desktop card table for the family."""

__version__ = "1.1.0"
