"""What `schwer` makes of the tasks of the day. The checksums must be the same on every computer.

uv run python -m tests.benchmarks.days
"""

import argparse
import time
from datetime import date, timedelta
from zlib import crc32

from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.dialogue.wording import Wording
from accessible_games.screens.today.results import result_of
from accessible_games.screens.today.tasks import GAMES_OF_THE_DAY, played_by_yardstick, task_of


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=90)
    days = [date(2027, 1, 1) + timedelta(n) for n in range(parser.parse_args().days)]
    words = Wording(Texts(), Settings(), "ABC")
    for game in GAMES_OF_THE_DAY:
        won, checksum, longest = 0, 0, 0.0
        for task in (task_of(day, game) for day in days):
            started = time.process_time()
            attempt = played_by_yardstick(task, words)
            longest = max(longest, time.process_time() - started)
            won += result_of(task, attempt).won
            checksum = crc32(repr((attempt.record.chance, attempt.record.steps)).encode(), checksum)
        print(f"{game}: won {won} of {len(days)}, in {longest:.2f} s at most; {checksum:08x}")


if __name__ == "__main__":
    main()
