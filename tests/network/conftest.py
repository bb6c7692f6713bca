import asyncio
import inspect
import logging

import pytest

from accessible_games.dialogue.loop import run
from tests.network.programs import Evening
from tests.network.relay_server import RelayServer

pytest.register_assert_rewrite("tests.network.leaks", "tests.network.whole_evening")


@pytest.fixture
def evening(tmp_path):
    with Evening(tmp_path) as evening:
        yield evening


@pytest.fixture(scope="session")
def relay():
    """Shared, so no test may kill it."""
    with RelayServer() as server:
        yield server


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run coroutine tests, and fail them for any error that only reached a log."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    complaints = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = lambda record: complaints.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    try:
        run(asyncio.wait_for(test(**arguments), 120))
    finally:
        logging.getLogger().removeHandler(handler)
    assert complaints == []
    return True
