"""Where a table is. Light enough for the command line to import."""

import re
import socket
from ipaddress import ip_address

DEFAULT_PORT = 7419
PORTS = range(1, 65536)

_ADDRESS = re.compile(r"(?:\[(?P<six>[^\]]+)\]|(?P<host>[\w.-]+))(?::(?P<port>\d{1,5}))?", re.ASCII)
_LABEL = re.compile(r"(?!-)[\w-]{1,63}", re.ASCII)
_LONGEST_HOST = 253
_BEYOND_THE_ROUTER = ("192.0.2.1", 9)
"""Reserved for documentation, so it is nobody's and takes the default route."""


def parse_address(text: str) -> tuple[str, int] | None:
    """Host and port from HOST:PORT or HOST. An IPv6 address needs brackets before a port."""
    text = text.strip()
    if _ip_version(text) == 6:
        return text, DEFAULT_PORT
    found = _ADDRESS.fullmatch(text)
    if not found:
        return None
    port = int(found["port"] or DEFAULT_PORT)
    valid = _ip_version(found["six"]) == 6 if found["six"] else _is_host(found["host"])
    return (found["six"] or found["host"], port) if valid and port in PORTS else None


def format_address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def home_address() -> str | None:
    """This computer's address on the network that leads to its router, if there is one."""
    # Connecting a datagram socket only consults the routing table: no packet leaves.
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_BEYOND_THE_ROUTER)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def _ip_version(text: str) -> int | None:
    try:
        return ip_address(text).version if text.isprintable() else None
    except ValueError:
        return None


def _is_host(text: str) -> bool:
    labels = text.split(".")
    if all(label.isdigit() for label in labels):
        # Resolvers read "192.168.1", or a code typed too early, as some other computer.
        return _ip_version(text) == 4
    return len(text) <= _LONGEST_HOST and all(map(_LABEL.fullmatch, labels))
