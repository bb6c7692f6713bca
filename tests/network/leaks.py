"""Looks for secrets in what a guest received, by comparing it with the true state."""

import json
import re

from accessible_games.engine.match import Match
from accessible_games.engine.rules import LISTENER
from tests.network import recorded

_WITHOUT_GAME_DATA = {
    "Hello": {"version", "release"},
    "Share": {"value"},
    "Proof": {"value"},
    "Dismissed": {"reason"},
    "Knocked": set(),
    "Welcome": {"member", "name", "visit", "number", "roster", "standings"},
    "Roster": {"attendees", "game", "game_id", "started", "upcoming"},
    "Ranked": {"standings"},
    "Thinking": {"seat"},
    "Done": {"serial"},
    "Notice": {"serial", "item"},
}
_NO_HIDDEN_TILES = {"results", "cleared", "ends", "outcome", "audience"}
_SEATED = {
    *("type", "stamp", "game", "players", "tally", "logs"),
    *("braille_secrets", "game_id", "undone", "hinted", "strengths"),
}


def received_games(home):
    """The steps of each game that a guest got, once it is sure that nothing else told of it."""
    games = {}
    for line in (home / recorded.RECORDING).read_bytes().splitlines():
        message = json.loads(line)
        match kind := message.pop("type"):
            case "Opening":
                assert set(message) == {"seated", "steps"}
                assert set(message["seated"]) == _SEATED and not message["seated"]["logs"]
                steps = games[message["seated"]["game_id"]] = []
            case "Logged":
                assert set(message) == {"update"}
                steps.append(message["update"])
            case "Moved":
                assert set(message) == {"stamp", "updates", "hinted"}
                steps += message["updates"]
            case _:
                assert set(message) == _WITHOUT_GAME_DATA[kind]
                assert kind != "Notice" or message["item"]["type"] in ("Happened", "Said")
    return list(games.values())


def secrets_in(steps, match, seat):
    """What `seat` may not know. A game with secrets must have its own search here."""
    if not match.rules.has_secrets:
        return []
    searches = {"domino": _hidden_tiles, "skull": _hidden_cards}
    search = (searches | dict.fromkeys(("skat", "mau-mau"), _hidden_of_the_pack))[match.rules.name]
    pairs = zip(steps, _states_of(match), strict=True)
    return [secret for step, state in pairs for secret in search(step, state, seat)]


def _leaves(value, path=()):
    """Every text and every pair of numbers in a message, with the keys that lead to it."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, (*path, key))
    elif isinstance(value, str) or (
        isinstance(value, list) and list(map(type, value)) == [int] * 2
    ):
        yield path, value
    elif isinstance(value, list):
        for inner in value:
            yield from _leaves(inner, path)


def _hidden_tiles(update, state, seat):
    """Tiles in other hands or in the stock. A finished round's hands and chain are public."""
    hidden = {*state.stock, *(t for s, hand in enumerate(state.hands) if s != seat for t in hand)}
    types = [event["type"] for event in update["events"]]
    this_round = update["events"][types.index("RoundEnded") + 1 if "RoundEnded" in types else 0 :]
    return [
        (path, value)
        for path, value in _leaves([update["view"], this_round])
        if isinstance(value, list) and not _NO_HIDDEN_TILES & set(path)
        if tuple(value) in hidden or tuple(reversed(value)) in hidden
    ]


def _hidden_cards(update, state, seat):
    """Cards that are neither the seat's own nor turned over."""
    view, own = update["view"], {}
    if seat != LISTENER:
        own = {"cards": list(state.cards[seat]), "stack": list(state.stacks[seat])}
    rest = {key: value for key, value in view.items() if own.get(key) != value}
    if state.mover == seat:
        del rest["moves"]
    events = [e for e in update["events"] if e["type"] != "Turned" and e.get("seat") != seat]
    return [
        (path, value)
        for path, value in _leaves([rest, events])
        if value in ("rose", "skull") and "shown" not in path
    ]


def _hidden_of_the_pack(update, state, seat):
    """Cards in other hands, the stock or an unseen skat. What an earlier deal showed is public."""
    hidden = {card for s, hand in enumerate(state.hands) if s != seat for card in hand}
    if deal := getattr(state, "deal", None):
        hidden |= set(() if seat == deal.declarer and deal.took_skat else state.skat)
        if deal.contract and deal.contract.announced == "ouvert":
            hidden -= set(state.hands[deal.declarer])
    else:
        hidden |= set(state.stock)
    types = [event["type"] for event in update["events"]]
    this_deal = update["events"][types.index("Dealt") if "Dealt" in types else 0 :]
    # A draw names the card that then lay on top, which may have been shuffled in since.
    return [
        (path, value)
        for path, value in _leaves([update["view"], this_deal])
        if isinstance(value, str) and not {"result", "results", "draws"} & set(path)
        if hidden & set(re.findall(r"\b[CSHD][AKQJT987]\b", value))
    ]


def _states_of(match):
    match = Match.replay(match.rules, match.record)
    states = []
    for number in reversed(range(match.number + 1)):
        match.rewind(number)
        states.insert(0, match.state)
    return states
