"""The coach on screen: hints, the tutor, and the parts that they share with the review."""
