"""The table, for any game: turn flow, animation, gestures and painting."""
