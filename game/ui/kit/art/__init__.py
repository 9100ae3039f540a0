"""Pictures drawn in code, each cached at its final size."""
