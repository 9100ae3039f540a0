"""Settings, rules, lists and files."""

from tests.ui.gallery import folder, stored_games, then

SCENES = {
    "settings": then(None, "settings"),
    "shortcuts": then(None, "keys"),
    **{f"rules-skipbo-{n + 1}": then(None, "rules", *["page:right"] * n) for n in range(4)},
    **{
        f"rules-stopgo-{n + 1}": then(None, "rules", "game:stopgo", *["page:right"] * n)
        for n in range(3)
    },
    "history": then(stored_games, "history"),
    "statistics": then(stored_games, "statistics", "game:skipbo"),
    "open": then(folder, "open"),
    "open-refused": then(folder, "open", "entry:0"),
}
