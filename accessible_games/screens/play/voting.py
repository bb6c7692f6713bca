"""The transitions of a request to undo, for those here who must agree."""

from collections.abc import Sequence

from msgspec.structs import replace

from accessible_games.dialogue.lines import Line
from accessible_games.screens.play.effects import Effect, Hold, Vote
from accessible_games.screens.play.phases import Held, Out, Over, Pace, Phase, Voting, Waiting


def put_down(phase: Phase) -> Waiting | Out:
    """Anyone may pick the keyboard up next, so only a hand-over leads on from here."""
    resting = phase.then if isinstance(phase, Held) else phase
    return Out(None, resting.pace) if isinstance(resting, Out) else Waiting(None)


def answered(phase: Voting, agree: bool) -> tuple[Voting | None, Vote]:
    """The same question for the next voter, if there is one to ask."""
    voter, *rest = phase.voters
    following = replace(phase, voters=tuple(rest), asked=False) if agree and rest else None
    return following, Vote(voter, agree, phase.question)


def ended(phase: Voting, lead: Sequence[Line]) -> tuple[Phase, list[Effect]]:
    """A hold that the question interrupted is put up again. The next news brings back a menu."""
    before = phase.then
    if isinstance(before, Held):
        return before, [Hold([*lead, before.line])]
    if isinstance(before, Over) or before == Out(before.holder, Pace.ASKING):
        return Waiting(before.holder), []
    return before, []
