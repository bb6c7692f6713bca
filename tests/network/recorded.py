"""The program itself, which also keeps every message that it receives in its home folder."""

import os
import sys
from pathlib import Path

from accessible_games.cli import main
from accessible_games.network import channel

RECORDING = "received.jsonl"

if __name__ == "__main__":
    home, decode = Path(os.environ["ACCESSIBLE_GAMES_HOME"]), channel.decode
    home.mkdir(exist_ok=True)
    with (home / RECORDING).open("wb", buffering=0) as file:

        def record(data, expected):
            file.write(data + b"\n")
            return decode(data, expected)

        channel.decode = record
        sys.exit(main())
