"""Reads the headers of Windows programs and libraries, and has them signed."""

import struct
from collections.abc import Sequence
from pathlib import Path

from tools.windows import layout
from tools.windows.commands import run

_SUFFIXES = (".exe", ".dll", ".pyd")
_HEADER_POINTER = 0x3C
_X64 = b"PE\0\0\x64\x86"
_CERTIFICATE_SIZE = 172
"""Where a 64-bit header holds the size of its signatures."""


def is_x64(image: bytes) -> bool:
    return image.startswith(_X64, _header(image))


def is_signed(image: bytes) -> bool:
    return any(struct.unpack_from("<I", image, _header(image) + _CERTIFICATE_SIZE))


def find(folder: Path) -> list[Path]:
    return [file for file in layout.files(folder) if file.suffix.lower() in _SUFFIXES]


def sign(command: Sequence[str], files: Sequence[Path]) -> None:
    """Smart App Control checks libraries too. What its maker has signed stays as it is."""
    for file in files:
        if not is_signed(file.read_bytes()):
            run(*command, file)


def _header(image: bytes) -> int:
    return int.from_bytes(image[_HEADER_POINTER : _HEADER_POINTER + 4], "little")
