"""The random-play suite that every registered game must pass, at every number of seats."""

import re
from random import Random
from typing import get_args

import msgspec
import pytest

from accessible_games import IllegalMove, make_bot, new_match
from accessible_games.dialogue.diagram import lay_out
from accessible_games.dialogue.narrator import DIGITS, ENTER, MoveMenu, Play, Refusal, Typing
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.match import Match
from accessible_games.engine.record import Record
from accessible_games.games.registry import GAMES, load_game
from accessible_games.screens.play.perspective import Perspective
from accessible_games.table.table import log_of
from tests.support.desk import german
from tests.support.tables import TABLES

NAMES = ("Anna", "Ben", "Eva", "Max", "Ida", "Tom")
MOST_KEYS = {"vier-gewinnt": 1, "domino": 2, "skull": 3, "wackelturm": 3}
NONSENSE = ("", " ", "0", "8", "resign", "bid 99", "9-9", "pull 99 m", "flip -1", "٣", "1\n", None)
PLAIN_GERMAN = re.compile(r"[ -~äöüÄÖÜß]{3,}")

every_table = pytest.mark.parametrize(("name", "seats"), TABLES)


def varied_options(name, random):
    """Each switch either way, and small numbers, which keep the games short."""
    return {
        option.name: random.choice(option.numbers[:3] if option.numbers else (False, True))
        for option in load_game(name).options
    }


def positions(name, seats, seed):
    """A random game; the match is yielded before each move and at the end."""
    random = Random(seed)
    match = new_match(name, seats, seed, **(varied_options(name, random) if seed else {}))
    while match.to_move is not None:
        assert match.number < 2000, "the game does not end"
        yield match
        match.play(random.choice(match.legal_moves()))
    yield match


def finished(name, seats, seed):
    *_, match = positions(name, seats, seed)
    return match


def narrator_for(name, seats, you):
    return load_game(name).narrator(Wording(german(), Settings(), NAMES[:seats], you))


def assert_presentable(line):
    for wording in (*line.wordings, line.full):
        assert PLAIN_GERMAN.fullmatch(wording), wording


@every_table
def test_a_game_ends_with_a_result(name, seats):
    for seed in range(8):
        match = finished(name, seats, seed)
        assert match.legal_moves() == []
        assert not set(match.winners) & set(match.losers)
        assert {*match.winners, *match.losers} <= set(range(seats))
        assert all(match.view(seat).outcome == match.outcome for seat in range(seats))
        with pytest.raises(IllegalMove, match="over"):
            match.play(match.steps[-1].move)


@every_table
def test_refused_moves_change_nothing(name, seats):
    vocabulary = sorted(
        {step.move for seed in range(3) for step in finished(name, seats, seed).steps}
    )
    undisturbed = finished(name, seats, 1)
    for match in positions(name, seats, 1):
        before, legal = (match.state, match.record), match.legal_moves()
        assert len(set(legal)) == len(legal)
        for move in (*NONSENSE, *vocabulary):
            if move not in legal:
                with pytest.raises(IllegalMove, match=r"\w"):
                    match.play(move)
        assert (match.state, match.record) == before
    assert match.record == undisturbed.record, "a refusal used up chance"


@every_table
def test_the_stored_record_replays_to_the_same_states(name, seats):
    for seed in range(3):
        match = finished(name, seats, seed)
        stored = msgspec.json.decode(msgspec.json.encode(match.record), type=Record)
        again = Match.replay(match.rules, stored, seed=seed + 99)
        assert again.state == match.state
        assert log_of(again, 0) == log_of(match, 0)


@every_table
def test_views_and_events_are_frozen_values_that_serialise(name, seats):
    match = finished(name, seats, 2)
    for update in log_of(match, seats - 1):
        for value, kind in [(update.view, match.rules.view_type)] + [
            (event, match.rules.event_type) for event in update.events
        ]:
            copy = msgspec.json.decode(msgspec.json.encode(value), type=kind)
            assert copy == value
            assert hash(copy) == hash(value)
            with pytest.raises(AttributeError):
                value.audience = ()


@every_table
def test_each_event_is_announced_to_those_who_may_know_it_and_no_other(name, seats):
    for seed in range(2):
        match = new_match(name, seats, seed)
        random = Random(seed)
        listeners = [Perspective(narrator_for(name, seats, seat), [seat]) for seat in range(seats)]
        for listener, seat in zip(listeners, range(seats), strict=True):
            listener.add(log_of(match, seat))
            assert listener.next_item(), "the set-up is not announced"
            listener.skip_to(1)
        while match.to_move is not None:
            events = match.play(random.choice(match.legal_moves()))
            for seat, listener in enumerate(listeners):
                listener.add(log_of(match, seat, match.number))
                heard = [item.line for item in iter(listener.next_item, None)]
                known = [e for e in events if e.audience is None or seat in e.audience]
                told = [listener.narrator.tell(event, match.view(seat)).lines for event in known]
                assert told and all(told)
                assert heard == [line for lines in told for line in lines]
                for line in heard:
                    assert_presentable(line)


