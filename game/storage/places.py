"""Where the user's folder is, and where exports go."""

import os
from pathlib import Path

HOME_VARIABLE = "TWELVES_HOME"


def default_home() -> Path:
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (pathlib's can raise)
    return _usual_home()


def _usual_home() -> Path:
    from platformdirs import user_data_path

    return user_data_path("twelves", appauthor=False)


def export_folder(home: Path) -> Path:
    if home != _usual_home():
        return home / "exports"
    from platformdirs import user_documents_path

    return user_documents_path()


def kept_picture(home: Path) -> Path:
    """Apart from the usual folder, which people keep in step between computers."""
    if os.environ.get(HOME_VARIABLE):
        return home / "kept-picture"
    from platformdirs import user_cache_path

    return user_cache_path("twelves", appauthor=False) / "kept-picture"
