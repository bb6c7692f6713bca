import os
import tempfile
from functools import partial
from pathlib import Path

import pytest

from tests.support.windows_console import Console, Nvda, piped
from tests.support.wine import Wine


@pytest.fixture(scope="session")
def wine():
    # Not pytest's folder, which would keep the gigabyte of each of the last three runs.
    with tempfile.TemporaryDirectory(prefix="wine-") as temporary:
        windows = Wine(Path(os.environ.get("ACCESSIBLE_GAMES_WINE_CACHE") or temporary).resolve())
        try:
            windows.start()
            yield windows
        finally:
            windows.stop()


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Jörgs Spiele"


@pytest.fixture
def nvda(tmp_path):
    return Nvda(tmp_path / "nvda.log")


@pytest.fixture
def console(wine, home, nvda):
    return partial(Console, wine, home, nvda)


@pytest.fixture
def pipe(wine, home, nvda):
    return partial(piped, wine, home, nvda)
