"""How often simulated players of each level win against `passend`, from their 15th game on.

uv run python -m tests.benchmarks.adaptive RESULTS_FILE [--seconds N] [--game GAME]

A career is 50 games of one newcomer, with the program's own rating and opponents. Each run adds to
the file for so many seconds of processor time, and reports all that is in it. Every game is seeded.
"""

import argparse
import statistics
import time
from collections import defaultdict
from pathlib import Path
from random import Random

import msgspec

from accessible_games import new_match
from accessible_games.engine.rules import Outcome
from accessible_games.games.ladder import ADAPTIVE, START
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.rating import ratings_after, seated_strengths, trial_of
from accessible_games.games.registry import GAMES, load_game, new_bot
from tests.benchmarks.arena import rate

CAREER, FIRST_COUNTED, MOST_CAREERS = 50, 15, 20
TABLES = {
    "vier-gewinnt": ("vier-gewinnt", 2, {}),
    "domino": ("domino", 2, {}),
    "domino, partners": ("domino", 4, {"teams": True}),
    "domino, four": ("domino", 4, {}),
    "wackelturm": ("wackelturm", 2, {}),
    "wackelturm, four": ("wackelturm", 4, {}),
    "skull": ("skull", 3, {}),
    "skull, six": ("skull", 6, {}),
    "skat": ("skat", 3, {}),
    "mau-mau": ("mau-mau", 2, {}),
    "mau-mau, four": ("mau-mau", 4, {}),
}
SHORTENED = {
    ("domino, partners", "schwer"): {"rounds": 2},
    ("domino, four", "schwer"): {"rounds": 2},
    ("skat", "schwer"): {"deals": 6},
}
"""A whole game among these would take five seconds or more."""


class Played(msgspec.Struct):
    table: str
    level: str
    seat: int
    strengths: tuple[float, ...]
    outcome: Outcome
    seconds: float


def lineup(seats, seat):
    return [Player("", Kind.COMPUTER, ADAPTIVE) if s != seat else Player("A") for s in range(seats)]


def play_next(table, level, earlier):
    game, seats, options = TABLES[table]
    found, ladder, started = load_game(game), GAMES[game].ladder, time.process_time()
    career = earlier[len(earlier) - len(earlier) % CAREER :]
    trials = [
        trial_of(ladder, lineup(seats, p.seat), p.strengths, p.outcome, (), p.seat) for p in career
    ]
    ratings = ratings_after(ladder, trials)
    seat = (len(earlier) // CAREER - len(career)) % seats  # As in rematches.
    own = {seat: ratings[-1].strength if ratings else START}
    strengths = seated_strengths(ladder, lineup(seats, seat), own)
    seeds = Random(f"{table} {level} {len(earlier)}")
    proposed = found.variants[0].options if found.variants else {}
    options = {**proposed, **options, **SHORTENED.get((table, level), {})}
    match = new_match(game, seats, seeds.getrandbits(32), **options)
    bots = [
        new_bot(game, level if s == seat else ADAPTIVE, Random(seeds.random()), strengths[s])
        for s in range(seats)
    ]
    while (mover := match.to_move) is not None:
        match.play(bots[mover].choose(match.view(mover)))
    return Played(table, level, seat, strengths, match.outcome, time.process_time() - started)


def report(table, level, games):
    counted = [game for number, game in enumerate(games) if number % CAREER >= FIRST_COUNTED - 1]
    if not counted:
        return
    name, seats, options = TABLES[table]
    wins = sum(game.seat in game.outcome.winners and bool(game.outcome.losers) for game in counted)
    draws = sum(not game.outcome.losers for game in counted)
    rating = statistics.fmean(game.strengths[game.seat] for game in counted)
    print(
        f"{table}, {level}: {rate(wins, len(counted))}, {draws} drawn,",
        f"fair {0.5 if options.get('teams') else 1 / seats:.1%};",
        f"rated {rating:.1f} for {GAMES[name].ladder.levels[level]};",
        f"{sum(game.seconds for game in games):.0f} s",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seconds", type=float, default=2700)
    parser.add_argument("--game", choices=GAMES)
    arguments = parser.parse_args()
    cells = [
        (table, level)
        for table, (game, _, _) in TABLES.items()
        if arguments.game in (None, game)
        for level in load_game(game).bots
    ]
    games = defaultdict(list)
    with arguments.file.open("a+b") as file:
        file.seek(0)
        for played in msgspec.json.Decoder(Played).decode_lines(file.read()):
            games[played.table, played.level].append(played)
        while time.process_time() < arguments.seconds:
            if not (short := [cell for cell in cells if len(games[cell]) < CAREER * MOST_CAREERS]):
                break
            # Slow players get more of the time, and quick ones more of the games.
            cell = min(short, key=lambda c: len(games[c]) * sum(g.seconds for g in games[c]))
            games[cell].append(played := play_next(*cell, games[cell]))
            file.write(msgspec.json.encode(played) + b"\n")
            file.flush()
    for cell in cells:
        report(*cell, games[cell])


if __name__ == "__main__":
    main()
