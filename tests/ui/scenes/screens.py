"""Settings, rules, lists and files."""

from tests.ui.gallery import folder, stored_games, then

SCENES = {
    "settings": then(None, "settings"),
    "settings-large-print": then(None, "settings", "large_print"),
    "shortcuts": then(None, "keys"),
    **{f"rules-skipbo-{n + 1}": then(None, "rules", *["page:right"] * n) for n in range(5)},
    **{
        f"rules-stopgo-{n + 1}": then(None, "rules", "game:stopgo", *["page:right"] * n)
        for n in range(3)
    },
    "history-empty": then(None, "history"),
    "history-delete": then(stored_games, "history", "delete:0"),
    "statistics-empty": then(None, "statistics"),
    "history": then(stored_games, "history"),
    "statistics": then(stored_games, "statistics", "game:skipbo"),
    "open": then(folder, "open"),
    "open-refused": then(folder, "open", "entry:0"),
}
