"""One package for each screen. None imports another: it asks for a route."""
