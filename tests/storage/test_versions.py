"""Every format that was ever written still reads as it did then. See fixture.py."""

import json
import shutil
from pathlib import Path

import pytest

from accessible_games.games.registry import GAMES
from accessible_games.storage.schema import MIGRATIONS
from tests.storage.fixture import facts_of


def as_far_as_recorded(found, recorded):
    """Later versions may know more, such as a new field of a view, but nothing different."""
    if isinstance(found, dict) and isinstance(recorded, dict):
        return {key: as_far_as_recorded(found[key], value) for key, value in recorded.items()}
    if isinstance(found, list) and isinstance(recorded, list) and len(found) == len(recorded):
        return list(map(as_far_as_recorded, found, recorded))
    return found


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS)))
def test_a_stored_folder_has_its_recorded_positions_settings_and_figures(tmp_path, version):
    home = shutil.copytree(Path(__file__).parent / f"version-{version}", tmp_path / "home")
    recorded = json.loads((home / "facts.json").read_text(encoding="utf-8"))
    kinds = {(game["game"], game["outcome"] is None) for game in recorded["games"]}
    assert len(kinds) == 2 * len(recorded["setups"]) >= 8
    assert set(recorded["setups"]) <= set(GAMES)
    assert as_far_as_recorded(facts_of(home), recorded) == recorded
