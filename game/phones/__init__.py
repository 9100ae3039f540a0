"""Hands on phones: a server inside the game, imported only once phones are chosen."""
