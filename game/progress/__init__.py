"""What the stored games say about each person: pure functions of their summaries."""
