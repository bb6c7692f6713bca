"""Runs on Windows Python: answers each line of input with the front window, as JSON."""

import ctypes
import json
import sys

import win32con
import win32gui


class ThreadInfo(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("active", ctypes.c_void_p),
        ("focus", ctypes.c_void_p),
        ("rest", ctypes.c_void_p * 6),
    )


def text(window):
    buffer = ctypes.create_unicode_buffer(2000)
    ctypes.windll.user32.SendMessageW(window, win32con.WM_GETTEXT, len(buffer), buffer)
    return buffer.value.replace("&", "")


def describe():
    front, children, info = (
        win32gui.GetForegroundWindow(),
        [],
        ThreadInfo(ctypes.sizeof(ThreadInfo)),
    )
    win32gui.EnumChildWindows(front, lambda child, _: children.append(child) or True, None)
    ctypes.windll.user32.GetGUIThreadInfo(0, ctypes.byref(info))
    shown = filter(win32gui.IsWindowVisible, children)
    return {
        "kind": win32gui.GetClassName(front),
        "title": text(front),
        "controls": [[win32gui.GetClassName(child), text(child)] for child in shown],
        "focus": text(info.focus) if info.focus else "",
    }


for _ in sys.stdin:
    try:
        print(json.dumps(describe()), flush=True)
    except win32gui.error:  # There is none, or it has just closed.
        print(json.dumps({"kind": "", "title": "", "controls": [], "focus": ""}), flush=True)
