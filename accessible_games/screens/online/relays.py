"""Which relays this player uses."""

from collections.abc import Sequence

from accessible_games.dialogue.addresses import MOST_RELAYS, Address, parse_relays
from accessible_games.dialogue.menu import confirm
from accessible_games.network.relay import public_relay
from accessible_games.screens.context import Context


async def relays_to_use(
    context: Context, invited: Sequence[Address] = ()
) -> tuple[Address, ...] | None:
    """Those of an invitation and of the settings, or else the public one.

    None if that leaves only the public one, and the player will not have it.
    """
    own, public = parse_relays(context.settings.relays) or (), public_relay()
    relays = tuple(dict.fromkeys([*invited, *own]))[:MOST_RELAYS]
    if public is None:
        return relays
    relays = relays or (public,)
    if public not in relays or public in own or await _agrees_to_public_relay(context):
        return relays
    if others := tuple(relay for relay in relays if relay != public):
        return others
    context.dialogue.notify(context.words.prose("net-public-declined"))
    return None


async def _agrees_to_public_relay(context: Context) -> bool:
    if context.settings.public_relay:
        return True
    say = context.words.line
    question = say("net-public-question"), say("net-no"), say("net-public-yes")
    if not await confirm(context.dialogue, *question, lead=context.words.prose("net-public-facts")):
        return False
    await context.change(public_relay=True)
    return True
