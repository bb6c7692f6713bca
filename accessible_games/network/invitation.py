"""What a guest needs to find a table and get in, as people type or paste it.

Light enough for the command line to import.
"""

import re
import secrets
from typing import NamedTuple

from accessible_games.dialogue.addresses import Address, parse_address, parse_relays

DIGITS = 6
"""Of a table's number, and of its code."""
LONGEST_INVITATION = 400

_SEPARATOR = re.compile(r"[\s,/\-\u2010-\u2015]")
# The words are part of the format, so that programs in any language can read an invitation.
_INVITATION = re.compile(
    r"(?:.*\btisch:? )?(?P<table>.+?)"
    r"(?:[,.]? code:? (?P<code>\d[\d -]*?))?"
    r"(?:[,.]? vermittler:? (?P<relays>.+?))?\.?",
    re.IGNORECASE,
)


class Invitation(NamedTuple):
    table: str | Address
    """Its number at the relays, or its own address."""
    code: str = ""
    relays: tuple[Address, ...] = ()
    """Empty if the guest's own setting decides."""

    def __str__(self) -> str:
        parts = [f"Tisch {self.table}"]
        if self.code:
            parts.append(f"Code {self.code}")
        if self.relays:
            parts.append(f"Vermittler {','.join(map(str, self.relays))}")
        return ", ".join(parts)


def new_digits() -> str:
    """A table's number or a code."""
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"


def parse_digits(text: str, count: int = DIGITS) -> str | None:
    """The digits of a number or a code, however they are grouped."""
    digits = _SEPARATOR.sub("", text)
    return digits if re.fullmatch(f"[0-9]{{{count}}}", digits) else None


def parse_table(text: str) -> Invitation | None:
    """From a table's number, the number and the code, an address or a whole invitation."""
    text = " ".join(text.split())
    if both := parse_digits(text, 2 * DIGITS):
        return Invitation(both[:DIGITS], both[DIGITS:])
    if number := parse_digits(text):
        return Invitation(number)
    if address := parse_address(text):
        return Invitation(address)
    found = _INVITATION.fullmatch(text) if len(text) <= LONGEST_INVITATION else None
    if not found:
        return None
    table = parse_digits(found["table"]) or parse_address(found["table"])
    code = parse_digits(found["code"]) if found["code"] else ""
    relays = parse_relays(found["relays"]) if found["relays"] else ()
    if table is None or code is None or relays is None:
        return None
    return Invitation(table, code, relays)
