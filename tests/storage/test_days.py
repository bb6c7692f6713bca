from datetime import date

from accessible_games.storage.days import Attempt
from tests.storage.obstacles import full_disk
from tests.storage.stored import played, sql

DAY = date(2030, 1, 8)


def attempt(moves, day=DAY, **more):
    return Attempt(day, played("skat", 1, moves, 3).record, **more)


def test_each_person_has_one_attempt_a_day_and_it_is_no_game(start):
    archive, earlier = start(), attempt(2, date(2029, 12, 31), finished=True)
    for name, each in (("Jörg", attempt(3)), ("JÖRG", attempt(4)), ("jörg", earlier)):
        archive.days.save_soon(name, each)
    archive.days.save_soon("Anna Jörg", attempt(5)).result()
    later = start()
    assert later.days.attempts("Jörg") == [earlier, attempt(4)]
    assert later.days.attempts("Anna Jörg") == [attempt(5)]
    assert later.days.attempts("%") == later.days.attempts("Anna") == []
    assert [*later.finished(), *later.unfinished()] == []


def test_one_copy_at_a_time_plays_a_persons_task(start):
    one, other = start(), start()
    assert one.days.claim("Anna", "skat")
    assert not other.days.claim("anna", "skat")
    assert other.days.claim("Ben", "skat")
    assert other.days.claim("Anna", "wackelturm")
    one.days.release("Anna", "skat")
    one.days.attempts("Anna")
    assert other.days.claim("Anna", "skat")


def test_on_a_full_disk_the_attempt_waits_and_keeps_other_copies_out(start):
    one, other = start(), start()
    one.days.save_soon("Anna", attempt(2)).result()
    assert one.days.claim("Anna", "skat")
    with full_disk():
        one.days.save_soon("Anna", attempt(4))
        one.days.release("Anna", "skat")
        assert one.days.attempts("Anna") == [attempt(4)]
        assert not other.days.claim("Anna", "skat")
        assert one.why_unsaved()
    assert not one.why_unsaved()
    assert other.days.claim("Anna", "skat")
    assert other.days.attempts("Anna") == [attempt(4)]


def test_a_damaged_note_costs_only_itself(start, tmp_path):
    archive = start()
    archive.days.save_soon("Anna", attempt(2)).result()
    sql(tmp_path, "INSERT INTO notes VALUES ('day 2030-01-09 skat anna', '{\"day\": 3')")
    sql(tmp_path, "INSERT INTO notes VALUES (CAST('day 2030-01-07 skat anna' AS BLOB), x'ff')")
    sql(tmp_path, "INSERT INTO notes VALUES (CAST(x'64617920ff' AS TEXT), '')")
    assert archive.days.attempts("Anna") == [attempt(2)]
