import asyncio
import inspect
import logging

import pytest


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
        asyncio.run(asyncio.wait_for(test(**arguments), 120))
    finally:
        logging.getLogger().removeHandler(handler)
    # websockets reports a visitor that speaks no WebSocket; the product's logger is silent.
    assert [text for text in complaints if not text.startswith("opening handshake failed")] == []
    return True
