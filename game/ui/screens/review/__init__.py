"""Going through a finished round."""
