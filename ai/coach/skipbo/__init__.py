"""The coach's knowledge of Skip-Bo."""
