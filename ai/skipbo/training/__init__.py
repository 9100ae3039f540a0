"""Self-play training of the Skip-Bo networks."""
