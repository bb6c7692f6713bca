"""The exact search of Vier Gewinnt. `speed` and `games` need the dependency group `oracle`."""

import argparse
import statistics
import sys
import time
from importlib import import_module
from pathlib import Path
from random import Random

from accessible_games import make_bot, new_match
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.dialogue.wording import Wording
from accessible_games.games.connect_four.bots.bitboard import Position
from accessible_games.games.connect_four.bots.solver import exact_scores
from accessible_games.games.connect_four.game import GAME
from accessible_games.games.connect_four.rules.board import MOVES
from tests.benchmarks.arena import rate
from tests.games.coaching import moments

NAME = GAME.rules.name
SETS = ("L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3")


def read_set(arguments, name):
    """Pairs of the moves made and the score."""
    path = arguments.folder / f"Test_{name}"
    if not path.is_file():
        sys.exit(f"{path} is missing.")
    lines = path.read_text(encoding="ascii").splitlines()[: arguments.size]
    return [(history, int(score)) for history, score in map(str.split, lines)]


def realistic(stones, size, random):
    """Different positions from games of `mittel` against itself."""
    found = {}
    while len(found) < size:
        match, bot = new_match(NAME), make_bot(NAME, "mittel", random.getrandbits(32))
        while not match.outcome and match.number < stones:
            match.play(bot.choose(match.view(match.to_move)))
        if not match.outcome:
            found[Position.after(match.state.history)] = match.state.history
    return list(found.values())


def timed(function, items):
    """The results, and the processor seconds that each took."""
    results, seconds = [], []
    for item in items:
        started = time.process_time()
        results.append(function(item))
        seconds.append(time.process_time() - started)
    return results, seconds


def oracle_board(history):
    return import_module("bitbully").Board([MOVES.index(move) for move in history])


def scores(arguments):
    """Compare the best move's score with the published one."""
    exact = total = 0
    for name in SETS:
        for history, score in read_set(arguments, name):
            exact += max(exact_scores(Position.after(history)).values()) == score
            total += 1
    print(f"{exact} of {total} scores exact")
    return exact == total


def speed(arguments):
    """Score all moves with both solvers. Each has its book, and keeps its table throughout."""
    oracle, random = import_module("bitbully").BitBully(), Random(arguments.seed)
    groups = {name: [history for history, _ in read_set(arguments, name)] for name in SETS}
    groups |= {f"{n} stones": realistic(n, arguments.size, random) for n in (12, 13)}
    exact_scores(Position())
    agreed = True
    for name, histories in groups.items():
        ours, own_time = timed(exact_scores, list(map(Position.after, histories)))
        theirs, their_time = timed(oracle.score_all_moves, list(map(oracle_board, histories)))
        same = sum(a == b for a, b in zip(ours, theirs, strict=True))
        agreed &= same == len(histories)
        print(
            f"{name}: mean {1000 * statistics.mean(own_time):.3f} ms,"
            f" bitbully {1000 * statistics.mean(their_time):.3f} ms,"
            f" ratio {sum(own_time) / sum(their_time):.2f};"
            f" slowest {max(own_time):.2f} s, bitbully {max(their_time):.2f} s;"
            f" {same} of {len(histories)} agree on every move",
            flush=True,
        )
    return agreed


def games(arguments):
    """`meister` begins; bitbully chooses at random among its best defences."""
    oracle, random = import_module("bitbully").BitBully(), Random(arguments.seed)
    wins, histories, seconds = 0, set(), []
    for _ in range(arguments.size):
        match, master = new_match(NAME), make_bot(NAME, "meister", random.getrandbits(32))
        while not match.outcome:
            if match.to_move == 0:
                (move,), taken = timed(master.choose, [match.view(0)])
                seconds += taken
            else:
                board = oracle_board(match.state.history)
                move = MOVES[oracle.best_move(board, tie_break="random", rng=random)]
            match.play(move)
        wins += match.winners == (0,)
        histories.add(match.state.history)
    print(f"meister wins {rate(wins, arguments.size)}, in {len(histories)} different games")
    print(f"median move {1000 * statistics.median(seconds):.1f} ms, slowest {max(seconds):.2f} s")
    return wins == arguments.size


def memory(arguments):
    """Two `meister` seats, with a hint before each move and a review. Linux and macOS only."""
    import resource

    import_module("accessible_games.cli")
    random, words = Random(arguments.seed), Wording(Texts(), Settings(), ["Anna", "Ben"])
    for history in realistic(8, arguments.size, random):
        match = new_match(NAME, position=history)
        bots = [make_bot(NAME, "meister", random.getrandbits(32)) for _ in range(2)]
        while not match.outcome:
            view = match.view(match.to_move)
            GAME.hint(words, view)
            match.play(bots[view.seat].choose(view))
        moments(match)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak resident memory {peak * (1 if sys.platform == 'darwin' else 1024) / 1e6:.0f} MB")
    return not any(bot.limitation for bot in bots)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for run, size in ((scores, 1000), (speed, 1000), (games, 100), (memory, 20)):
        command = commands.add_parser(run.__name__, help=run.__doc__)
        command.set_defaults(run=run)
        command.add_argument("--size", type=int, default=size, help="positions a set, or games")
        if run in (scores, speed):
            command.add_argument("folder", type=Path, help="holds Pascal Pons' files Test_L*_R*")
        if run is not scores:
            command.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    sys.exit(not arguments.run(arguments))


if __name__ == "__main__":
    main()
