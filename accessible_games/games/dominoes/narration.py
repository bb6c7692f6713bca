"""Domino's side of the dialogue: whose turn it is, and how keys become moves."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from accessible_games.dialogue.diagram import Diagram
from accessible_games.dialogue.lines import Announcement, Line
from accessible_games.dialogue.narrator import (
    DIGITS,
    ENTER,
    Choice,
    Happening,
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
from accessible_games.engine.rules import LISTENER
from accessible_games.games.dominoes import answers, news
from accessible_games.games.dominoes.announcements import announce
from accessible_games.games.dominoes.diagram import diagram
from accessible_games.games.dominoes.events import Dealt, DominoEvent, DominoView
from accessible_games.games.dominoes.phrases import end_numbers, tile_keys, tile_name, tile_names
from accessible_games.games.dominoes.tiles import (
    DRAW,
    LAYS,
    Tile,
    ends_after,
    ends_of,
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

    def merge(self, run: Sequence[Happening]) -> tuple[Announcement, int]:
        return news.merge(self.words, run)

    def view_after(self, happening: Happening) -> DominoView:
        view: DominoView = happening.view
        if view.cleared is None or isinstance(happening.event, Dealt):
            return view
        hands = view.results[-1].hands
        return replace(
            view,
            hand=() if view.seat == LISTENER else hands[view.seat],
            held=tuple(map(len, hands)),
            chain=view.cleared.chain,
            ends=ends_of(view.cleared.chain),
            stock=view.cleared.stock,
            history=view.cleared.history,
            round=view.round - 1,
            moves=(),
            cleared=None,
        )

    def prompt(self, view: DominoView) -> Line:
        say = self.words.line
        if view.round_over:
            return say("domino-round-over", round=view.round)
        who = _mover(view)
        if not view.moves:
            return say("common-turn", who=who)
        if not view.chain:
            return say("domino-prompt-open", True, who=who, tile=self._first_lay(view))
        ends = end_numbers(self.words, view.ends)
        # A drawn tile that fits both ends leaves a choice, for which the ends are needed.
        if view.drawn and len(view.moves) == 1:
            tile = self._first_lay(view) if _lays(view) else ""
            return say(f"domino-drawn-{_duty(view)}", True, who=who, ends=ends, tile=tile)
        # Even the plain prompt is secret: it tells that something fits.
        return say(f"domino-prompt-{_duty(view)}", True, who=who, ends=ends)

    def task(self, view: DominoView) -> Sequence[Line]:
        say = self.words.line
        if view.round_over:
            return [self.prompt(view), say("domino-ends", ends=end_numbers(self.words, view.ends))]
        if not view.chain:
            opener = say("domino-opener", who=_mover(view))
            return [opener, self.prompt(view)] if view.moves else [opener]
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
        return diagram(self.words, view)

    def own(self, view: DominoView) -> Sequence[Line]:
        return answers.own(self.words, view)

    def menu(self, view: DominoView) -> MoveMenu:
        return self._menu(view, view.moves)

    def shortcut(self, keys: str, view: DominoView) -> Reaction:
        say, highest = self.words.line, view.options.highest
        if keys == SPACE:
            if not _lays(view):
                return _play(view.moves[0], view)
            return self._refuse(say("domino-refuse-fits"), view)
        # A wrong first digit waits too, or the second would begin another tile unnoticed.
        if len(keys) == 1:
            return Typing(say("domino-typing", True, number=keys))
        if wrong := [key for key in keys if key.isdigit() and int(key) > highest]:
            return Refusal(say("domino-refuse-number", True, number=wrong[0], highest=highest))
        if keys[-1] == ENTER:
            return self._with_number(int(keys[0]), view)
        if keys[-1] == SPACE:
            return Refusal(say("domino-refuse-half", True))
        return self._lay((int(keys[0]), int(keys[1])), view)

    def _first_lay(self, view: DominoView) -> Line:
        return tile_name(self.words, _lays(view)[0])

    def _lay(self, tile: Tile, view: DominoView) -> Reaction:
        for way in (tile, turned(tile)):
            if notation(way) in view.moves:
                return Play(notation(way))
        say, name = self.words.line, tile_name(self.words, tile)
        if upright(tile) not in view.hand:
            return self._refuse(say("domino-refuse-missing", who=_mover(view), tile=name), view)
        why = say("domino-refuse-misfit", tile=name)
        if not view.chain:
            return self._refuse(say("domino-refuse-opening", tile=name), view)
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
        if view.chain:
            title = self.words.line("domino-menu", ends=end_numbers(self.words, view.ends))
        else:
            title = self.words.line("domino-menu-opening")
        choices = [Choice(self._entry(move, view), _play(move, view)) for move in moves]
        return MoveMenu(title, choices, shuffled=True)

    def _entry(self, move: str, view: DominoView) -> Line:
        if move not in LAYS:
            line = self.words.line(f"domino-choice-{move}", True, drawing=view.options.drawing)
            return line.routed_whole(SPACE)
        tile = LAYS[move]
        left, right = ends_after(view.ends, tile)
        key = "domino-choice-lay" if view.chain else "domino-choice-open"
        line = self.words.line(
            key, True, tile=tile_name(self.words, tile), at=tile[0], left=left, right=right
        )
        return line.routed_whole(tile_keys(tile))


def _play(move: str, view: DominoView) -> Play:
    """Drawing until a tile fits leaves nothing to decide, so one key does all of it."""
    if move == DRAW and view.options.drawing == "until":
        return Play(DRAW, then=(DRAW,) * (view.stock - 1))
    return Play(move)


def _mover(view: DominoView) -> Person:
    assert view.to_move is not None
    return Person(view.to_move)


def _lays(view: DominoView) -> list[Tile]:
    return [LAYS[move] for move in view.moves if move in LAYS]


def _duty(view: DominoView) -> str:
    """What the listener must do on their turn: "lay", "draw" or "pass"."""
    return "lay" if _lays(view) else view.moves[0]
