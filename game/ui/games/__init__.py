"""One package for each game. Only the catalog leads here."""
