"""How far each level stands above the one below it, for a game's `Ladder`.

uv run python -m tests.benchmarks.ladder GAME [LEVEL ...] [--games N]

Below the first level stands `passend` at its weakest.
"""

import argparse
from functools import partial
from math import log

from accessible_games.games.ladder import ADAPTIVE
from accessible_games.games.registry import GAMES, load_game, new_bot
from tests.benchmarks.arena import rate
from tests.games.contest import contest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("levels", nargs="*")
    parser.add_argument("--games", type=int, default=300)
    arguments = parser.parse_args()
    name, games = arguments.game, arguments.games
    game, ladder = load_game(name), GAMES[name].ladder
    options = game.variants[0].options if game.variants else {}
    lower = [partial(new_bot, name, ADAPTIVE, strength=ladder.floor), *game.bots.values()]
    for (level, upper), below in zip(game.bots.items(), lower, strict=False):
        if level in (arguments.levels or [level]):
            wins = contest(name, upper, [below] * (ladder.seats - 1), games, 1, **options).wins
            gap = log((ladder.seats - 1) * (wins + 0.5) / (games - wins + 0.5))
            print(f"{level}: {rate(wins, games)}, {gap:.1f} above", flush=True)


if __name__ == "__main__":
    main()
