"""Install the wheel, and the last commit by its git URL, outside the checkout; try each.

usage: uv run python build/installs.py
"""

import sys
import tempfile
from pathlib import Path

from executable import DIST, ROOT, announce, run

from game import __version__

if __name__ == "__main__":
    run("uv", "build", "-q", "--wheel", "--out-dir", DIST)
    wheel = DIST / f"twelves-{__version__}-py3-none-any.whl"
    announce(wheel)
    for source in (str(wheel), f"git+{ROOT.as_uri()}"):
        with tempfile.TemporaryDirectory() as clean:
            print(source, flush=True)
            run("uv", "venv", "-q", clean)
            run("uv", "pip", "install", "-q", "--python", clean, source)
            run(sys.executable, ROOT / "build" / "smoke.py", Path(clean) / "bin" / "twelves")
