"""Checks the coach of Skull & Roses against play: does the better move really win more often?

At each mistake in seeded games, the true position is played to its end after the move that was
made and after the one that the coach names, with the same opponents and the same chance.
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import mean, stdev

from msgspec.structs import replace

from accessible_games import new_match
from accessible_games.engine.chance import Chance
from accessible_games.games.skull.bots.judging import Judgement
from accessible_games.games.skull.game import GAME
from tests.games.contest import RandomBot

RULES = GAME.rules
PLAYERS = {**GAME.bots, "random": RandomBot}


def wins(state, move, level, seed):
    seat, random = state.mover, Random(seed)
    chance, bot = Chance(random), GAME.bots[level](random)
    while True:
        state, _ = RULES.play(state, move, chance)
        while not RULES.outcome(state) and (sequel := RULES.proceed(state, chance)):
            state, _ = sequel
        if RULES.outcome(state) or not state.cards[seat]:
            return bool(state.cards[seat]) and seat in RULES.outcome(state).winners
        view = RULES.view(state, state.mover)
        move = bot.choose(replace(view, seat=state.mover, moves=RULES.legal_moves(state)))


def mistakes(player, rivals, seed):
    match = new_match("skull", 3 + seed % 4, seed, choose_loss=True)
    bots = PLAYERS[player](Random(seed)), PLAYERS[rivals](Random(f"{seed}"))
    while (seat := match.to_move) is not None and match.state.cards[0]:
        view = match.view(seat)
        move = bots[seat > 0].choose(view)
        if seat == 0 and len(view.moves) > 1:
            judgement = Judgement(view)
            if judgement.loss(move) >= 1:
                yield judgement.fault(move), match.state, move, judgement.best
        match.play(move)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="mittel", choices=GAME.bots, help="of all who play on")
    parser.add_argument("--games", type=int, default=450)
    parser.add_argument("--most", type=int, default=120, help="mistakes of each kind")
    parser.add_argument("--playouts", type=int, default=6)
    arguments = parser.parse_args()
    found = defaultdict(list)
    for seed in range(arguments.games):
        player = ("leicht", "mittel", "random")[seed % 3]
        for fault, *mistake in mistakes(player, arguments.level, seed):
            found[fault].append(mistake)
    for fault, cases in sorted(found.items()):
        cases, seeds = cases[: arguments.most], Random(0)
        rates = []
        for state, *moves in cases:
            same = [seeds.getrandbits(32) for _ in range(arguments.playouts)]
            rates.append([mean(wins(state, m, arguments.level, s) for s in same) for m in moves])
        played, better = map(mean, zip(*rates, strict=True))
        gains = [after - before for before, after in rates]
        error = 1.96 * stdev(gains) / len(gains) ** 0.5 if len(gains) > 1 else 1
        print(
            f"{fault}: {len(cases)} mistakes, wins {played:.0%} as played and {better:.0%} as "
            f"advised, a gain of {100 * mean(gains):.1f} ± {100 * error:.1f} points",
            flush=True,
        )


if __name__ == "__main__":
    main()
