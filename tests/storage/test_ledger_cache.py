"""Whatever happens to the games or the file, the ledger is the one that a fresh count gives."""

from random import Random

import msgspec
import pytest

from accessible_games.storage import game_rows
from accessible_games.storage.ledger import Ledger
from tests.storage.obstacles import full_disk
from tests.storage.stored import ANNA, FIRST_SEAT_WINS, SECOND_SEAT_WINS, computer, four, sql

GAMES = [four(moves, (ANNA, computer("leicht"))) for moves in (FIRST_SEAT_WINS, SECOND_SEAT_WINS)]


def add(home, first, count):
    random = Random(first)
    rows = [
        (f"{number:016x}", msgspec.json.encode(random.choice(GAMES)).decode())
        for number in range(first, first + count)
    ]
    values = ", ".join(["(NULL, ?, 1, 5, ?)"] * count)
    sql(home, f"REPLACE INTO games VALUES {values}", *(value for row in rows for value in row))


def afresh(home):
    ledger, rows = (
        Ledger(),
        sql(home, "SELECT id, sitting FROM games WHERE finished ORDER BY number"),
    )
    ledger.add((game_id, game_rows.decoded_game(text.encode())) for game_id, text in rows)
    return ledger


@pytest.fixture
def archive(start, tmp_path):
    archive = start(tmp_path)
    archive.store(GAMES[0])
    add(tmp_path, 0, 249)
    assert archive.ledger() == afresh(tmp_path) and archive.statistics()[0].played == 250
    yield archive
    assert not archive.reports


def test_only_the_latest_games_are_read_again(archive, tmp_path, monkeypatch):
    add(tmp_path, 1000, 70)
    expected, read, decode = afresh(tmp_path), [], game_rows.decoded_game
    monkeypatch.setattr(game_rows, "decoded_game", lambda text: read.append(text) or decode(text))
    assert archive.ledger() == expected and len(read) == 120
    assert archive.ledger() == expected and len(read) == 120 + 50


@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM games WHERE number = 7",
        "DELETE FROM games WHERE number > 150",
        "UPDATE games SET finished = 0 WHERE number = 250",
        "REPLACE INTO games SELECT NULL, id, 1, saved, sitting FROM games WHERE number = 7",
        "UPDATE games SET id = 'f' || substr(id, 2), sitting = replace(sitting, 'Anna', 'Ute')",
    ],
    ids=["one lost", "a backup", "undone", "saved again", "another's database"],
)
def test_it_follows_the_games(archive, tmp_path, change):
    before = archive.ledger()
    sql(tmp_path, change)
    assert archive.ledger() == afresh(tmp_path) != before


def test_a_damaged_file_and_a_full_disk_cost_only_time(archive, tmp_path):
    file = tmp_path / "statistik.cache"
    sound = file.read_bytes()
    file.write_bytes(sound[:99] + bytes([sound[99] ^ 1]) + sound[100:])
    expected = afresh(tmp_path)
    with full_disk():
        assert archive.ledger() == expected
    assert archive.ledger() == expected and file.read_bytes() == sound


def test_a_count_that_the_disk_cut_short_is_not_kept(archive, tmp_path, monkeypatch):
    (tmp_path / "statistik.cache").unlink()
    with monkeypatch.context() as patch:
        patch.setattr(game_rows.GameRows, "all", lambda *_, **__: iter(()))
        assert not archive.statistics()
    assert archive.ledger() == afresh(tmp_path)
