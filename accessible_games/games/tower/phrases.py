"""The small parts of which Wackelturm's sentences are made."""

from collections.abc import Iterable
from itertools import groupby

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Value, Wording
from accessible_games.games.tower.model import Stance
from accessible_games.games.tower.shape import Block


def about(words: Wording, key: str, block: Block, **values: Value) -> Line:
    """A message that gets a block as `$layer` and `$side`."""
    return words.line(key, False, layer=block.layer + 1, side=block.side, **values)


def tap_keys(block: Block) -> str:
    return f"{block.layer + 1}{block.side}"


def side_names(words: Wording, sides: Iterable[str], last: str = "and") -> Line:
    return words.series([words.line("tower-side", side=side) for side in sides], last)


def stance_line(words: Wording, stance: Stance) -> Line:
    return words.line(f"tower-stance-{stance.steadiness}", towards=stance.lean or "")


def layer_runs(words: Wording, layers: Iterable[int]) -> list[Line]:
    """Rising layers, with three or more in a row drawn together: "1 bis 5", "8", "9"."""
    items = []
    for _, pairs in groupby(enumerate(layers), lambda pair: pair[1] - pair[0]):
        run = [layer + 1 for _, layer in pairs]
        if len(run) > 2:
            items.append(words.line("tower-run", first=run[0], last=run[-1]))
        else:
            items += [words.series([number]) for number in run]
    return items
