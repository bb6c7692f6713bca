"""Real reasons for a write to fail, which hold for root too. Not on Windows."""

import os
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest

from accessible_games.storage.database import Database

NOBODY = 65534


@contextmanager
def full_disk(room=0):
    """No file of this process, or of a child started meanwhile, can be written beyond `room`."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def slow_disk():
    """Each write to the database waits until the block ends. Yields "a write has begun"."""
    begun, over, write = threading.Event(), threading.Event(), Database.write

    def slowly(*arguments):
        begun.set()
        assert over.wait(60), "the test itself waits for the disk"
        return write(*arguments)

    with mock.patch.object(Database, "write", slowly):
        try:
            yield begun
        finally:
            over.set()


@contextmanager
def public_folder():
    """Unlike pytest's own folders, another user may enter this one."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@contextmanager
def read_only(folder):
    """Root ignores permissions, so it acts as another user meanwhile. See `public_folder`."""
    if os.name != "posix":
        pytest.skip("needs POSIX permissions")
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    root = os.geteuid() == 0
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    if root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if root:
            os.setresuid(0, 0, 0)
        for path, mode in modes.items():
            path.chmod(mode)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
