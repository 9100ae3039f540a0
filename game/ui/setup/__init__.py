"""The parts of the set-up, and of choosing an opponent."""
