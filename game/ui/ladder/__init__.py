"""The ladder: its page, its games, and what the podium says of it."""
