"""The computer players of Skip-Bo."""
