"""Adds a dice game to the program for the length of a test, the way a real one would be added."""

import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import pytest

from accessible_games import games
from accessible_games.dialogue.texts import Texts, locale_folder
from accessible_games.games.registry import GAMES, Listing, load_game

PIG = "schwein"
_HERE = Path(__file__).parent


@contextmanager
def registered(listing=Listing("pig", "d")):  # noqa: B008
    """The folder counts as one of games/, and the registry has its line."""
    folders = [*games.__path__, str(_HERE)]
    with mock.patch.object(games, "__path__", folders), mock.patch.dict(GAMES, {PIG: listing}):
        yield


@pytest.fixture(autouse=True)
def fifth_game():
    """Importing this into a test module registers the game for all of its tests."""
    with registered():
        yield


@cache
def all_texts():
    """The program's, and those in the game's folder."""
    for source in (locale_folder(), _HERE / "pig" / "texts"):
        shutil.copytree(source, _scratch().name, dirs_exist_ok=True)
    return Texts(Path(_scratch().name))


@cache
def _scratch():
    return TemporaryDirectory()


with registered():
    ALL_GAMES = {name: load_game(name) for name in GAMES}
ALL_TABLES = [(name, seats) for name, game in ALL_GAMES.items() for seats in game.rules.seats]
