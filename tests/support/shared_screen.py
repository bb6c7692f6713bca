"""A terminal's contents in the shared memory that BRLTTY's screen driver "sc" watches.

That driver was made for GNU screen. It needs neither a Linux console nor a desktop.
"""

import ctypes
import os

_SIZE = 4 + 2 * 66 * 132
_CREATE_NEW = 0o3000
_REMOVE = 0
_WHITE_ON_BLACK = b"\x07"
_CONSOLE_AND_FLAGS = bytes([1, 0])


class SharedScreen:
    def __init__(self, home):
        """`home` is BRLTTY's home folder, from which it derives the memory's key."""
        self._libc = libc = ctypes.CDLL(None, use_errno=True)
        libc.shmat.restype = ctypes.c_void_p
        key = libc.ftok(os.fsencode(home), ord("b"))
        # BRLTTY may run as another user, and asks for every right.
        self._id = libc.shmget(key, ctypes.c_size_t(_SIZE), _CREATE_NEW | 0o777)
        assert self._id >= 0, os.strerror(ctypes.get_errno())
        self._address = ctypes.c_void_p(libc.shmat(self._id, None, 0))
        self.put([""], 0, 0)

    def put(self, rows, x, y):
        """`x` and `y` are the cursor's place."""
        columns = max(80, *map(len, rows))
        text = "".join(row.ljust(columns) for row in rows).encode("latin-1", "replace")
        data = bytes([columns, len(rows), min(x, columns - 1), y])
        data += text + _WHITE_ON_BLACK * len(text) + _CONSOLE_AND_FLAGS
        assert len(data) <= _SIZE
        ctypes.memmove(self._address, data, len(data))

    def close(self):
        self._libc.shmdt(self._address)
        self._libc.shmctl(self._id, _REMOVE, None)
