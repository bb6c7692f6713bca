"""A slow disk holds up only those who wait for its answer."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from accessible_games.dialogue.loop import run
from accessible_games.games.lineup import Player, Setup
from accessible_games.storage.worker import Worker
from tests.storage.obstacles import slow_disk
from tests.storage.stored import ANNA, BEN, four


def test_nothing_that_returns_nothing_waits_and_all_happens_in_order(start):
    archive, setup = start(), Setup("vier-gewinnt", (ANNA, BEN))
    with slow_disk() as begun:
        journal = archive.new_journal()
        saves = [journal.save_soon(four(moves)) for moves in ("1", "12")]
        assert begun.wait(60)
        journal.close()
        journal.save_soon(four("7"))
        archive.remember(setup)
        archive.note_guided("skull")
        archive.note_puzzle("vier-gewinnt", "Anna", "1", solved=True)
        archive.abandon_games()
        archive.new_journal().close()
        assert not any(save.done() for save in saves)
    assert archive.claim_latest()[0] == four("12")
    assert archive.last_setup("vier-gewinnt") == setup


def test_closing_waits_for_a_save_that_nobody_awaits_any_more(start):
    archive = start()

    async def give_up():
        asyncio.wrap_future(archive.new_journal().save_soon(four("44"))).cancel()
        await asyncio.sleep(0)

    with ThreadPoolExecutor() as pool:
        with slow_disk() as begun:
            archive.note_guided("skull")
            assert begun.wait(60)
            run(give_up())
            closed = pool.submit(archive.close)
            with pytest.raises(TimeoutError):
                closed.result(0.05)
        closed.result()
    assert start().waiting() == [four("44")]


def test_many_threads_use_one_archive_at_once(start):
    archive = start()

    def play(name):
        journal = archive.new_journal()
        for moves in ("1", "12", "123"):
            journal.save_soon(four(moves, (Player(name), BEN))).result()
            assert archive.load(journal.id) == four(moves, (Player(name), BEN))
            list(archive.unfinished())
        journal.close()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(play, "ABCDEF"))
    assert [len(sitting.record.steps) for sitting in archive.waiting()] == [3] * 6
    assert not archive.reports


def test_a_bug_in_work_that_nobody_awaits_is_not_swallowed():
    worker = Worker()
    worker.later(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        worker.now(lambda: None)
    assert worker.now(lambda: worker.now(lambda: 7)) == 7


def test_an_archive_that_is_not_used_imports_neither_database_nor_locks(tmp_path):
    script = """
import sys
from pathlib import Path
from accessible_games.storage.archive import Archive
from accessible_games.storage.settings_file import SettingsFile
Archive(Path(sys.argv[1]), print).close()
SettingsFile(Path(sys.argv[1]), print).load()
print(*{"sqlite3", "filelock", "charset_normalizer"} & set(sys.modules), end="")
"""
    command = [sys.executable, "-c", script, tmp_path]
    assert subprocess.check_output(command, cwd=Path(__file__).parents[2]) == b""
