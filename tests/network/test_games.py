"""Whole games between real programs, and what their guests received."""

import json
import sys
from random import Random

import msgspec
import pytest

from accessible_games.engine.match import Match
from accessible_games.table.table import log_of
from tests.network import recorded
from tests.network.programs import Evening

WITHOUT_GAME_DATA = {
    "Hello": {"version"},
    "Share": {"value"},
    "Proof": {"value"},
    "Welcome": {"name", "game", "members"},
    "Company": {"members"},
    "Opening": {"stamp", "players", "tally", "steps"},
    "Pondering": {"seat"},
    "Done": {"serial"},
    "Notice": {"serial", "item"},
}


def leaves(value, path=()):
    """Every text and every pair of numbers in a message, with the keys that lead to it."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from leaves(inner, (*path, key))
    elif isinstance(value, str) or (
        isinstance(value, list) and list(map(type, value)) == [int] * 2
    ):
        yield path, value
    elif isinstance(value, list):
        for inner in value:
            yield from leaves(inner, path)


def hidden_tiles_in(update, state, seat):
    """Tiles in other hands or in the stock. The hands of a finished round are shown to all."""
    hidden = {*state.stock, *(t for s, hand in enumerate(state.hands) if s != seat for t in hand)}
    types = [event["type"] for event in update["events"]]
    this_round = update["events"][types.index("RoundEnded") + 1 if "RoundEnded" in types else 0 :]
    return [
        value
        for path, value in leaves([update["view"], this_round])
        if isinstance(value, list) and not {"results", "ends", "outcome", "audience"} & set(path)
        if tuple(value) in hidden or tuple(reversed(value)) in hidden
    ]


def hidden_cards_in(update, state, seat):
    """Cards that are neither the seat's own nor turned over."""
    view = update["view"]
    own = {"cards": list(state.cards[seat]), "stack": list(state.stacks[seat])}
    rest = {key: value for key, value in view.items() if own.get(key) != value}
    if state.mover == seat:
        del rest["moves"]
    events = [e for e in update["events"] if e["type"] != "Turned" and e.get("seat") != seat]
    found = leaves([rest, events])
    return [value for path, value in found if value in ("rose", "skull") and "shown" not in path]


def states_of(match):
    match = Match.replay(match.rules, match.record)
    states = []
    for number in reversed(range(match.number + 1)):
        match.rewind(number)
        states.insert(0, match.state)
    return states


def received_steps(home):
    """The steps that a guest got, once it is sure that nothing else told of the game."""
    steps = []
    for line in (home / recorded.RECORDING).read_bytes().splitlines():
        message = json.loads(line)
        kind = message.pop("type")
        if kind == "Step":
            assert set(message) == {"stamp", "update"}
            steps.append(message["update"])
        else:
            assert set(message) == WITHOUT_GAME_DATA[kind]
            assert kind != "Notice" or message["item"]["type"] == "Happened"
    return steps


@pytest.mark.parametrize(
    ("game", "lineup", "secrets_in"),
    [
        ("vier-gewinnt", "gast,Anna", None),
        ("wackelturm", "Anna,gast,computer:leicht,gast", None),
        ("domino", "Anna,gast,gast", hidden_tiles_in),
        ("skull", "gast,gast,Anna,gast,gast,gast", hidden_cards_in),
    ],
    ids=["vier-gewinnt", "wackelturm", "domino", "skull"],
)
def test_a_game_to_its_end_in_which_no_guest_receives_a_secret(tmp_path, game, lineup, secrets_in):
    names = ["Ben", "Eva", "Udo", "Ida", "Tom"][: lineup.count("gast")]
    with Evening(tmp_path) as evening:
        evening.open("tisch", game, "--spieler", lineup, "--zufall", "5")
        evening.join(*names, command=(sys.executable, recorded.__file__))
        evening.play_to_the_end(Random(5))
        match, players = evening.match(), evening.stored().players
        assert not any("Traceback" in program.text for program in evening.programs.values())
        received = {name: received_steps(tmp_path / name) for name in names}

    assert match.outcome and not list(tmp_path.glob("*/fehler.log"))
    states = states_of(match)
    for name, steps in received.items():
        seat = [player.name for player in players].index(name)
        assert any(step.seat == seat for step in match.steps)
        assert steps == json.loads(msgspec.json.encode(log_of(match, seat)))
        if secrets_in:
            other = (seat + 1) % match.seats
            pairs = list(zip(steps, states, strict=True))
            assert not any(secrets_in(step, state, seat) for step, state in pairs)
            # In another guest's hands the same messages would be caught.
            assert any(secrets_in(step, state, other) for step, state in pairs)
