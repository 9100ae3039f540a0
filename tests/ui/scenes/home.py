"""The home screen and the set-up."""

from tests.ui.gallery import stored_games, then

PLUS = ["seats:plus"] * 4

SCENES = {
    "menu": then(None),
    "menu-continue": then(None, stored_games),
    "welcome": then(None, lambda robot: robot.app.scene.offer_tutorial(first_launch=True)),
    "setup": then(None, "new"),
    "setup-6": then(None, "new", *PLUS, "kind-1:None", "teams", "stock-2:minus", "name-0"),
    "setup-stopgo": then(None, "new", "game:stopgo", "seats:plus"),
}
