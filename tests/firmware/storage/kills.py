"""Stops a program dead at one of its changes to the disk, as `kill -9` would."""

import contextlib
import os
import threading
from pathlib import Path

import pytest


class Killed(BaseException):
    pass


@contextlib.contextmanager
def killed_after(changes):
    """Every later change fails too, so no clean-up can run. Gives a list, empty unless it was killed."""
    left, kills, thread = changes, [], threading.current_thread()

    def guarded(change, tear=None):
        def call(*arguments, **options):
            nonlocal left
            if threading.current_thread() is thread and (left := left - 1) < 0:
                if tear and not kills:
                    tear(*arguments)
                kills.append(change)
                raise Killed
            return change(*arguments, **options)

        return call

    write_bytes = Path.write_bytes
    with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed):
        for name in ("replace", "link", "unlink", "mkdir"):
            patch.setattr(os, name, guarded(getattr(os, name)))
        patch.setattr(
            Path, "write_bytes", guarded(write_bytes, lambda path, data: write_bytes(path, data[:40]))
        )
        yield kills
