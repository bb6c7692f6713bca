"""A fifth game is one folder, its texts and one line: the shared code does the rest."""

from functools import partial
from random import Random

import pytest

from accessible_games import new_match
from accessible_games.arguments import parse
from accessible_games.dialogue.keys import ENTER
from accessible_games.dialogue.narrator import Inquiry, Shortcut
from accessible_games.games.registry import GAMES, load_game
from accessible_games.screens.guided_game import guided_game
from accessible_games.screens.menus.main import main_menu
from accessible_games.screens.menus.statistics import statistics_menu
from accessible_games.screens.play.keymap import KeyClash
from accessible_games.screens.starting import resume_latest
from tests.fifth_game.registration import PIG, all_texts, fifth_game, registered  # noqa: F401
from tests.games import test_common
from tests.screens.play.test_any_keys import TABLES, key_pools
from tests.storage.stored import ANNA, BEN, computer, sitting_of, store
from tests.support.blind_player import play_to_the_end
from tests.support.desk import game


@pytest.fixture
def sit(sit):
    return partial(sit, texts=all_texts())


def rolled(*pips, seats=3):
    """A match with one life each, whose first rolls are these."""
    for seed in range(1000):
        match, wanted = new_match(PIG, seats, seed, lives=1), list(pips)
        while wanted and not match.outcome:
            match.play("roll")
            if match.state.last_roll != wanted[0]:
                break
            del wanted[0]
        if not wanted:
            return match
    raise AssertionError(f"no seed rolls {pips}")


def test_no_digit_of_the_main_menu_shifts(sit):
    def entries():
        desk = sit(main_menu)
        desk.go_to("0: Beenden")
        return [focus for _, focus in desk.screen.writes if focus != "Weitere"]

    with_it = entries()
    del GAMES[PIG]
    assert "5: Weiterspielen" in with_it
    assert [line for line in with_it if line != "D: Schwein"] == entries() != with_it


@pytest.mark.parametrize(
    ("table", "row"),
    [
        *(("shortcuts", Shortcut(key, "pig-key-roll")) for key in "whWzqc"),
        *(("inquiries", Inquiry(key, "pig-key-missing")) for key in "whre"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_game_key_that_collides_is_refused(sit, monkeypatch, table, row):
    monkeypatch.setattr(load_game(PIG).narrator, table, (row,))
    with pytest.raises(KeyClash):
        test_common.test_a_games_keys_are_free_and_have_their_help(PIG)
    with pytest.raises(KeyClash):
        sit(game(PIG, "Anna", "Ben")).press("t")


def test_its_keys_are_in_the_help_and_work(sit):
    desk = sit(game(PIG, "Anna", ":leicht"))
    assert desk.press("f")[-1] == "Anna bis zum Ziel: 30."
    assert desk.press(" ")[-1] == "Erst würfeln, mit R."
    desk.press("h")
    for row in ("R: Würfeln", "Leertaste: Halten", "F: Was zum Ziel fehlt"):
        desk.go_to(row)


@pytest.mark.parametrize("rival", [computer(), BEN])
def test_its_own_barrier_stops_a_second_roll(sit, tmp_path, rival):
    match = rolled(2, seats=2)
    store(tmp_path, sitting_of(match, (ANNA, rival)))
    desk = sit(resume_latest)
    desk.press("z")
    assert desk.focus == "Kein Zurück: Der Würfel ist gefallen."
    (summary,) = desk.context.archive.unfinished()
    assert desk.context.archive.load(summary.id).record == match.record


def test_a_move_without_a_barrier_can_be_taken_back(sit, tmp_path):
    store(tmp_path, sitting_of(before := rolled(5, seats=2), (ANNA, BEN)))
    desk = sit(resume_latest)
    desk.press(" ", "z", "z")
    desk.choose("Ja")
    (summary,) = desk.context.archive.unfinished()
    stored = desk.context.archive.load(summary.id)
    assert (stored.record, stored.undone) == (before.record, True)


@pytest.mark.parametrize(
    ("players", "pips", "mover"),
    [((ANNA, BEN, computer()), (1,), "Ben"), ((computer(), ANNA, BEN), (1, 3), "Anna")],
)
def test_while_someone_at_the_keyboard_plays_nobody_is_told_they_are_out(
    sit, tmp_path, players, pips, mover
):
    store(tmp_path, sitting_of(rolled(*pips), players))
    desk = sit(resume_latest)
    assert mover in desk.focus
    assert not any("Ausgeschieden" in line for line in desk.screen.printed)
    assert desk.press("r")[0].startswith(mover)


@pytest.mark.parametrize("seed", range(6))
def test_the_keyboard_is_out_exactly_when_its_last_seat_is(sit, seed):
    """Without secrets, all seats at a keyboard share one account of the game."""
    desk = sit(game(PIG, "Anna", "Ben", ":mittel", ":mittel", lives=1, target=100), seed=seed)

    def lives():
        (summary,) = [*desk.context.archive.unfinished(), *desk.context.archive.finished()]
        record = desk.context.archive.load(summary.id).record
        busts = [step.seat for step in record.steps if step.chance == (0,)]
        return [seat not in busts for seat in range(4)]

    while "Ausgeschieden" not in desk.focus and "Revanche" not in desk.focus:
        assert any(lives()[:2]), desk.focus
        desk.press("r")
    assert "Revanche" in desk.focus or lives()[:2] == [False, False]


def test_the_any_keys_test_finds_it_and_its_keys():
    assert PIG in {table[0] for table in TABLES}
    assert {"r", " ", "f"} <= {key for pool in key_pools(load_game(PIG).narrator) for key in pool}


def test_it_is_played_from_the_main_menu_counted_replayed_and_exported(sit, tmp_path):
    desk = sit(main_menu, name="Anna")
    assert "Schwein" in desk.press("d")[0]
    desk.press("1")
    play_to_the_end(desk.press, lambda: desk.focus, Random(1))
    desk.close()
    desk = sit(statistics_menu)
    assert desk.press("1")[0] == "Anna, Schwein, passend:"
    desk.press(ENTER, "2", "1", "1", ENTER)
    assert desk.focus.startswith("Du würfelst") or "Eins" in desk.focus
    desk.press("q", "2")
    assert "Das Ziel sind" in next(tmp_path.glob("mitschriften/schwein-*")).read_text("utf-8")


def test_its_guided_game_can_be_won(sit):
    desk = sit(partial(guided_game, game=load_game(PIG)))
    desk.press(ENTER)
    for key in "rrrr ":
        desk.press(ENTER, key)
    assert "gewonnen" in " ".join(desk.screen.printed)


def test_the_command_line_knows_it():
    assert parse([PIG, "--spieler", "Anna,computer"]).game == PIG
