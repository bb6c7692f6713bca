"""How a run of the program ended."""

from typing import NamedTuple


class Ending(NamedTuple):
    status: int
    has_message: bool = True
    """Its last lines are more than a farewell, so the window must not close on them."""
