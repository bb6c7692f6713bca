"""Which place a newcomer or a returning guest may take."""

import hmac
from collections.abc import Iterable, Sequence

from accessible_games.dialogue.names import name_problem, printable, tidy_name
from accessible_games.network.door import TurnedAway
from accessible_games.network.messages import Dismissed, Join, Member
from accessible_games.network.place import Place
from accessible_games.table.table import Table


def place_of_token(places: Sequence[Place], token: bytes) -> Place:
    for place in places:
        if place.claim and hmac.compare_digest(place.claim.token, token):
            return place
    raise TurnedAway(Dismissed("released"))


def place_for(places: Sequence[Place], join: Join, hosts: Iterable[str]) -> tuple[Place, str]:
    """A place for someone who has shown the code, and the name that they will have there.

    `hosts` are the names of the people at the host's keyboard.
    """
    name = tidy_name(printable(join.name))
    if problem := name_problem(name, hosts):
        raise TurnedAway(Dismissed("taken" if problem == "taken" else "name"))
    for place in places:
        if place.name.casefold() == name.casefold():
            if place.channel:
                raise TurnedAway(Dismissed("taken"))
            return place, place.name
    for place in places:
        if not place.name:
            return place, name
    kept = tuple(place.name for place in places if not place.channel)
    raise TurnedAway(Dismissed("stranger" if kept else "full", kept))


def is_reserved(place: Place, join: Join) -> bool:
    """Every guest knows the code, so it alone must not open the cards of one who has dropped."""
    return place.claim is not None and not hmac.compare_digest(place.claim.badge, join.badge)


def rename_namesake(
    table: Table, name: str, spare_names: Sequence[str], members: Sequence[Member]
) -> None:
    """A computer player gives up its name to a guest who is called the same."""
    names = [member.name for member in members]
    for seat, member in enumerate(members):
        if member.presence == "computer" and member.name.casefold() == name.casefold():
            table.rename(seat, next(new for new in spare_names if not name_problem(new, names)))
