import re

import pytest

from accessible_games.dialogue import keys
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import GAMES
from accessible_games.games.sitting import Tally
from accessible_games.screens.menus.statistics import statistics_menu
from tests.storage.obstacles import full_disk
from tests.storage.stored import (
    ANNA,
    BEN,
    FIRST_SEAT_WINS,
    SECOND_SEAT_WINS,
    computer,
    four,
    played,
    sitting_of,
    store,
)


def exported(sit, home, sitting):
    store(home, sitting)
    told = " ".join(sit(statistics_menu).press("2", "1", "2"))
    (file,) = (home / "mitschriften").iterdir()
    assert file.name in told
    assert str(file.parent) in told
    return file.read_text(encoding="utf-8")


@pytest.mark.parametrize("entry", "12")
def test_before_any_game_has_ended(sit, entry):
    desk = sit(statistics_menu)
    desk.press(entry)
    assert desk.focus == "Noch keine Partie ist beendet."


def test_one_persons_figures_come_at_once(sit, tmp_path):
    players = (ANNA, computer("schwer"))
    won = four(FIRST_SEAT_WINS, players, hinted=True)
    store(tmp_path, won, won, four(SECOND_SEAT_WINS, players, undone=True))
    assert sit(statistics_menu).press("1") == [
        "Anna, Vier Gewinnt, schwer:",
        "3 Partien gespielt, 2 gewonnen.",
        "Siege in Folge: jetzt 0, Rekord 2.",
        "Mit Zurücknehmen: eine Partie.",
        "Mit Ideen: 2 Partien.",
        "Zurück mit Escape.",
    ]


def test_among_several_people_ones_own_name_comes_first(sit, tmp_path):
    store(tmp_path, four(FIRST_SEAT_WINS))
    desk = sit(statistics_menu, name="ben")
    assert desk.press("1") == ["Wessen Siege und Serien?", "1: Ben", "2: Anna"]
    assert desk.press("1")[:2] == [
        "Ben, Vier Gewinnt, ohne Computer:",
        "Eine Partie gespielt, keine gewonnen.",
    ]


def test_a_finished_game_shows_its_marks_and_can_be_stepped_through(sit, tmp_path):
    store(tmp_path, four(FIRST_SEAT_WINS, undone=True, hinted=True))
    desk = sit(statistics_menu)
    lines = desk.press("2", "1")
    assert desk.focus == "Anna hat gewonnen."
    assert {"Mit Zurücknehmen gespielt.", "Mit Ideen gespielt."} <= set(lines)
    desk.press("1", keys.ENTER, keys.ENTER)
    assert desk.focus.startswith("Ben: Spalte 2")
    desk.press(keys.ESCAPE)
    assert desk.focus == "Anna hat gewonnen."


def test_a_transcript_has_the_players_the_result_and_every_move(sit, tmp_path):
    sitting = four(FIRST_SEAT_WINS, (Player("Jörg"), Player("Łucja")), tally=Tally((0, 2)))
    lines = exported(sit, tmp_path, sitting).splitlines()
    assert lines[0] == "Vier Gewinnt mit Jörg, Łucja."
    assert lines[3:5] == ["Jörg hat gewonnen.", "Siege: Jörg 1, Łucja 2."]
    assert [line for line in lines if "wirft" in line] == [
        f"{('Jörg', 'Łucja')[turn % 2]} wirft in Spalte {column}, Reihe {turn // 2 + 1}."
        for turn, column in enumerate(FIRST_SEAT_WINS)
    ]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_transcript(sit, tmp_path, game):
    match = played(game, seed=2)
    text = exported(sit, tmp_path, sitting_of(match))
    assert text.count("\n") > match.number
    assert not {"du", "dein", "deine", "dich", "dir"} & set(text.lower().split())


def test_a_transcript_holds_no_guests_secrets(sit, tmp_path):
    players = (Player("Gerd", Kind.GUEST), ANNA, BEN, computer())
    text = exported(sit, tmp_path, sitting_of(played("skull", 2, seats=4), players))
    assert [line for line in text.splitlines() if line.startswith("Verlauf")] == [
        "Verlauf, wie Anna ihn kennt:",
        "Verlauf, wie Ben ihn kennt:",
    ]
    told_in_full = set(re.findall(r"(\w+) legt eine Karte.\nGelegt: ", text))
    assert told_in_full == {"Anna", "Ben"}


def test_a_second_export_overwrites_nothing(sit, tmp_path):
    text = exported(sit, tmp_path, four(FIRST_SEAT_WINS))
    (first,) = (tmp_path / "mitschriften").iterdir()
    first.write_text("meine Notizen")
    sit(statistics_menu).press("2", "1", "2")
    assert first.read_text() == "meine Notizen"
    assert first.with_stem(f"{first.stem}-2").read_text(encoding="utf-8") == text


def test_a_failed_export_names_the_cause_and_leaves_no_half(sit, tmp_path):
    store(tmp_path, four(FIRST_SEAT_WINS))
    desk = sit(statistics_menu)
    desk.press("2", "1")
    with full_disk(room=50):
        lines = desk.press("2")
    assert lines[:2] == ["Die Textdatei ist nicht gespeichert.", "Der Datenträger ist voll."]
    assert not list((tmp_path / "mitschriften").iterdir())
