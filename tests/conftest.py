import os

import pytest

from tests.support.audio import deaf_environment
from tests.support.desk import Desk

# No test, and no child of one, may reach the developer's loudspeakers or speech server.
os.environ.update(deaf_environment())
# Nor may they reach the public relay: with this, the program knows of none.
os.environ["ACCESSIBLE_GAMES_PUBLIC_RELAY"] = "none"


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    monkeypatch.setenv("ACCESSIBLE_GAMES_HOME", str(tmp_path))


@pytest.fixture
def sit(tmp_path):
    """Opens a screen at a `Desk`. All desks of a test share one home."""
    desks = []

    def open_desk(screen, **options):
        desks.append(Desk(tmp_path, screen, **options))
        return desks[-1]

    yield open_desk
    for desk in desks:
        if not desk.loop.is_closed():
            desk.close()
