"""This computer's own address."""

import socket

_BEYOND_THE_ROUTER = ("192.0.2.1", 9)
"""Reserved for documentation, so it is nobody's and takes the default route."""


def home_address() -> str | None:
    """This computer's address on the network that leads to its router, if there is one."""
    # Connecting a datagram socket only consults the routing table: no packet leaves.
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_BEYOND_THE_ROUTER)
            return str(probe.getsockname()[0])
    except OSError:
        return None
