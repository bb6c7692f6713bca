"""What a sighted player sees or remembers: the answers to S, B and K."""

from itertools import groupby

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import LISTENER
from accessible_games.games.dominoes.rules.events import DominoView
from accessible_games.games.dominoes.rules.tiles import (
    DRAW,
    LAYS,
    PASS,
    Tile,
    fits,
    pips,
    turned,
    ways,
)
from accessible_games.games.dominoes.words.phrases import (
    end_numbers,
    partnerships,
    round_line,
    tile_keys,
    tile_name,
    tile_names,
)
from accessible_games.games.dominoes.words.reckoning import arithmetic, result_lines, standing


def score(words: Wording, view: DominoView) -> list[Line]:
    """The totals, and then the rounds from the latest back, that one with its arithmetic."""
    lines = standing(words, "domino-standing", view, view.scores)
    lines += [round_line(words, view, view.round), *partnerships(words, view)]
    for number in range(len(view.results), 0, -1):
        result = view.results[number - 1]
        lines += result_lines(words, view, number, result)
        if number == len(view.results):
            lines += arithmetic(words, view, result, view.scores)
    return lines


def board(words: Wording, view: DominoView) -> list[list[Line]]:
    say, numbers = words.line, view.options.numbers
    held = [say("domino-held", who=Person(seat), count=n) for seat, n in enumerate(view.held)]
    stock = "domino-stock-closed" if view.options.drawing == "none" else "domino-stock"
    out = [
        say("domino-out", number=n, count=sum(n in tile for tile in view.chain), all=len(numbers))
        for n in numbers
    ]
    stuck = [line for seat in range(view.seats) for line in _stuck_turns(words, view, seat)]
    return [
        _chain(words, view),
        [say("domino-by-players"), *words.alike(held), say(stock, count=view.stock)],
        [say("domino-by-numbers"), *words.alike(out)],
        [say("domino-by-draws"), *words.alike(stuck)],
    ]


def holdings(words: Wording, view: DominoView) -> list[list[Line]]:
    if view.seat == LISTENER:
        return [[words.line("domino-own-listener")]]
    who = Person(view.seat)
    if not view.hand:
        return [[words.line("domino-went-out", True, who=who)]]
    lines = []
    for kind, tiles in hand_groups(view).items():
        held = [_held(words, tile) for tile in tiles]
        lines += words.packed(f"domino-own-{kind}", held, secret=True)
        lines += [
            words.line("domino-own-both", True, tile=_held(words, turned(tile)))
            for tile in tiles
            if kind == "fitting" and len(ways(tile, view.ends)) > 1
        ]
    total = words.line("domino-own", True, who=who, count=len(view.hand), pips=pips(view.hand))
    return [[*lines, total]]


def hand_groups(view: DominoView) -> dict[str, list[Tile]]:
    """The hand by the names of its parts. Tiles that fit are turned as they would be laid."""
    if view.round_over:
        return {"left": list(view.hand)}
    if not view.chain:
        return {"all": list(view.hand)}
    fitting = [way for tile in view.hand for way in ways(tile, view.ends)[:1]]
    rest = [tile for tile in view.hand if not fits(tile, view.ends)]
    return {"fitting": fitting, "rest": rest} if fitting else {"none": rest}


def _held(words: Wording, tile: Tile) -> Line:
    return tile_name(words, tile).routed(tile_keys(tile))


def _chain(words: Wording, view: DominoView) -> list[Line]:
    if not view.chain:
        return [words.line("domino-by-chain-empty")]
    heading = words.line("domino-by-chain", ends=end_numbers(words, view.ends))
    return [heading, *words.packed("domino-chain", tile_names(words, view.chain))]


def _stuck_turns(words: Wording, view: DominoView, seat: int) -> list[Line]:
    """Each turn of this round in which `seat` could not lay at once."""
    lines = []
    for mover, turn in groupby(view.history, key=lambda deed: deed.seat):
        deeds = list(turn)
        if mover == seat and deeds[0].move not in LAYS:
            draws = sum(deed.move == DRAW for deed in deeds)
            kind = "passed" if not draws else "in-vain" if deeds[-1].move == PASS else "drew"
            ends = end_numbers(words, deeds[0].ends)
            lines.append(
                words.line(f"domino-stuck-{kind}", who=Person(seat), count=draws, ends=ends)
            )
    return lines or [words.line("domino-never-stuck", who=Person(seat))]
