"""The parts of the screen that ends a round."""
