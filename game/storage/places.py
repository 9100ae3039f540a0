"""Where the user's folder is, and where exports and reports go."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.storage.disk import write_new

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


def write_report(home: Path, now: datetime, text: str) -> Path | None:
    """Where it was written: in the user's folder, or else in the temporary one."""
    import tempfile

    name, data = f"twelves-crash-{now:%Y%m%d-%H%M%S}.log", text.encode(errors="backslashreplace")
    with suppress(OSError):
        return write_new(home / "logs", name, data)
    with suppress(OSError):
        return write_new(Path(tempfile.gettempdir()), name, data)
    return None
