import pytest

from accessible_games.storage.folders import data_folder, settings_folder


@pytest.mark.parametrize("form", ["{}", '"{}" '])
def test_the_variable_replaces_both_folders(monkeypatch, tmp_path, form):
    monkeypatch.setenv("ACCESSIBLE_GAMES_HOME", form.format(tmp_path))
    assert settings_folder() == data_folder() == tmp_path


def test_an_empty_variable_leaves_the_platforms_folders(monkeypatch):
    monkeypatch.setenv("ACCESSIBLE_GAMES_HOME", "")
    for folder in (settings_folder(), data_folder()):
        assert folder.is_absolute()
        assert folder.name == "accessible-games"
