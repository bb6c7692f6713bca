"""Lets wasmtime load on Windows computers with an ARM processor.

Windows runs x64 programs there, such as our download and the Python that uv installs. wasmtime
picks its library by `platform.machine()`, which names the processor, while the wheel holds only
the library that fits the Python.
"""

import platform
import sysconfig
from importlib import import_module


def import_wasmtime() -> None:
    machine = platform.machine
    if sysconfig.get_platform() == "win-amd64":
        platform.machine = lambda: "AMD64"
    try:
        import_module("wasmtime")
    finally:
        platform.machine = machine
