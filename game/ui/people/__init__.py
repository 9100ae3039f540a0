"""Choosing, making and changing the people of this computer."""
