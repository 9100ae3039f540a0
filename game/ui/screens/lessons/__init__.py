"""*Learn*, and Alma's lessons."""
