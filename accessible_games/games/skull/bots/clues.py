"""What a player at the table could point to, to call one stack safer than another."""

from accessible_games.games.skull.bots.guessing import Reading
from accessible_games.games.skull.bots.odds import read_rivals
from accessible_games.games.skull.rules.events import SkullView

_MAY_BE_LOST = 0.4


def clues(view: SkullView, safer: int, riskier: int) -> list[str]:
    """Those that tell the two apart, the most telling first."""
    rivals = read_rivals(view)
    good, bad = rivals[safer], rivals[riskier]

    def lies_there(seat: int) -> bool:
        return not (view.round.in_hand(seat) or rivals[seat].lost)

    holds = {
        "all-laid": lies_there(riskier) and not lies_there(safer),
        "bid": good.conduct.bid > bad.conduct.bid == 0,
        "balked": _balked(bad) and not _balked(good),
        "lost": good.lost >= _MAY_BE_LOST and not bad.lost,
        "traps": _traps(bad) > _traps(good),
        "higher": good.conduct.bid > bad.conduct.bid > 0,
    }
    return [clue for clue, true in holds.items() if true]


def _balked(rival: Reading) -> bool:
    """Passed, though a raise needed at most one foreign card."""
    return rival.conduct.balked is not None and rival.conduct.balked <= 1


def _traps(rival: Reading) -> int:
    return rival.reputation.sights.lured + rival.reputation.sights.trapped
