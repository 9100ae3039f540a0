"""Trains the networks of Stop & go + by self-play. Playing needs none of it."""
