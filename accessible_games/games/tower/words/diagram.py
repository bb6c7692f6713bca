"""P: the tower for the fingers. A routing key over a block taps it."""

from accessible_games.dialogue.diagram import Diagram, Mark, Row, Square
from accessible_games.dialogue.wording import Wording
from accessible_games.games.tower.rules.events import Placed, TowerView
from accessible_games.games.tower.rules.model import Feel
from accessible_games.games.tower.rules.shape import (
    SIDES,
    Block,
    free_places,
    is_fatal,
    open_layers,
)
from accessible_games.games.tower.words.phrases import about, layer_line, sides_in, tap_keys


def diagram(words: Wording, view: TowerView) -> Diagram:
    """The cursor starts on the block last tapped or pulled, or on the layer to place in."""
    places, known = free_places(view.shape) if view.steadying else [], view.known
    height = places[0].layer + 1 if places else len(view.shape)
    rows = [_row(words, view, layer, places, known) for layer in reversed(range(height))]
    legend = [
        words.line(f"tower-legend-{mark.name.lower()}", symbol=words.settings.symbols[mark])
        for mark in Mark
    ]
    legend.append(words.line("tower-legend-crosswise"))
    touched = [touch.block for touch in view.history if not isinstance(touch, Placed)]
    layer, side = (places or touched[-1:] or [Block(height - 1, "l")])[0]
    return Diagram(rows, words.alike(legend), height - 1 - layer, SIDES.index(side))


def _row(
    words: Wording, view: TowerView, layer: int, places: list[Block], known: dict[Block, Feel]
) -> Row:
    marks, keys, squares, spoken = [], [], [], [layer_line(words, view, layer).full]
    for cell, side in enumerate(SIDES):
        block, mark, key = Block(layer, side), Mark.STRONG, ""
        moves: tuple[str, ...] = ()
        if block in places:
            state, mark, key, moves = "free", Mark.EMPTY, side, (block.move("place"),)
        elif side not in sides_in(view, layer):
            state, mark = "gap", Mark.EMPTY
        elif layer not in open_layers(view.shape, view.options.tournament):
            state = "closed"
        else:
            state = "needed" if is_fatal(view.shape, block) else known.get(block, "untapped")
            key, moves = tap_keys(block), (block.move("tap"), block.move("pull"))
        if known.get(block) == "loose":
            mark = Mark.LIGHT
            spoken.append(words.text("tower-row-loose", side=side))
        marks.append(mark)
        keys.append(key)
        squares.append(Square(cell, about(words, "tower-square", block, state=state), moves))
    return Row(f"{layer + 1:>2}", marks, " ".join(spoken), keys, squares=squares)
