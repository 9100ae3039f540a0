"""A disk that can be full or read-only, and a process that can die at any write."""

import errno
import os
from contextlib import ExitStack, contextmanager
from unittest.mock import patch


class Killed(BaseException):
    pass


class FailingDisk:
    def __init__(self):
        self.trouble = None
        """ENOSPC or EROFS."""
        self.writes_to_live = None

    @contextmanager
    def installed(self):
        with ExitStack() as stack:
            stack.enter_context(patch.object(os, "fsync", self._fsync))
            for name in ("replace", "unlink"):
                stack.enter_context(patch.object(os, name, self._guarded(getattr(os, name))))
            yield self

    @contextmanager
    def in_order(self):
        """For what is done to the folder from outside."""
        before = self.trouble, self.writes_to_live
        self.trouble = self.writes_to_live = None
        try:
            yield
        finally:
            self.trouble, self.writes_to_live = before

    def _write(self, refused_by):
        if self.writes_to_live is not None:
            self.writes_to_live -= 1
            if self.writes_to_live < 0:  # and it stays dead, so nothing is cleared up
                raise Killed
        if self.trouble in refused_by:
            raise OSError(self.trouble, os.strerror(self.trouble))

    def _fsync(self, descriptor):
        self._write((errno.ENOSPC, errno.EROFS))

    def _guarded(self, real):
        def change(path, *rest, **more):
            if not str(path).endswith(".lock"):
                # On a read-only disk there would be no draft to remove.
                self._write(() if str(path).endswith(".tmp") and not rest else (errno.EROFS,))
            return real(path, *rest, **more)

        return change
