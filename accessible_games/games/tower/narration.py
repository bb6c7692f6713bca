"""What Wackelturm says of its events, and how it answers."""

from collections.abc import Sequence
from typing import ClassVar

from accessible_games.dialogue.diagram import Diagram, Square
from accessible_games.dialogue.lines import Announcement, Line
from accessible_games.dialogue.narrator import (
    DIGITS,
    Caution,
    Happening,
    Inquiry,
    MoveMenu,
    Narrator,
    Reaction,
    Shortcut,
)
from accessible_games.dialogue.wording import Person
from accessible_games.games.tower import asking, news
from accessible_games.games.tower.counting import moves_left
from accessible_games.games.tower.events import TowerEvent, TowerView
from accessible_games.games.tower.leaning import balance_lines
from accessible_games.games.tower.move_input import ALL, SPACE, MoveInput
from accessible_games.games.tower.reading import Reading
from accessible_games.games.tower.shape import FULL


class TowerNarrator(Narrator[TowerView, TowerEvent]):
    shortcuts = (
        Shortcut(DIGITS, "tower-key-tap"),
        Shortcut(SPACE, "tower-key-pull"),
        Shortcut(DIGITS, "tower-key-layer"),
        Shortcut(FULL, "tower-key-place"),
        Shortcut(ALL, "tower-key-all"),
        Shortcut(FULL, "tower-key-side"),
    )
    query_help: ClassVar = {"b": "tower-key-board", "k": "tower-key-own"}
    inquiries = (Inquiry("f", "tower-key-loose"),)

    def tell(self, event: TowerEvent, view: TowerView) -> Announcement:
        return news.tell(self.words, event, view)

    def merge(self, run: Sequence[Happening]) -> tuple[Announcement, int]:
        return news.merge(self.words, run)

    def prompt(self, view: TowerView) -> Line:
        return asking.prompt(self.words, view)

    def task(self, view: TowerView) -> Sequence[Line]:
        return asking.task(self.words, view)

    def score(self, view: TowerView) -> Sequence[Line]:
        say = self.words.line
        progress = say("tower-score", moves=view.completed, layers=len(view.shape))
        if view.fall:
            return [*news.fall_lines(self.words, view.fall), progress]
        lines = [*balance_lines(self.words, view.balance), progress]
        least, most = moves_left(view.shape, view.options.tournament)
        key = "tower-score-left" if least == most else "tower-score-left-between"
        lines.append(say(key, least=least, most=most))
        if view.completed and not view.outcome:
            lines.append(say("tower-score-leader", who=Person((view.mover - 1) % view.seats)))
        return lines

    def board(self, view: TowerView) -> Sequence[Sequence[Line]]:
        reading = Reading(self.words, view)
        readings = [reading.by_layers(), reading.summary()]
        if view.fall:
            for lines in readings:
                lines.insert(1, self.words.line("tower-before-fall"))
        return readings

    def diagram(self, view: TowerView) -> Diagram:
        return Reading(self.words, view).diagram()

    def own(self, view: TowerView) -> Sequence[Line]:
        if view.fall:
            return [self.words.line("tower-fallen")]
        held = [self.words.line("tower-in-hand", who=Person(view.mover))] if view.steadying else []
        return [*held, *Reading(self.words, view).spare()]

    def inquire(self, key: str, view: TowerView, square: Square | None) -> Sequence[Line]:
        if view.fall:
            return [self.words.line("tower-fallen")]
        return Reading(self.words, view).loose()

    def menu(self, view: TowerView) -> MoveMenu:
        return MoveInput(self.words, view).menu()

    def shortcut(self, keys: str, view: TowerView) -> Reaction:
        return MoveInput(self.words, view).shortcut(keys)

    def caution(self, move: str, view: TowerView) -> Caution | None:
        return MoveInput(self.words, view).caution(move)
