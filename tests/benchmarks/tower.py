"""How strong and how fast Wackelturm's computer players are, on a tower of 18 layers."""

import argparse

from accessible_games.games.tower.game import GAME
from tests.benchmarks.arena import contest
from tests.benchmarks.tower_baselines import Careful, Middle

PLAYERS = {**GAME.bots, "careful": Careful, "middle": Middle}
PAIRS = [
    ("leicht", "careful"),
    ("mittel", "leicht"),
    ("mittel", "careful"),
    ("mittel", "middle"),
    ("schwer", "mittel"),
    ("schwer", "careful"),
    ("schwer", "middle"),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--pair", nargs=2, action="append", choices=PLAYERS)
    arguments = parser.parse_args()
    for contender, rival in arguments.pair or PAIRS:
        result = contest(
            "wackelturm", PLAYERS[contender], [PLAYERS[rival]], arguments.games, arguments.seed
        )
        print(f"{contender} against {rival}: {result}", flush=True)


if __name__ == "__main__":
    main()
