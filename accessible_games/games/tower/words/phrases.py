"""The small parts of which Wackelturm's sentences are made."""

from collections.abc import Iterable, Sequence

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Value, Wording
from accessible_games.games.tower.rules.events import Tapped, TowerView
from accessible_games.games.tower.rules.model import FEELS, Feel
from accessible_games.games.tower.rules.shape import SIDES, Block, Side, free_places, is_crosswise

AID = "ausgleich"
THROUGH = "-"
"""Between two layers, in the keys of a route to all from one to the other."""


def about(words: Wording, key: str, block: Block, **values: Value) -> Line:
    """A message that gets a block as `$layer` and `$side`."""
    return words.line(key, False, layer=block.layer + 1, side=block.side, **values)


def tap_keys(block: Block) -> str:
    return f"{block.layer + 1}{block.side}"


def side_names(words: Wording, sides: Iterable[str], last: str = "and") -> Line:
    return words.series([words.line("tower-side", side=side) for side in sides], last)


def named_place(words: Wording, view: TowerView) -> Side | None:
    """The steadying place, if there is a choice and the player wants to be told."""
    wanted = AID in words.settings.aids and len(free_places(view.shape)) > 1
    return view.steadying if wanted else None


def whole_layer(taps: Sequence[Tapped]) -> dict[Side, Feel]:
    """From left to right, if these are the taps on all three blocks of one layer. Else empty."""
    feels = {tap.block: tap.feel for tap in taps}
    if len(feels) < len(SIDES) or len({block.layer for block in feels}) > 1:
        return {}
    return {block.side: feels[block] for block in sorted(feels)}


def loosest(feels: dict[Side, Feel]) -> tuple[Feel, str]:
    """The best feel in a layer, and the sides that have it."""
    best = min(feels.values(), key=FEELS.index)
    return best, "".join(side for side, feel in feels.items() if feel == best)


def block_lists(words: Wording, key: str, blocks: Sequence[Block]) -> list[Line]:
    """Each line repeats the heading `key`. A routing key over a block taps it."""
    names = [about(words, "tower-listed-block", block).routed(tap_keys(block)) for block in blocks]
    return words.packed(key, names, key)


def layer_contents(words: Wording, sides: str) -> Line:
    return words.line("tower-contents", sides=sides or "none")


def sides_in(view: TowerView, layer: int) -> str:
    """Empty for the layer that the block in the hand will begin."""
    return "".join(view.shape[layer : layer + 1])


def layer_line(words: Wording, view: TowerView, layer: int) -> Line:
    contents = layer_contents(words, sides_in(view, layer))
    return words.line(
        "tower-layer", layer=layer + 1, crosswise=is_crosswise(layer), contents=contents
    )
