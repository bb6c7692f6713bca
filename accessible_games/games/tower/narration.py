"""What Wackelturm says of its events, and how it answers."""

from collections.abc import Sequence
from typing import ClassVar, assert_never

from accessible_games.dialogue.diagram import Diagram
from accessible_games.dialogue.lines import Announcement, Line, Sound
from accessible_games.dialogue.narrator import (
    DIGITS,
    Caution,
    MoveMenu,
    Narrator,
    Reaction,
    Shortcut,
)
from accessible_games.dialogue.wording import Person
from accessible_games.games.tower.counting import moves_left
from accessible_games.games.tower.entry import SPACE, Entry
from accessible_games.games.tower.events import (
    Built,
    Fell,
    Placed,
    Pulled,
    Settled,
    Tapped,
    TowerEvent,
    TowerView,
)
from accessible_games.games.tower.model import Direction, Stance
from accessible_games.games.tower.phrases import about, side_names, stance_line
from accessible_games.games.tower.reading import Reading
from accessible_games.games.tower.shape import FULL, free_places, is_crosswise

_DANGER = {"leaning": 0.3, "shaky": 0.65, "critical": 1.0}
_PAN: dict[Direction | None, float] = {"left": -0.7, "right": 0.7}


class TowerNarrator(Narrator[TowerView, TowerEvent]):
    shortcuts = (
        Shortcut(DIGITS, "tower-key-tap"),
        Shortcut(SPACE, "tower-key-pull"),
        Shortcut(DIGITS, "tower-key-layer"),
        Shortcut(FULL, "tower-key-place"),
    )
    query_help: ClassVar = {"b": "tower-key-board", "k": "tower-key-own"}

    def tell(self, event: TowerEvent, view: TowerView) -> Announcement:
        words = self.words
        match event:
            case Built(layers, tournament):
                rule = [words.line("tower-built-tournament")] if tournament else []
                return Announcement([*rule, words.line("tower-built", layers=layers)])
            case Tapped(seat, block, feel):
                key = "tower-tapped-own" if seat == view.seat else "tower-tapped"
                return Announcement([about(words, key, block, who=Person(seat), feel=feel)])
            case Pulled(seat, block):
                key = "tower-pulled-own" if seat == view.seat else "tower-pulled"
                return Announcement([about(words, key, block, who=Person(seat))])
            case Placed(seat, block):
                return Announcement([about(words, "tower-placed", block, who=Person(seat))])
            case Settled(stance):
                return Announcement([stance_line(words, stance)], _creak(stance))
            case Fell():
                sound = Sound("crash", _PAN.get(event.towards, 0.0), 1.0)
                return Announcement(self._fall(event), sound)
            case _:
                assert_never(event)

    def prompt(self, view: TowerView) -> Line:
        say, who = self.words.line, Person(view.mover)
        if view.mover != view.seat or not (view.steadying or view.taps):
            return say("common-turn", who=who)
        if view.steadying:
            only = len(free_places(view.shape)) == 1
            return say("tower-ask-only" if only else "tower-ask-place", side=view.steadying)
        if view.taps[0].block not in view.spare:
            return say("tower-ask-needed")
        if not view.taps_left:
            return say("tower-ask-pull-now")
        return say("tower-ask-tap" if view.taps[0].feel == "bearing" else "tower-ask-pull")

    def task(self, view: TowerView) -> Sequence[Line]:
        lines = self._placing_task(view) if view.steadying else self._pulling_task(view)
        # The dialogue adds the last step, but of a whole move the pull matters most.
        pulls = [touch for touch in view.history if isinstance(touch, Pulled)]
        if pulls and not view.steadying:
            lines.append(about(self.words, "tower-task-pulled", pulls[-1].block))
        return lines

    def score(self, view: TowerView) -> Sequence[Line]:
        say = self.words.line
        lines = [say("tower-score", moves=view.completed, layers=len(view.shape))]
        if view.fall:
            return [*lines, *self._fall(view.fall)]
        lines.append(stance_line(self.words, view.stance))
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

    def menu(self, view: TowerView) -> MoveMenu:
        return Entry(self.words, view).menu()

    def shortcut(self, keys: str, view: TowerView) -> Reaction:
        return Entry(self.words, view).shortcut(keys)

    def caution(self, move: str, view: TowerView) -> Caution | None:
        return Entry(self.words, view).caution(move)

    def _pulling_task(self, view: TowerView) -> list[Line]:
        say, who = self.words.line, Person(view.mover)
        lines = [say("tower-task-pull", who=who), say("tower-task-taps", count=view.taps_left)]
        if view.mover == view.seat and view.taps and view.taps[0].block in view.spare:
            lines.append(about(self.words, "tower-task-space", view.taps[0].block))
        elif view.mover == view.seat and view.spare:
            lines.append(about(self.words, "tower-task-keys", view.spare[-1]))
        return lines

    def _placing_task(self, view: TowerView) -> list[Line]:
        say, places = self.words.line, free_places(view.shape)
        lines = [
            say("tower-task-place", who=Person(view.mover), layer=places[0].layer + 1),
            say("tower-task-free", free=side_names(self.words, [p.side for p in places])),
        ]
        if is_crosswise(places[0].layer):
            lines.append(say("tower-task-crosswise"))
        if view.steadying and len(places) > 1:
            lines.append(say("tower-task-steadying", side=view.steadying))
        return lines

    def _fall(self, fall: Fell) -> list[Line]:
        """That it fell, where, and why."""
        say, layer = self.words.line, fall.layer + 1
        fell = say("tower-fell", towards=fall.towards or "")
        if fall.cause in ("empty", "one-sided"):
            return [fell, say(f"tower-fell-{fall.cause}", layer=layer)]
        block = [say(f"tower-fell-block-{fall.feel}")] if fall.feel else []
        why = say(f"tower-fell-{fall.cause}", action=fall.action, feel=fall.feel or "")
        return [fell, say("tower-fell-where", layer=layer), *block, why]


def _creak(stance: Stance) -> Sound | None:
    """Made of the stance alone, so that it tells no more than the words."""
    if stance.lean is None:
        return None
    return Sound("creak", _PAN.get(stance.lean, 0.0), _DANGER[stance.steadiness])
