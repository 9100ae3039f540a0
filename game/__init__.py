"""Twelves: a desktop card table for the family."""

__version__ = "1.2.0"
