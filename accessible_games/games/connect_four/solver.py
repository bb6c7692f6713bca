"""Exact scores, from solver.wasm and the opening book of bitbully-databases.

A process has one solver, loaded on first use, and its threads take turns. wasmtime releases
the GIL, and the module never calls back into Python, so a search that is still running on a
daemon thread simply ends with the process.
"""

import ctypes
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import Event, Lock, Thread

from accessible_games.games.connect_four.architecture import import_wasmtime
from accessible_games.games.connect_four.bitboard import Position, Scores
from accessible_games.games.connect_four.rules import COLUMNS

MODULE = Path(__file__).with_name("solver.wasm")

_BOOK_BYTES = 21_004_495
_BOOK_CHECKSUM = 0xC477AA77
_FULL_COLUMN = 127
_POLL_SECONDS = 0.02
_TURN = Lock()


class Stopped(Exception):
    """The caller's event was set before the scores were known."""


def exact_scores(position: Position, stop: Event | None = None) -> Scores | None:
    """What each move is worth with best play; None if the solver will not load here."""
    while not _TURN.acquire(timeout=_POLL_SECONDS):
        if stop and stop.is_set():
            raise Stopped
    try:
        solver = _load()
        return solver.scores(position, stop) if solver else None
    finally:
        _TURN.release()


class _Job(ctypes.Structure):
    """`job` in solver.c."""

    _fields_ = (
        ("own", ctypes.c_uint64),
        ("taken", ctypes.c_uint64),
        ("stop", ctypes.c_int8),
        ("scores", ctypes.c_int8 * COLUMNS),
    )


class _Solver:
    def __init__(self) -> None:
        import_wasmtime()
        from wasmtime import Config, Engine, Func, Instance, Memory, Module, Store

        class QuietStore(Store):
            """At exit, wasmtime's own destructor may find its library gone and print errors."""

            def __del__(self, exiting: Callable[[], bool] = sys.is_finalizing) -> None:
                if not exiting():
                    self.close()

        config = Config()
        config.parallel_compilation = False  # Its threads would stay, for a few kilobytes.
        with Engine(config) as engine, Module(engine, MODULE.read_bytes()) as module:
            self._store = store = QuietStore(engine)
            exports = Instance(store, module, []).exports(store)

        def function(name: str) -> Func:
            export = exports[name]
            assert isinstance(export, Func)
            return export

        # The module's memory never grows, so these views of it stay valid.
        memory = exports["memory"]
        assert isinstance(memory, Memory)
        _read_book(memory.get_buffer_ptr(store, _BOOK_BYTES, function("book_address")(store)))
        self._job = _Job.from_buffer(memory.get_buffer_ptr(store), function("job_address")(store))
        self._score_moves = function("score_moves")

    def scores(self, position: Position, stop: Event | None) -> Scores:
        job = self._job
        job.own, job.taken, job.stop = position.own, position.taken, False
        if stop is None:
            self._score_moves(self._store)
        else:
            with self._watching(stop):
                self._score_moves(self._store)
            if stop.is_set():
                raise Stopped
        return {column: s for column, s in enumerate(job.scores[:]) if s != _FULL_COLUMN}

    @contextmanager
    def _watching(self, stop: Event) -> Iterator[None]:
        """Pass `stop` on to the module, which keeps this thread busy."""
        done = Event()

        def watch() -> None:
            while not done.wait(_POLL_SECONDS):
                self._job.stop = stop.is_set()

        watcher = Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()


def _read_book(target: "ctypes.Array[ctypes.c_ubyte]") -> None:
    from bitbully_databases import BitBullyDatabases

    with Path(BitBullyDatabases.get_database_path("12-ply-dist")).open("rb") as file:
        file.readinto(target)
    # A damaged book would turn into false proofs.
    if zlib.crc32(target) != _BOOK_CHECKSUM:
        raise ValueError("the opening book is not the one that solver.c reads")


@cache
def _load() -> _Solver | None:
    try:
        return _Solver()
    except Exception:  # wasmtime's import alone raises several kinds, by platform.
        return None
