"""Alma's school."""
