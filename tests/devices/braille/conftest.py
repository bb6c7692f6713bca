import pytest

from tests.support.brltty import Brltty
from tests.support.shared_screen import SharedScreen


@pytest.fixture
def brltty(monkeypatch):
    """Not yet started. BrlAPI clients in this process and its children find only this one."""
    daemon = Brltty()
    for name, value in daemon.environment.items():
        monkeypatch.setenv(name, value)
    for name in ("WINDOWID", "WINDOWPATH", "XDG_VTNR"):
        monkeypatch.delenv(name, raising=False)
    # The console that has the focus, as `SharedScreen` tells BRLTTY.
    monkeypatch.setenv("CONTROLVT", "1")
    yield daemon
    daemon.close()


@pytest.fixture
def screen(brltty):
    """What a BRLTTY started with screen="sc" watches."""
    shared = SharedScreen(brltty.folder)
    yield shared
    shared.close()
