"""The system's clipboard."""


def copy(text: str) -> bool:
    """False where there is no clipboard, as on a Linux console. It may block."""
    import pyperclip  # type: ignore[import-untyped, unused-ignore]

    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        return False
    return True
