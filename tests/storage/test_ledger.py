import shutil
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from accessible_games import new_match
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.rating import REMEMBERED
from accessible_games.games.registry import GAMES
from accessible_games.storage.checks import decoded_game, without_moves
from accessible_games.storage.ledger import Ledger
from tests.storage.obstacles import full_disk
from tests.storage.stored import (
    ANNA,
    FIRST_SEAT_WINS,
    SECOND_SEAT_WINS,
    computer,
    four,
    played,
    sitting_of,
    sql,
)

ALONE, GERD = (ANNA, computer("leicht")), Player("Gerd", Kind.GUEST)
WON, LOST = four(FIRST_SEAT_WINS, ALONE), four(SECOND_SEAT_WINS, ALONE)


def strengths(archive):
    return {(form.name, form.game): form.ratings()[-1].strength for form in archive.ledger().forms}


@pytest.mark.parametrize("version", [1, 2])
def test_the_games_of_an_earlier_release_give_the_first_rating(start, tmp_path, version):
    home = shutil.copytree(Path(__file__).parent / f"version-{version}", tmp_path / "home")
    sql(home, """UPDATE games SET sitting = replace(sitting, '"hinted":true', '"hinted":false')""")
    archive = start(home)
    won = {(row.name, row.game): row.won for row in archive.statistics()}
    rated = strengths(archive)
    assert {game for _, game in rated} == {"vier-gewinnt", "domino", "wackelturm", "skull"}
    assert rated["Jörg", "skull"] < 0 == won["Jörg", "skull"] and not archive.reports
    assert rated["Zoë", "skull"] > 0 < won["Zoë", "skull"]


@pytest.mark.parametrize("as_guest", [False, True])
def test_hints_undo_a_given_position_and_a_stand_in_count_for_nothing(start, as_guest):
    archive, given = start(), new_match("vier-gewinnt", position="121212")
    given.play("1")
    marked = [replace(WON, **mark) for mark in ({"hinted": True}, {"undone": True})]
    for number, sitting in enumerate(
        [*marked, sitting_of(given, ALONE), replace(WON, stood_in=(2,)), WON]
    ):
        assert not archive.ledger().forms
        if as_guest:
            archive.keep_as_guest(sitting, 0, str(number))
        else:
            archive.store(sitting)
    assert [len(form.trials) for form in archive.ledger().forms] == [1]


def test_host_and_guest_rate_a_resignation_alike_though_the_computer_played_on(start, tmp_path):
    match = played("skull", 1, moves=3)
    match.resign(1)
    while not match.outcome:
        match.play(match.legal_moves()[0])
    later = tuple(n for n, step in enumerate(match.steps) if step.seat == 1 and n > 3)
    players = ANNA, GERD, computer("passend")
    sitting = sitting_of(match, players, stood_in=later, strengths=(1.0, 2.0, 1.5))
    host, guest = start(), start(tmp_path / "guest")
    host.store(sitting)
    guest.keep_as_guest(sitting, 1)
    assert later and strengths(host) == strengths(guest) and strengths(host)["Gerd", "skull"] < 0
    host.keep_as_guest(sitting, 1, next(host.finished()).id)  # In one folder it counts once.
    assert strengths(host) == strengths(guest)


def test_a_game_that_is_left_deleted_or_reopened_by_undo_leaves_the_rating_as_it_was(start):
    archive = start()
    archive.store(WON)
    before = strengths(archive)
    journal = archive.new_journal()
    journal.save_soon(LOST).result()
    assert strengths(archive) != before
    journal.save_soon(four("12", ALONE, undone=True))
    journal.close()
    assert strengths(archive) == before
    archive.delete(journal.id)
    assert strengths(archive) == before


def test_a_game_that_the_disk_has_not_taken_counts_for_the_next(start):
    archive = start()
    with full_disk():
        archive.store(WON)
        anna, new = archive.new_journal().strengths_soon("vier-gewinnt", ["ANNA", "Udo"]).result()
        assert anna > new == 0
        assert archive.new_journal().strengths_soon("skat", ["Anna"]).result() == [0]


def test_only_the_latest_games_rate_and_the_cut_is_hardly_felt():
    def strength(older):
        ledger = Ledger()
        ledger.add(enumerate(older + [WON, LOST] * (REMEMBERED // 2 - 1)))
        assert len(ledger.forms[0].trials) == REMEMBERED
        return ledger.strengths("vier-gewinnt", ["anna"])[0]

    assert 0 < strength([WON] * 12) - strength([LOST] * 12) < 0.01


@pytest.mark.parametrize("game", GAMES)
def test_skimming_drops_the_moves_and_nothing_else_whatever_the_names(game):
    match = played(game, 1)
    players = (Player(']},"players":'), Player(',"chance":['), Player('"stood_in":[1'))
    sitting = sitting_of(match, players[: match.seats], hinted=True)
    skimmed = decoded_game(without_moves(msgspec.json.encode(sitting)))
    assert skimmed == replace(sitting, record=replace(sitting.record, chance=(), steps=()))


@pytest.mark.parametrize(
    "damage",
    [
        {"strengths": (1.0,)},
        {"strengths": (1e300, 0.0)},
        {"outcome": replace(WON.outcome, sides=((1,), ()))},
    ],
)
def test_a_game_whose_figures_do_not_fit_is_set_aside_and_the_rest_rated(start, damage):
    archive = start()
    archive.store(replace(WON, **damage), LOST)
    assert strengths(archive)["Anna", "vier-gewinnt"] < 0
    assert archive.reports == ["storage-game-damaged"]
