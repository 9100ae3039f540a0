"""Where a run of training has got to."""

from pathlib import Path
from typing import Any

import numpy as np


def save(path: Path, **arrays: Any) -> None:
    """An interruption leaves the last checkpoint whole."""
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)
    partial.replace(path)
