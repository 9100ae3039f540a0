"""Fonts, sounds, themes, translations and trained weights."""