@pytest.mark.parametrize("name", GAMES)
def test_random_play_meets_every_kind_of_event(name):
    """Otherwise the tests above would leave some announcement untried."""
    rules = load_game(name).rules
    kinds = set(get_args(rules.event_type))
    for seed in range(1500):
        match = finished(name, rules.seats[seed % len(rules.seats)], seed)
        for update in log_of(match, 0):
            for event in (event for event in update.events if type(event) in kinds):
                kinds.remove(type(event))
                for you in (0, 1, None):
                    for line in narrator_for(name, match.seats, you).tell(event, update.view).lines:
                        assert_presentable(line)
        if not kinds:
            return
    pytest.fail(f"never seen: {kinds}")


@pytest.mark.parametrize(
    ("name", "seats"), [t for t in TABLES if load_game(t[0]).rules.has_secrets]
)
def test_lines_that_are_not_marked_secret_tell_nothing_that_another_is_not_told(name, seats):
    match = finished(name, seats, 3)
    listener = Perspective(narrator_for(name, seats, None), [0])
    for updates in zip(*(log_of(match, seat) for seat in range(seats)), strict=True):
        told = [listener.lines_of(update) for update in updates]
        for seat, lines in enumerate(told):
            for other in (*told[:seat], *told[seat + 1 :]):
                if not any(line.secret for line in other):
                    assert {x.short for x in lines if not x.secret} <= {x.short for x in other}


@every_table
def test_every_query_has_an_answer_in_every_position(name, seats):
    for match in positions(name, seats, 4):
        seat = match.number % seats
        narrator, view = (
            narrator_for(name, seats, seat if match.number % 3 else None),
            match.view(seat),
        )
        diagram, start = lay_out(narrator.diagram(view), Settings().symbols, 40)
        answers = [*narrator.board(view), narrator.own(view), diagram]
        if match.to_move is not None:
            answers += [narrator.task(view), [narrator.prompt(view)]]
        assert all(answers)
        assert start < len(diagram)
        for line in (*narrator.score(view), *(line for answer in answers for line in answer)):
            assert_presentable(line)


def moves_in(menu):
    assert_presentable(menu.title)
    for choice in menu.choices:
        assert_presentable(choice.line)
        yield from (
            moves_in(choice.then) if isinstance(choice.then, MoveMenu) else [choice.then.move]
        )


def moves_by_keys(narrator, view, typed=""):
    """Each move that some keys play, with those keys."""
    first = "".join(shortcut.keys for shortcut in narrator.shortcuts)
    for key in sorted(set(first + DIGITS + ENTER if typed else first)):
        reaction = narrator.shortcut(typed + key, view)
        if isinstance(reaction, Play):
            yield reaction.move, typed + key
        elif isinstance(reaction, Typing):
            assert len(typed) < 3, "the entry does not end"
            assert_presentable(reaction.echo)
            yield from moves_by_keys(narrator, view, typed + key)
        elif isinstance(reaction, Refusal):
            assert_presentable(reaction.line)
        else:
            assert set(moves_in(reaction)) <= set(view.moves)


@every_table
def test_the_menu_offers_the_legal_moves_and_only_those(name, seats):
    for match in positions(name, seats, 5):
        if (seat := match.to_move) is not None:
            menu = narrator_for(name, seats, seat).menu(match.view(seat))
            assert set(moves_in(menu)) == set(match.legal_moves())


@every_table
def test_shortcuts_play_only_legal_moves_and_reach_them_in_few_keys(name, seats):
    for match in positions(name, seats, 6):
        if (seat := match.to_move) is None or match.number % seats**2:
            continue
        fewest = {}
        for move, typed in moves_by_keys(narrator_for(name, seats, seat), match.view(seat)):
            fewest[move] = min(len(typed), fewest.get(move, 9))
        # A tower's block is pulled after its tap, or through its layer's menu.
        direct = {move for move in match.legal_moves() if not move.startswith("pull")}
        assert direct <= set(fewest) <= set(match.legal_moves())
        assert max(fewest.values(), default=0) <= MOST_KEYS[name]


@pytest.mark.parametrize(
    ("name", "level"), [(name, level) for name in GAMES for level in load_game(name).bots]
)
def test_a_computer_plays_legally_and_a_seed_repeats_its_moves(name, level):
    def moves():
        match = new_match(name, load_game(name).rules.seats[-1], seed=7)
        bots = [make_bot(name, level, seed=seat) for seat in range(match.seats)]
        while match.to_move is not None and match.number < 8:
            match.play(bots[match.to_move].choose(match.view(match.to_move)))
        return match.steps

    assert moves() == moves()


@every_table
def test_resigning_ends_a_game_for_two_and_hands_a_seat_on_otherwise(name, seats):
    match = new_match(name, seats, seed=1)
    match.resign(1)
    if seats == 2:
        assert (match.to_move, match.winners, match.losers) == (None, (0,), (1,))
    else:
        assert (match.to_move, match.resigned) == (0, (1,))
    assert Match.replay(match.rules, match.record).outcome == match.outcome
    with pytest.raises(IllegalMove):
        match.resign(1)
