"""The tower in words and dots. A routing key over a block taps it."""

from accessible_games.dialogue.diagram import Diagram, Mark, Row, Square
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.narrator import ENTER
from accessible_games.dialogue.wording import Wording
from accessible_games.games.tower.events import Placed, TowerView
from accessible_games.games.tower.leaning import balance_lines
from accessible_games.games.tower.model import FEELS
from accessible_games.games.tower.phrases import about, block_lists, layer_runs, routed, tap_keys
from accessible_games.games.tower.shape import (
    FULL,
    SIDES,
    Block,
    free_places,
    is_crosswise,
    is_fatal,
    open_layers,
    present,
    reachable,
)

_PATTERNS = (FULL, "lm", "mr", "lr", "m")
"""What a layer below the top can hold while the tower stands."""
_SPARING = _PATTERNS[:3]


def layer_contents(words: Wording, sides: str) -> Line:
    return words.line("tower-contents", sides=sides or "none")


class Reading:
    def __init__(self, words: Wording, view: TowerView) -> None:
        self.words = words
        self.view = view
        self.known = view.known
        self.reachable = set(reachable(view.shape, view.options.tournament))
        self.places = free_places(view.shape) if view.steadying else []

    def by_layers(self) -> list[Line]:
        layers = reversed(range(len(self.view.shape)))
        return [self.words.line("tower-by-layers"), *map(self._layer, layers)]

    def summary(self) -> list[Line]:
        say, top = self.words.line, len(self.view.shape) - 1
        balance = balance_lines(self.words, self.view.balance)
        lines = [say("tower-summary"), *balance, self._layer(top)]
        for pattern in _PATTERNS:
            lines += self._layers_with(pattern, range(top), f"tower-summary-{pattern}")
        return lines

    def spare(self) -> list[Line]:
        """What taps have shown first, the loose blocks leading; then all that can go."""
        blocks = self.view.spare
        lines = [self.words.line("tower-spare", count=len(blocks))]
        for feel in FEELS:
            known = [block for block in blocks if self.known.get(block) == feel]
            lines += block_lists(self.words, f"tower-known-{feel}", known)
        layers = open_layers(self.view.shape, self.view.options.tournament)
        for pattern in _SPARING:
            lines += self._layers_with(pattern, layers, f"tower-spare-{pattern}")
        return lines

    def loose(self) -> list[Line]:
        lines = block_lists(self.words, "tower-known-loose", self.view.loose)
        return lines or [self.words.line("tower-none-loose")]

    def diagram(self) -> Diagram:
        """The cursor starts on the block last tapped or pulled, or on the layer to place in."""
        height = self.places[0].layer + 1 if self.places else len(self.view.shape)
        symbols = self.words.settings.symbols
        rows = [self._row(layer) for layer in reversed(range(height))]
        legend = [
            self.words.line(f"tower-legend-{mark.name.lower()}", symbol=symbols[mark])
            for mark in Mark
        ]
        legend.append(self.words.line("tower-legend-crosswise"))
        touched = [t.block for t in self.view.history if not isinstance(t, Placed)]
        layer, side = (self.places or touched[-1:] or [Block(height - 1, "l")])[0]
        return Diagram(rows, legend, height - 1 - layer, SIDES.index(side))

    def _row(self, layer: int) -> Row:
        blocks = [Block(layer, side) for side in SIDES]
        marks = [self._mark(block) for block in blocks]
        keys = [self._keys(block) for block in blocks]
        spoken = [self._layer(layer).full] + [
            self.words.text("tower-row-loose", side=block.side)
            for block in blocks
            if self.known.get(block) == "loose"
        ]
        squares = [self._square(block) for block in blocks]
        return Row(f"{layer + 1:>2}", marks, " ".join(spoken), keys, squares=squares)

    def _keys(self, block: Block) -> str:
        if block in self.places:
            return block.side
        return tap_keys(block) if block in self.reachable else ""

    def _square(self, block: Block) -> Square:
        moves: tuple[str, ...] = ()
        if block in self.places:
            state, moves = "free", (block.move("place"),)
        elif block.side not in self._sides(block.layer):
            state = "gap"
        elif block not in self.reachable:
            state = "closed"
        else:
            needed = is_fatal(self.view.shape, block)
            state = "needed" if needed else self.known.get(block, "untapped")
            moves = block.move("tap"), block.move("pull")
        told = about(self.words, "tower-square", block, state=state)
        return Square(SIDES.index(block.side), told, moves)

    def _sides(self, layer: int) -> str:
        """Empty for the layer that the block in the hand will begin."""
        return "".join(self.view.shape[layer : layer + 1])

    def _mark(self, block: Block) -> Mark:
        if block.side not in self._sides(block.layer):
            return Mark.EMPTY
        return Mark.LIGHT if self.known.get(block) == "loose" else Mark.STRONG

    def _layer(self, layer: int) -> Line:
        sides = self._sides(layer)
        line = self.words.line(
            "tower-layer",
            layer=layer + 1,
            crosswise=is_crosswise(layer),
            contents=layer_contents(self.words, sides),
        )
        blocks = self.reachable.intersection(Block(layer, side) for side in present(sides))
        taps = {self.words.text("tower-side", side=b.side): tap_keys(b) for b in sorted(blocks)}
        # A full layer names no block, so its number offers the layer's moves.
        keys = {str(layer + 1): f"{layer + 1}{ENTER}", **taps} if taps else {}
        return routed(self.words, line, keys)

    def _layers_with(self, pattern: str, layers: range, key: str) -> list[Line]:
        found = [layer for layer in layers if self.view.shape[layer] == pattern]
        return self.words.packed(key, layer_runs(self.words, found), key)
