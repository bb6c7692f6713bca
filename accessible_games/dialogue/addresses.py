"""Where a table or a relay is, as people type it."""

import re
from ipaddress import ip_address
from typing import NamedTuple

DEFAULT_PORT = 7419
DEFAULT_RELAY_PORT = 4001
MOST_RELAYS = 8
PORTS = range(1, 65536)

_ADDRESS = re.compile(
    r"(?:\[(?P<six>[^\]]+)\]|(?P<host>[\w.-]+))(?:(?: ?: ?| )(?P<port>\d{1,5}))?", re.ASCII
)
_LABEL = re.compile(r"(?!-)[\w-]{1,63}", re.ASCII)
_LONGEST_HOST = 253


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str, usual_port: int = DEFAULT_PORT) -> Address | None:
    """From HOST:PORT, HOST PORT or HOST. An IPv6 address needs brackets before a port."""
    text = " ".join(text.split())
    if _ip_version(text) == 6:
        return Address(text, usual_port)
    found = _ADDRESS.fullmatch(text)
    if not found:
        return None
    port = int(found["port"] or usual_port)
    valid = _ip_version(found["six"]) == 6 if found["six"] else _is_host(found["host"])
    return Address(found["six"] or found["host"], port) if valid and port in PORTS else None


def parse_relays(text: str) -> tuple[Address, ...] | None:
    """From one to `MOST_RELAYS` addresses, with commas between them."""
    parsed = [parse_address(item, DEFAULT_RELAY_PORT) for item in text.split(",")]
    relays = tuple(dict.fromkeys(relay for relay in parsed if relay))
    return relays if all(parsed) and len(relays) <= MOST_RELAYS else None


def _ip_version(text: str) -> int | None:
    try:
        return ip_address(text).version if text.isprintable() else None
    except ValueError:
        return None


def _is_host(text: str) -> bool:
    labels = text.split(".")
    if all(label.replace("-", "").isdigit() for label in labels):
        # Resolvers read "192.168.1", or a code typed too early, as some other computer.
        return _ip_version(text) == 4
    return len(text) <= _LONGEST_HOST and all(map(_LABEL.fullmatch, labels))
