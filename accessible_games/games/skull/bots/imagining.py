"""A whole position that fits one seat's view, with each rival's skull where it might be."""

from random import Random

from accessible_games.games.skull.bots.guessing import Reading
from accessible_games.games.skull.bots.odds import Stack, read_rivals
from accessible_games.games.skull.rules import State
from accessible_games.games.skull.rules.events import SkullView
from accessible_games.games.skull.rules.rounds import FULL_HAND, ROSE, SKULL, Card


def imagine(view: SkullView, random: Random) -> State:
    """For a view on its turn."""
    held = {view.seat: (view.cards, view.stack)}
    for seat, reading in read_rivals(view).items():
        held[seat] = _drawn(view, seat, reading, random)
    cards, stacks = zip(*(held.get(seat, ((), ())) for seat in range(view.seats)), strict=True)
    return State(
        view.options, cards, stacks, view.wins, view.past, view.round, view.phase, view.seat
    )


def _drawn(view: SkullView, seat: int, reading: Reading, random: Random) -> tuple[Stack, Stack]:
    """A rival's cards, and those of them that are laid."""
    from_top = view.round.shown_by(seat)
    covered: list[Card] = [ROSE] * len(reading.skull)
    has_skull = SKULL in from_top
    if not (has_skull or _showed_only_roses(view, seat)):
        in_hand = 1 - sum(reading.skull) - reading.lost if view.round.in_hand(seat) else 0
        chances = [*reading.skull, max(in_hand, 0), reading.lost]
        (place,) = random.choices(range(len(chances)), chances)
        has_skull = place <= len(covered)
        if place < len(covered):
            covered[place] = SKULL
    cards = FULL_HAND[-view.owned[seat] :] if has_skull else FULL_HAND[: view.owned[seat]]
    return cards, tuple(reversed(from_top + covered))


def _showed_only_roses(view: SkullView, seat: int) -> bool:
    """All of their cards at once, so the skull is gone for good."""
    return any(round.shown_by(seat).count(ROSE) == round.owned[seat] for round in view.past)
