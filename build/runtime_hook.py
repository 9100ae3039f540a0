"""Runs first in a packaged Twelves, so that other programs do not load its libraries.

PyInstaller points LD_LIBRARY_PATH at the package, which would break someone's Python bot in the
arena. This process has already read it, and our own child processes set it up afresh.
"""

import os
import sys

if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
