"""Skull & Roses in the dialogue: its keys, and which module words what."""

from collections.abc import Sequence
from typing import ClassVar

from accessible_games.dialogue.diagram import Diagram, Square
from accessible_games.dialogue.lines import Announcement, Line
from accessible_games.dialogue.narrator import (
    DIGITS,
    Happening,
    Inquiry,
    MoveMenu,
    Narrator,
    Privacy,
    Reaction,
    Shortcut,
    Topics,
)
from accessible_games.engine.rules import LISTENER
from accessible_games.games.skull import answers, bulletins, choices, moments, prompts
from accessible_games.games.skull.announcements import announce
from accessible_games.games.skull.diagram import diagram
from accessible_games.games.skull.events import SkullEvent
from accessible_games.games.skull.rules import SkullView


class SkullNarrator(Narrator[SkullView, SkullEvent]):
    shortcuts = (
        Shortcut("r", "skull-key-rose", off_from=Privacy.SHARED),
        Shortcut("x", "skull-key-skull", off_from=Privacy.SHARED),
        Shortcut(DIGITS.replace(choices.PASS_KEY, ""), "skull-key-number"),
        Shortcut(choices.PASS_KEY, "skull-key-pass"),
    )
    query_help: ClassVar = {"b": "skull-key-board", "k": "skull-key-own"}
    inquiries = (Inquiry("f", "skull-key-ask"),)

    def tell(self, event: SkullEvent, view: SkullView) -> Announcement:
        return announce(self.words, event, view)

    def merge(self, run: Sequence[Happening]) -> tuple[Announcement, int]:
        return bulletins.merge(self.words, run)

    def view_after(self, happening: Happening) -> SkullView:
        return moments.view_after(happening)

    def prompt(self, view: SkullView) -> Line:
        return prompts.prompt(self.words, view)

    def task(self, view: SkullView) -> Sequence[Line]:
        return prompts.task(self.words, view)

    def score(self, view: SkullView) -> Sequence[Line]:
        return answers.score(self.words, view)

    def board(self, view: SkullView) -> Sequence[Sequence[Line]]:
        return answers.board(self.words, view)

    def diagram(self, view: SkullView) -> Diagram:
        return diagram(self.words, view)

    def own(self, view: SkullView) -> Sequence[Line]:
        return answers.own(self.words, view)

    def inquire(self, key: str, view: SkullView, square: Square | None) -> Sequence[Line] | Topics:
        if square:
            return answers.player(self.words, view, square.place[0])
        return answers.players(self.words, view)

    def menu(self, view: SkullView) -> MoveMenu:
        return choices.menu(self.words, view)

    def shortcut(self, keys: str, view: SkullView) -> Reaction:
        return choices.shortcut(self.words, keys, view)

    def is_out(self, view: SkullView) -> bool:
        return view.seat != LISTENER and not view.cards and view.outcome is None
