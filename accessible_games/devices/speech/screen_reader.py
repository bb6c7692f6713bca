"""Which screen readers this system has."""

import sys

from accessible_games.devices.driver import DeviceError, Driver

SYSTEM: str = sys.platform
"""Not `platform.system()`, which on Windows asks WMI and may take seconds."""


def takes_braille() -> bool:
    return SYSTEM == "win32"


def screen_reader() -> Driver:
    if SYSTEM == "win32":
        from accessible_games.devices.speech.windows_reader import WindowsReader

        return WindowsReader()
    if SYSTEM == "darwin":
        from accessible_games.devices.speech.voiceover import VoiceOver

        return VoiceOver()
    return _NoReader()


class _NoReader(Driver):
    """Orca and BRLTTY take no calls. They read the terminal."""

    def check(self) -> None:
        raise DeviceError("reader-unsupported")
