"""How strong and how fast Domino's computer players are, over matches of four rounds."""

import argparse

from accessible_games.engine.rules import Bot
from accessible_games.games.dominoes.game import GAME
from accessible_games.games.dominoes.hint import advice
from accessible_games.games.dominoes.tiles import LAYS
from tests.benchmarks.arena import RandomBot, contest


class Heaviest(RandomBot):
    """The fitting tile with the most pips, and among equals any."""

    def think(self, view):
        return max(view.moves, key=lambda move: (sum(LAYS.get(move, ())), self.random.random()))


class HintFollower(Bot):
    def think(self, view):
        return advice(view)[0] if view.moves[0] in LAYS else view.moves[0]


PLAYERS = {**GAME.bots, "random": RandomBot, "heaviest": Heaviest, "hint": lambda _: HintFollower()}
TABLES = [
    "leicht,random",
    "mittel,leicht",
    "schwer,mittel",
    "schwer,random",
    "schwer,heaviest",
    "hint,mittel",
    "schwer,mittel,mittel",
    "schwer,mittel,mittel,mittel",
]


def table(text):
    names = text.split(",")
    if len(names) not in GAME.rules.seats or not set(names) <= set(PLAYERS):
        raise argparse.ArgumentTypeError(f"name two to four of {', '.join(PLAYERS)}")
    return names


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("tables", nargs="*", type=table, help="such as schwer,random")
    arguments = parser.parse_args()
    for contender, *rivals in arguments.tables or map(table, TABLES):
        makers = [PLAYERS[name] for name in rivals]
        result = contest("domino", PLAYERS[contender], makers, arguments.matches, arguments.seed)
        print(f"{contender} against {', '.join(rivals)}: {result}", flush=True)


if __name__ == "__main__":
    main()
