"""Counting the moves that are left, as if no hand ever trembled."""

from accessible_games.games.tower.shape import FULL, Shape, open_layers


def moves_left(shape: Shape, tournament: bool) -> tuple[int, int]:
    """The fewest and the most blocks that the layers now open will give before they are spent.

    A full layer gives its middle block or both side blocks.
    """
    layers = [shape[layer] for layer in open_layers(shape, tournament)]
    full, begun = layers.count(FULL), layers.count("lm") + layers.count("mr")
    return full + begun, 2 * full + begun
