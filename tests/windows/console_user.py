"""Runs on Windows Python: starts a program in a console of its own and sits down at it.

Each line of standard input is a JSON object that may ask for something to be done. The answer is
one line of JSON with the console's rows, the cursor's row and the program's exit status.
"""

import ctypes
import json
import subprocess
import sys
import time
from ctypes import byref, wintypes

kernel = ctypes.WinDLL("kernel32", use_last_error=True)
kernel.CreateFileW.restype = wintypes.HANDLE

_READ_AND_WRITE, _SHARED, _EXISTING, _KEY_EVENT = 0xC000_0000, 3, 3, 1
_ENTER = 0x0D


class KeyEvent(ctypes.Structure):
    _fields_ = (
        ("kind", wintypes.WORD),
        ("down", wintypes.BOOL),
        ("repeat", wintypes.WORD),
        ("key", wintypes.WORD),
        ("scan_code", wintypes.WORD),
        ("character", wintypes.WCHAR),
        ("modifiers", wintypes.DWORD),
    )


class BufferInfo(ctypes.Structure):
    _fields_ = (
        ("columns", wintypes.SHORT),
        ("rows", wintypes.SHORT),
        ("x", wintypes.SHORT),
        ("y", wintypes.SHORT),
        ("rest", wintypes.SHORT * 7),
    )


def checked(result):
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())


def open_console(name):
    handle = kernel.CreateFileW(name, _READ_AND_WRITE, _SHARED, None, _EXISTING, 0, None)
    return wintypes.HANDLE(handle)


def press(keyboard, characters):
    events = [
        # The console's own line editor knows Enter only by its key code.
        KeyEvent(_KEY_EVENT, down, 1, _ENTER if character == "\r" else 0, 0, character, 0)
        for character in characters
        for down in (1, 0)
    ]
    array = (KeyEvent * len(events))(*events)
    checked(kernel.WriteConsoleInputW(keyboard, array, len(events), byref(wintypes.DWORD())))


def read(screen):
    info = BufferInfo()
    checked(kernel.GetConsoleScreenBufferInfo(screen, byref(info)))
    size = info.columns * info.rows
    text = ctypes.create_unicode_buffer(size + 1)
    checked(kernel.ReadConsoleOutputCharacterW(screen, text, size, 0, byref(wintypes.DWORD())))
    rows = [text[at : at + info.columns].rstrip() for at in range(0, size, info.columns)]
    return {"rows": rows, "y": info.y}


def drain(keyboard):
    """Until the program has taken every key."""
    waiting = wintypes.DWORD(1)
    while waiting.value:
        time.sleep(0.01)
        checked(kernel.GetNumberOfConsoleInputEvents(keyboard, byref(waiting)))


def copy(text):
    import win32clipboard

    win32clipboard.OpenClipboard()
    win32clipboard.EmptyClipboard()
    win32clipboard.SetClipboardText(text, win32clipboard.CF_UNICODETEXT)
    win32clipboard.CloseClipboard()


def deliver(program, event):
    """Wine's console sends only Ctrl+C. Windows runs this routine on a new thread for any event."""
    routine = ctypes.cast(ctypes.WinDLL("kernelbase").CtrlRoutine, wintypes.LPVOID)
    process, argument = wintypes.HANDLE(program._handle), wintypes.LPVOID(event)
    checked(kernel.CreateRemoteThread(process, None, None, routine, argument, 0, None))


def main(company, *command):
    program = subprocess.Popen(command, creationflags=subprocess.CREATE_NO_WINDOW)
    kernel.FreeConsole()
    while not kernel.AttachConsole(program.pid) and program.poll() is None:
        time.sleep(0.01)
    keyboard, screen = open_console("CONIN$"), open_console("CONOUT$")
    if company == "alone":
        kernel.FreeConsole()  # Under Wine, the two handles go on working.
    for request in map(json.loads, sys.stdin):
        if not request:
            time.sleep(0.05)  # A look is costly under Wine, and would slow what it waits for.
        if "keys" in request:
            press(keyboard, request["keys"])
        if "drain" in request:
            drain(keyboard)
        if "clipboard" in request:
            copy(request["clipboard"])
        if "event" in request:
            deliver(program, request["event"])
        print(json.dumps({"status": program.poll(), **read(screen)}), flush=True)
    program.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
