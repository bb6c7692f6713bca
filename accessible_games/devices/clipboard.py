"""The system's clipboard."""

import pyperclip


def copy(text: str) -> bool:
    """False where there is no clipboard, as on a Linux console. It may block."""
    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        return False
    return True
