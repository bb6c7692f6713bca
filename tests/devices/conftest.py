import pytest

_SERVERS = {"pulse", "brltty"}


def pytest_itemcollected(item):
    """Whatever test asks for one of these fixtures needs a system program."""
    if _SERVERS & set(item.fixturenames):
        item.add_marker(pytest.mark.system)
