"""Domino's side of the dialogue: whose turn it is, and how keys become moves."""

from collections.abc import Sequence
from typing import ClassVar

from accessible_games.dialogue.diagram import Diagram
from accessible_games.dialogue.lines import Announcement, Line
from accessible_games.dialogue.narrator import (
    DIGITS,
    ENTER,
    Choice,
    MoveMenu,
    Narrator,
    Play,
    Privacy,
    Reaction,
    Refusal,
    Shortcut,
    Typing,
)
from accessible_games.dialogue.wording import Person
from accessible_games.games.dominoes import answers
from accessible_games.games.dominoes.announcements import announce
from accessible_games.games.dominoes.phrases import end_numbers, tile_keys, tile_name, tile_names
from accessible_games.games.dominoes.rules import DominoEvent, DominoView
from accessible_games.games.dominoes.tiles import (
    LAYS,
    NUMBERS,
    Tile,
    ends_after,
    notation,
    turned,
    upright,
)

SPACE = " "


class DominoNarrator(Narrator[DominoView, DominoEvent]):
    shortcuts = (
        Shortcut(DIGITS, "domino-key-tile", off_from=Privacy.BRAILLE_ONLY),
        Shortcut(SPACE, "domino-key-draw"),
    )
    query_help: ClassVar = {"b": "domino-key-board", "k": "domino-key-own"}

    def tell(self, event: DominoEvent, view: DominoView) -> Announcement:
        return announce(self.words, event, view)

    def prompt(self, view: DominoView) -> Line:
        if not view.moves:
            return self.words.line("common-turn", who=_mover(view))
        # Even the plain prompt is secret: it tells that something fits.
        return self.words.line(
            f"domino-prompt-{_duty(view)}" if not view.drawn else f"domino-drawn-{_duty(view)}",
            True,
            who=_mover(view),
            ends=end_numbers(self.words, view.ends),
        )

    def task(self, view: DominoView) -> Sequence[Line]:
        say = self.words.line
        lines = [say("domino-task", who=_mover(view), ends=end_numbers(self.words, view.ends))]
        if view.drawn:
            lines.append(say("domino-task-drawn", count=view.drawn))
        if view.moves:
            lines.append(say(f"domino-task-{_duty(view)}", True))
        return lines

    def score(self, view: DominoView) -> Sequence[Line]:
        return answers.score(self.words, view)

    def board(self, view: DominoView) -> Sequence[Sequence[Line]]:
        return answers.readings(self.words, view)

    def diagram(self, view: DominoView) -> Diagram:
        return answers.diagram(self.words, view)

    def own(self, view: DominoView) -> Sequence[Line]:
        return answers.own(self.words, view)

    def menu(self, view: DominoView) -> MoveMenu:
        return self._menu(view, view.moves)

    def shortcut(self, keys: str, view: DominoView) -> Reaction:
        say = self.words.line
        if keys == SPACE:
            if not _lays(view):
                return Play(view.moves[0])
            return self._refuse(say("domino-refuse-fits"), view)
        # A wrong first digit waits too, or the second would begin another tile unnoticed.
        if len(keys) == 1:
            return Typing(say("domino-typing", True, number=keys))
        if wrong := [key for key in keys if key.isdigit() and int(key) not in NUMBERS]:
            return Refusal(say("domino-refuse-number", True, number=wrong[0]))
        if keys[-1] == ENTER:
            return self._with_number(int(keys[0]), view)
        if keys[-1] == SPACE:
            return Refusal(say("domino-refuse-half", True))
        return self._lay((int(keys[0]), int(keys[1])), view)

    def _lay(self, tile: Tile, view: DominoView) -> Reaction:
        for way in (tile, turned(tile)):
            if notation(way) in view.moves:
                return Play(notation(way))
        say, name = self.words.line, tile_name(self.words, tile)
        if upright(tile) not in view.hand:
            return self._refuse(say("domino-refuse-missing", who=_mover(view), tile=name), view)
        why = say("domino-refuse-misfit", tile=name)
        if not _lays(view):
            return self._refuse(why, view)
        return Refusal(
            say("domino-refusal-ends", True, why=why, ends=end_numbers(self.words, view.ends))
        )

    def _with_number(self, number: int, view: DominoView) -> Reaction:
        """One digit and Enter: the moves of the tiles that bear it."""
        if moves := [notation(tile) for tile in _lays(view) if number in tile]:
            return self._menu(view, moves)
        return self._refuse(self.words.line("domino-refuse-none", number=number), view)

    def _refuse(self, why: Line, view: DominoView) -> Refusal:
        """The cause, and then what is possible."""
        say = self.words.line
        if tiles := tile_names(self.words, _lays(view)):
            options = self.words.series(tiles, "comma")
            way = say("domino-way-lay", items=options, first=tiles[0], count=len(tiles))
        else:
            way = say(f"domino-way-{_duty(view)}")
        return Refusal(say("domino-refusal", True, why=why, way=way))

    def _menu(self, view: DominoView, moves: Sequence[str]) -> MoveMenu:
        title = self.words.line("domino-menu", ends=end_numbers(self.words, view.ends))
        choices = [Choice(self._entry(move, view), Play(move)) for move in moves]
        return MoveMenu(title, choices, shuffled=True)

    def _entry(self, move: str, view: DominoView) -> Line:
        if move not in LAYS:
            return self.words.line(f"domino-choice-{move}", True).routed_whole(SPACE)
        tile = LAYS[move]
        ends = end_numbers(self.words, ends_after(view.ends, tile))
        line = self.words.line(
            "domino-choice-lay", True, tile=tile_name(self.words, tile), at=tile[0], ends=ends
        )
        return line.routed_whole(tile_keys(tile))


def _mover(view: DominoView) -> Person:
    assert view.to_move is not None
    return Person(view.to_move)


def _lays(view: DominoView) -> list[Tile]:
    return [LAYS[move] for move in view.moves if move in LAYS]


def _duty(view: DominoView) -> str:
    """What the listener must do on their turn: "lay", "draw" or "pass"."""
    return "lay" if _lays(view) else view.moves[0]
