"""From keys and menus to moves."""

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.narrator import (
    DIGITS,
    ENTER,
    Caution,
    Choice,
    MoveMenu,
    Play,
    Reaction,
    Refusal,
    Typing,
)
from accessible_games.dialogue.wording import Value, Wording
from accessible_games.games.tower.events import TowerView
from accessible_games.games.tower.phrases import about, side_names
from accessible_games.games.tower.reading import layer_contents
from accessible_games.games.tower.shape import (
    FULL,
    SIDES,
    Block,
    free_places,
    is_fatal,
    open_layers,
    present,
    reachable,
)

SPACE = " "


class Entry:
    """What the player to move can enter in one position."""

    def __init__(self, words: Wording, view: TowerView) -> None:
        self.words = words
        self.view = view
        self.layers = open_layers(view.shape, view.options.tournament)

    def menu(self) -> MoveMenu:
        """The layer just tapped comes first, and those that can spare nothing come last."""
        if self.view.steadying:
            return self._place_menu()
        sparing = {block.layer for block in self.view.spare}
        latest = [tap.block.layer for tap in self.view.taps[:1]]
        layers = sorted(self.layers, key=lambda layer: (layer not in sparing, layer not in latest))
        choices = [
            Choice(self._layer_entry(layer, layer in sparing), self._layer_menu(layer))
            for layer in layers
        ]
        return MoveMenu(self.words.line("tower-menu-layer"), choices)

    def shortcut(self, keys: str) -> Reaction:
        if self.view.steadying:
            # A tap typed from habit is refused whole, or its letter would place the block.
            if keys.isdigit() and len(keys) <= len(str(len(self.view.shape))):
                return Typing(self.words.line("tower-typing", layer=keys))
            return self._place(keys)
        if keys == SPACE:
            taps = self.view.taps
            return Play(taps[0].block.move("pull")) if taps else self._refuse("tower-no-tap")
        if keys[0] not in DIGITS:
            return self._refuse("tower-no-block-in-hand")
        number = keys if keys[-1] in DIGITS else keys[:-1]
        layer, key = int(number) - 1, keys[len(number) :]
        if not 0 <= layer < len(self.view.shape):
            return self._refuse("tower-no-layer", layer=number, most=len(self.layers))
        if not key:
            return Typing(self.words.line("tower-typing", layer=number))
        if layer not in self.layers:
            rule = "top" if layer == len(self.view.shape) - 1 else "tournament"
            return self._refuse(f"tower-closed-{rule}", layer=number, most=len(self.layers))
        if key == ENTER:
            return self._layer_menu(layer)
        if key not in SIDES:
            return self._refuse("tower-no-side")
        return self._tap(Block(layer, SIDES[FULL.index(key)]))

    def caution(self, move: str) -> Caution | None:
        shape = self.view.shape
        blocks = reachable(shape, self.view.options.tournament)
        block = next((block for block in blocks if block.move("pull") == move), None)
        if block is None:
            return None
        if is_fatal(shape, block):
            reason = "empty" if shape[block.layer] == block.side else "one-sided"
        elif self.view.felt.get(block) == "bearing":
            reason = "bearing"
        else:
            return None
        question = about(self.words, f"tower-caution-{reason}", block)
        say = self.words.line
        return Caution(question, say("tower-cancel"), say("tower-confirm"))

    def _tap(self, block: Block) -> Reaction:
        sides = self.view.shape[block.layer]
        if block.side not in sides:
            others = side_names(self.words, sides, "or")
            return Refusal(about(self.words, "tower-gap", block, others=others))
        if not self.view.taps_left:
            return self._refuse("tower-no-taps-left")
        return Play(block.move("tap"))

    def _place(self, key: str) -> Reaction:
        places = {str(place.side): place for place in free_places(self.view.shape)}
        if key in places:
            return Play(places[key].move("place"))
        free = side_names(self.words, places, "or")
        if key in SIDES:
            return self._refuse("tower-taken", side=key, free=free)
        letters = self.words.series([side.upper() for side in places], "or")
        return self._refuse("tower-place-first", keys=letters, free=free)

    def _place_menu(self) -> MoveMenu:
        places = free_places(self.view.shape)
        choices = []
        for place in sorted(places, key=lambda place: place.side != self.view.steadying):
            steadies = place.side == self.view.steadying and len(places) > 1
            line = about(self.words, "tower-choice-place", place, steadies=steadies)
            choices.append(Choice(line, Play(place.move("place"))))
        return MoveMenu(self.words.line("tower-menu-place", layer=places[0].layer + 1), choices)

    def _layer_entry(self, layer: int, sparing: bool) -> Line:
        key = "tower-choice-layer" if sparing else "tower-choice-spent-layer"
        contents = layer_contents(self.words, self.view.shape[layer])
        return self.words.line(key, layer=layer + 1, contents=contents)

    def _layer_menu(self, layer: int) -> MoveMenu:
        """Taps come first, as the harmless entries; fatal pulls come last."""
        blocks = [Block(layer, side) for side in present(self.view.shape[layer])]
        blocks.sort(key=lambda block: is_fatal(self.view.shape, block))
        taps = [
            Choice(about(self.words, "tower-choice-tap", block), Play(block.move("tap")))
            for block in blocks
            if self.view.taps_left
        ]
        pulls = [self._pull_choice(block) for block in blocks]
        return MoveMenu(self.words.line("tower-menu-block", layer=layer + 1), [*taps, *pulls])

    def _pull_choice(self, block: Block) -> Choice:
        known = "fatal" if is_fatal(self.view.shape, block) else self.view.felt.get(block, "")
        line = about(self.words, "tower-choice-pull", block, feel=known)
        return Choice(line, Play(block.move("pull")))

    def _refuse(self, key: str, **values: Value) -> Refusal:
        return Refusal(self.words.line(key, False, **values))
