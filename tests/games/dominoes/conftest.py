import pytest

from accessible_games.games.dominoes.bots import prospects, reasons


@pytest.fixture
def little_thought(monkeypatch):
    """For tests of what `schwer` may do and know, not of how well it plays."""
    monkeypatch.setattr(prospects, "_HEAT", 4)
    monkeypatch.setattr(prospects, "most_playouts", lambda view: 1)
    monkeypatch.setattr(reasons, "_GUESSES", 4)
