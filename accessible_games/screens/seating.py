"""Names for the players of a set-up.

A person without a name is whoever the settings name, so that a remembered set-up follows a
change of name. A computer without one gets the next free first name.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from accessible_games.dialogue.wording import Wording
from accessible_games.games.lineup import Kind, Player


def named(words: Wording, players: Sequence[Player]) -> tuple[Player, ...]:
    """The players, each with a name of their own; only guests may still lack one."""
    taken = {player.name.casefold() for player in players}

    def first_free(*candidates: str) -> str:
        name = next(name for name in candidates if name and name.casefold() not in taken)
        taken.add(name.casefold())
        return name

    first_names = words.text("setup-computer-names").split()
    own_names = [words.settings.name, words.text("setup-own-name"), *first_names]
    result = list(players)
    for kind, candidates in ((Kind.PERSON, own_names), (Kind.COMPUTER, first_names)):
        for seat, player in enumerate(result):
            if player.kind is kind and not player.name:
                result[seat] = replace(player, name=first_free(*candidates))
    return tuple(result)
