"""Computer players: views in, moves out."""
