"""Where the program keeps its files. Neither folder need exist yet."""

import os
from pathlib import Path

_APPLICATION = "accessible-games"


def settings_folder() -> Path:
    if home := _home():
        return home
    import platformdirs

    return platformdirs.user_config_path(_APPLICATION, appauthor=False)


def data_folder() -> Path:
    if home := _home():
        return home
    import platformdirs

    return platformdirs.user_data_path(_APPLICATION, appauthor=False)


def _home() -> Path | None:
    # The Windows command prompt keeps the quotes and spaces of `set NAME="C:\Spiele" `.
    home = os.environ.get("ACCESSIBLE_GAMES_HOME", "").strip().strip('"')
    # Unlike Path.expanduser, this one does not raise for an unknown user.
    return Path(os.path.expanduser(home)).absolute() if home else None  # noqa: PTH111
