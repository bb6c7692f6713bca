"""What a game tells the one review that all games share (`games/review.py`).

A coach gets one seat's views and events, and never the state. It runs off the input loop.
"""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from threading import Event
from typing import Any, NamedTuple, Protocol

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import KnownStep


class Luck(NamedTuple):
    """Something unlikely that the seat saw happen."""

    number: int
    """The step at which the seat moved, and took that chance. Its view is the one before."""
    weight: float
    """On the scale of `Coach.worth`: above 0 for good luck, below for bad."""
    lines: Sequence[Line]
    """What happened, and how unlikely it was. The review says "Glück" or "Pech" first."""


class Coach(Protocol):
    """Each `view` is on the seat's turn. The words address that seat as "du"."""

    def move(self, view: Any, events: Sequence[Any]) -> str:
        """The move that was made, from the events that it brought."""

    def worth(
        self, view: Any, moves: Sequence[str], random: Random, stop: Event
    ) -> Mapping[str, float]:
        """What the opponents make of each of `moves`, of which there are at least two.

        A difference of 1 is the least that is worth telling. A move that overlooks a threat is at
        least that much worse, even if the game is lost anyway. What looks like a mistake is asked
        about again, with just two moves, so that sampling noise does not pass for one.
        The answer may be empty if the position cannot be judged, or once `stop` is set.
        """

    def place(self, words: Wording, view: Any) -> Line:
        """When it was, as a heading: "Runde 2, Stich 4."."""

    def mistake(self, words: Wording, view: Any, played: str, better: str) -> Sequence[Line]:
        """What was played, what was better, and why. Empty if no reason tells them apart."""

    def praise(self, words: Wording, view: Any, played: str, worse: str) -> Sequence[Line]:
        """What was played, and why it was good. Empty if there is nothing to learn from it."""

    def luck(self, words: Wording, log: Sequence[KnownStep]) -> Iterable[Luck]:
        """The only method that sees how things turned out. It changes no verdict."""

    def imagine(self, view: Any, random: Random) -> Any:
        """A state of the rules that has just this view, with all that is hidden drawn afresh."""
