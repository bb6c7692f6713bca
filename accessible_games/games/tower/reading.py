"""The tower in words and dots. A routing key over a block taps it."""

from collections.abc import Sequence
from typing import get_args

from accessible_games.dialogue.diagram import Diagram, Mark, Row
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.narrator import ENTER
from accessible_games.dialogue.wording import Wording
from accessible_games.games.tower.events import Placed, TowerView
from accessible_games.games.tower.model import Feel
from accessible_games.games.tower.phrases import about, layer_runs, stance_line, tap_keys
from accessible_games.games.tower.shape import (
    FULL,
    SIDES,
    Block,
    is_crosswise,
    open_layers,
    present,
    reachable,
)

_PATTERNS = (FULL, "lm", "mr", "lr", "m")
"""What a layer below the top can hold while the tower stands."""
_SPARING = _PATTERNS[:3]


def layer_contents(words: Wording, sides: str) -> Line:
    return words.line("tower-contents", sides=sides)


class Reading:
    def __init__(self, words: Wording, view: TowerView) -> None:
        self.words = words
        self.view = view
        self.felt = view.felt
        self.reachable = set(reachable(view.shape, view.options.tournament))

    def by_layers(self) -> list[Line]:
        layers = reversed(range(len(self.view.shape)))
        return [self.words.line("tower-by-layers"), *map(self._layer, layers)]

    def summary(self) -> list[Line]:
        say, top = self.words.line, len(self.view.shape) - 1
        lines = [say("tower-summary"), stance_line(self.words, self.view.stance), self._layer(top)]
        for pattern in _PATTERNS:
            lines += self._layers_with(pattern, range(top), f"tower-summary-{pattern}")
        return lines

    def spare(self) -> list[Line]:
        """What taps have shown first, the loose blocks leading; then all that can go."""
        blocks = self.view.spare
        lines = [self.words.line("tower-spare", count=len(blocks))]
        for feel in get_args(Feel):
            known = [block for block in blocks if self.felt.get(block) == feel]
            lines += self._blocks(f"tower-felt-{feel}", known)
        layers = open_layers(self.view.shape, self.view.options.tournament)
        for pattern in _SPARING:
            lines += self._layers_with(pattern, layers, f"tower-spare-{pattern}")
        return lines

    def diagram(self) -> Diagram:
        """The cursor starts on the layer that was last tapped or pulled."""
        height, symbols = len(self.view.shape), self.words.settings.symbols
        rows = [self._row(layer) for layer in reversed(range(height))]
        legend = [
            self.words.line(f"tower-legend-{mark.name.lower()}", symbol=symbols[mark])
            for mark in Mark
        ]
        legend.append(self.words.line("tower-legend-crosswise"))
        touched = [t.block.layer for t in self.view.history if not isinstance(t, Placed)]
        return Diagram(rows, legend, start=height - 1 - touched[-1] if touched else 0)

    def _row(self, layer: int) -> Row:
        blocks = [Block(layer, side) for side in SIDES]
        marks = [self._mark(block) for block in blocks]
        keys = [tap_keys(block) if block in self.reachable else "" for block in blocks]
        spoken = [self._layer(layer).full] + [
            self.words.text("tower-row-loose", side=block.side)
            for block in blocks
            if self.felt.get(block) == "loose"
        ]
        return Row(f"{layer + 1:>2}", marks, " ".join(spoken), keys)

    def _mark(self, block: Block) -> Mark:
        if block.side not in self.view.shape[block.layer]:
            return Mark.EMPTY
        return Mark.LIGHT if self.felt.get(block) == "loose" else Mark.STRONG

    def _layer(self, layer: int) -> Line:
        sides = self.view.shape[layer]
        line = self.words.line(
            "tower-layer",
            layer=layer + 1,
            crosswise=is_crosswise(layer),
            contents=layer_contents(self.words, sides),
        )
        blocks = self.reachable.intersection(Block(layer, side) for side in present(sides))
        taps = {self.words.text("tower-side", side=b.side): tap_keys(b) for b in sorted(blocks)}
        # A full layer names no block, so its number offers the layer's moves.
        return line.routed({str(layer + 1): f"{layer + 1}{ENTER}", **taps} if taps else {})

    def _layers_with(self, pattern: str, layers: range, key: str) -> list[Line]:
        found = [layer for layer in layers if self.view.shape[layer] == pattern]
        return self.words.packed(key, layer_runs(self.words, found))

    def _blocks(self, key: str, blocks: Sequence[Block]) -> list[Line]:
        names = [about(self.words, "tower-listed-block", block) for block in blocks]
        keys = {name.short: tap_keys(block) for name, block in zip(names, blocks, strict=True)}
        return [line.routed(keys) for line in self.words.packed(key, names)]
