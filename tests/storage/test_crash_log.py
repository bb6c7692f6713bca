import pytest

from accessible_games.storage.crash_log import log_exception


def caught(message):
    with pytest.raises(KeyError) as raised:
        raise KeyError(message)
    return raised.value


def test_tracebacks_are_appended(tmp_path):
    log_exception(tmp_path / "new", caught("größer"))
    text = log_exception(tmp_path / "new", caught("second")).read_text(encoding="utf-8")
    assert text.index("KeyError: 'größer'") < text.index("KeyError: 'second'")
    assert text.count("in caught") == 2


def test_a_large_log_is_begun_anew(tmp_path):
    (tmp_path / "fehler.log").write_text("x" * 2_000_000)
    assert log_exception(tmp_path, caught("new")).stat().st_size < 10_000
    assert (tmp_path / "fehler-alt.log").stat().st_size == 2_000_000


def test_a_log_that_cannot_be_written_is_no_second_crash(tmp_path):
    (tmp_path / "file").touch()
    assert log_exception(tmp_path / "file", caught("lost")) is None
