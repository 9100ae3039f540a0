"""Loading a game's packages."""

from importlib import import_module

from game import catalog


def test_a_games_rules_are_imported_before_what_builds_on_them(monkeypatch):
    """Or two threads could each hold a module that the other needs, and the launch would fail."""
    asked = []
    monkeypatch.setattr(catalog, "import_module", lambda n: asked.append(n) or import_module(n))
    assert catalog.ByGame("progress", "PROGRESS")["stopgo"]
    assert asked == ["game.rules.stopgo", "game.progress.stopgo"]
