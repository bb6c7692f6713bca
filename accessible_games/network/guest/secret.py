"""The secret by which a table knows this computer again after the program has been restarted."""

import secrets
from contextlib import suppress
from pathlib import Path

from accessible_games.storage.files import write_over

_BYTES = 32


def guest_secret(folder: Path) -> bytes:
    """Made on first use. If it cannot be kept, a restart needs the host to release the seat."""
    file = folder / "gast.key"
    with suppress(OSError):
        if len(secret := file.read_bytes()) == _BYTES:
            return secret
    secret = secrets.token_bytes(_BYTES)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
        write_over(file, secret)
    return secret
