"""What a game's folder hands to the rest of the program."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.narrator import Narrator
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import AnyRules, Bot
from accessible_games.games.adaptive import Adaptive
from accessible_games.games.coach import Coach


@dataclass(frozen=True)
class Option:
    """A field of the rules' options that the set-up menu offers."""

    name: str
    label: str
    """A message that names the option with its `$value`, a number or "yes" or "no"."""
    numbers: range | None = None
    """None for a switch."""
    question: str = ""
    """For a number, the message that asks for it, with `$least` and `$most`."""
    choices: Sequence[str | int] = ()
    """Or the values to pick from. `label` words each, and `question` is the menu's title."""
    seats: int | None = None
    """A switch that needs this many seats. Turning it on adds or removes players."""
    unless: str = ""
    """An option that overrides this one while it is set. `label` then gets `$overridden` as "yes",
    and choosing a value here resets the other."""


@dataclass(frozen=True)
class Variant:
    """A named set of options, offered before the single ones."""

    label: str
    options: Mapping[str, object]
    """Those that it does not name have their defaults."""


@dataclass(frozen=True)
class Lesson:
    """Some sentences, of which the last names the one thing to do now."""

    text: str
    move: str = ""
    """The move to make, in the game's notation, by shortcut or by menu."""
    key: str = ""
    """Or the query key to press."""


@dataclass(frozen=True)
class Tutorial:
    """A guided game, scripted to its end. The learner has seat 0.

    The lessons' messages get the other players as `$second` and `$third`, by seat.
    """

    seats: int
    seed: int
    lessons: Sequence[Lesson]
    replies: Sequence[str]
    """All moves of the other seats, in order."""
    options: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Puzzle:
    id: str
    """Progress is stored under it, so it never changes."""
    kind: str
    options: Mapping[str, object]
    """They start a game at its position."""
    seat: int
    """The solver's."""
    solution: str
    """The one right first move."""


@dataclass(frozen=True)
class Verdict:
    """On a try. With neither of these it is right, and the game goes on."""

    objection: Sequence[Line] = ()
    solved: Sequence[Line] = ()
    """The move ends the puzzle, though not the game."""


class Puzzles(Protocol):
    """Their page of rules is `<texts>-puzzle-rules`. The last three run off the input loop."""

    def all(self) -> Sequence[Puzzle]:
        """Easiest first."""

    def title(self, words: Wording, kind: str) -> Line: ...

    def task(self, words: Wording, puzzle: Puzzle, view: Any) -> Line: ...

    def nudge(self, words: Wording, puzzle: Puzzle, view: Any) -> Sequence[Line]:
        """A hint that does not give the move away."""

    def solution(self, words: Wording, puzzle: Puzzle, view: Any) -> Sequence[Line]: ...

    def judge(self, words: Wording, puzzle: Puzzle, view: Any, move: str) -> Verdict: ...


@dataclass(frozen=True)
class Game:
    rules: AnyRules
    texts: str
    """Starts the ids of its messages. The rule pages are `<texts>-rules-introduction`,
    `-material`, `-rules` and `-adaptation`; a bot's limitation is `<texts>-bot-<limitation>`."""
    narrator: type[Narrator[Any, Any]]
    bots: Mapping[str, Callable[[Random], Bot[Any]]]
    """By level, weakest first."""
    hint: Callable[[Wording, Any], Sequence[Line]]
    """A move and its reason, for a view on its turn. Runs off the input loop."""
    coach: Coach
    tutorial: Tutorial
    options: Sequence[Option] = ()
    """The most wanted first. With variants, they follow those in one menu."""
    variants: Sequence[Variant] = ()
    """The first is what the set-up menu proposes to someone new."""
    adaptive: type[Adaptive[Any]] = Adaptive
    """Plays the level `passend`. A subclass adds a novice's moves, and minds sure wins."""
    puzzles: Puzzles | None = None
