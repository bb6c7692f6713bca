"""A guest on Windows spends an evening with a host, a guest and a listener on Linux."""

import pytest

from tests.network.whole_evening import spend_evening
from tests.support.windows_console import python
from tests.support.wine import windows_path

pytestmark = pytest.mark.system


def test_an_evening_of_all_games_through_relays_that_fail(installed, tmp_path):
    home = windows_path(tmp_path / "Benedikt")
    environment = {**installed.wine.environment, "ACCESSIBLE_GAMES_HOME": home}
    spend_evening(tmp_path, ["wine", installed.launcher], environment)


def test_an_invitation_reaches_the_clipboard_from_which_an_entry_pastes(installed):
    code = """if True:
        from accessible_games.devices.clipboard import copy
        from accessible_games.devices.console.windows import clipboard_text
        print(copy("Tisch 481207, Code 471902"), clipboard_text())"""
    assert python(installed, code).strip() == "True Tisch 481207, Code 471902"
