import re
from contextlib import closing

import pytest

from accessible_games import new_match
from accessible_games.dialogue import keys
from accessible_games.engine.rules import LISTENER
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import GAMES, load_game
from accessible_games.games.sitting import Tally
from accessible_games.screens.menus.statistics import statistics_menu
from accessible_games.table.table import log_of
from tests.storage.obstacles import full_disk
from tests.storage.stored import (
    ANNA,
    BEN,
    FIRST_SEAT_WINS,
    SECOND_SEAT_WINS,
    Copy,
    computer,
    four,
    played,
    sitting_of,
    sql,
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
        "Zurück mit Q oder Escape.",
    ]


def test_among_several_people_ones_own_name_comes_first(sit, tmp_path):
    store(tmp_path, four(FIRST_SEAT_WINS))
    desk = sit(statistics_menu, name="ben")
    assert desk.press("1") == ["Wessen Siege und Serien?", "1: Ben", "2: Anna"]
    assert desk.press("1")[:2] == [
        "Ben, Vier Gewinnt, gegen Menschen:",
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


def test_enter_turns_a_page_of_the_replay_s_history_and_makes_no_step(sit, tmp_path):
    store(tmp_path, four(FIRST_SEAT_WINS))
    desk = sit(statistics_menu, rows=5)
    desk.press("2", "1", "1", *[keys.ENTER] * 6, "v", keys.HOME)
    desk.go_to("Weitere")
    assert desk.press(keys.ENTER)[0] == "Ben: Spalte 2, Reihe 2."


def test_a_transcript_has_the_players_the_result_and_every_move(sit, tmp_path):
    sitting = four(FIRST_SEAT_WINS, (Player("Jörg"), Player("Łucja")), tally=Tally((0, 2)))
    lines = exported(sit, tmp_path, sitting).splitlines()
    assert lines[0] == "Vier Gewinnt mit Jörg, Łucja."
    assert lines[3:5] == ["Jörg hat gewonnen.", "Siege: Łucja 2, Jörg 1."]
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


@pytest.mark.parametrize("game", [game for game in GAMES if load_game(game).rules.has_secrets])
def test_a_host_without_a_seat_gets_no_secret_in_the_transcript_or_the_replay(sit, tmp_path, game):
    match, names = played(game, 2, seats=3), ("Gerd", "Hanna", "Ida")
    text = exported(sit, tmp_path, sitting_of(match, tuple(Player(n, Kind.GUEST) for n in names)))
    assert [line for line in text.splitlines() if line.startswith("Verlauf")] == [
        "Verlauf, wie Zuhörer ihn kennen:"
    ]
    desk = sit(statistics_menu, verbose=True)
    desk.press("2", "1", "1", "k", "b", *[keys.ENTER] * 8, "k", "v")
    narrator = load_game(game).narrator(desk.context.words.for_table(names, None))

    def told(seat):
        steps = log_of(match, seat)
        lines = [line for s in steps for e in s.events for line in narrator.tell(e, s.view).lines]
        return {line.full for line in (*lines, *narrator.holdings(steps[0].view)[0])}

    secrets = told(0) - told(LISTENER)
    assert secrets
    assert not secrets & {*text.splitlines(), *desk.screen.printed}
    assert text.count("\n") > match.number


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_replays_and_exports_what_a_player_in_that_seat_would(sit, tmp_path, game):
    match = played(game, seed=2)
    others = [Player(name, Kind.GUEST) for name in ("Gerd", "Hanna")]
    at_home = sitting_of(match, (others[0], ANNA, others[1])[: match.seats], hinted=True)

    def replay_and_export():
        desk = sit(statistics_menu)
        desk.press("2", "1", "1")
        before = len(desk.screen.printed)
        desk.press(*[keys.ENTER] * 5, "k", "b", "s", "e", "b")
        replayed = desk.screen.printed[before:]
        desk.press(keys.ESCAPE, "2")
        (file,) = (tmp_path / "mitschriften").iterdir()
        text = file.read_text(encoding="utf-8").splitlines()
        file.unlink()
        return replayed, [line for line in text if not line.startswith(("Am ", "Letzter Zug"))]

    store(tmp_path, at_home)
    expected = replay_and_export()
    sql(tmp_path, "DELETE FROM games")
    with closing(Copy(tmp_path)) as archive:
        archive.keep_as_guest(at_home, seat=1, hinted=True)
    assert replay_and_export() == expected


def test_a_transcript_is_the_same_on_any_display(sit, tmp_path):
    wide = exported(sit, tmp_path, sitting_of(played("skull", 2, seats=6)))
    sit(statistics_menu, width=12, terse=True).press("2", "1", "2")
    assert next(tmp_path.glob("mitschriften/*-2.txt")).read_text(encoding="utf-8") == wide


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
    assert lines[:2] == ["Die Datei ist nicht gespeichert.", "Der Datenträger ist voll."]
    assert not list((tmp_path / "mitschriften").iterdir())


@pytest.mark.parametrize("as_guest", [False, True])
@pytest.mark.parametrize("moves", ["1", "32"], ids=["won", "lost"])
def test_a_game_from_a_given_position_is_practice(sit, tmp_path, moves, as_guest):
    players, match = (ANNA, computer("meister")), new_match("vier-gewinnt", position="121212")
    for move in moves:
        match.play(move)
    with closing(Copy(tmp_path)) as archive:
        if as_guest:
            archive.keep_as_guest(sitting_of(match, players), seat=0)
        else:
            archive.store(sitting_of(match, players))
    assert sit(statistics_menu).press("1")[0] == "Bisher zählt keine Partie."
    desk = sit(statistics_menu)
    assert desk.press("2")[1].startswith("1: Übung Vier")
    assert "Diese Übung zählt nicht." in desk.press("1")
    store(tmp_path, won := four(FIRST_SEAT_WINS, players), sitting_of(match, players), won)
    assert sit(statistics_menu).press("1")[1:3] == [
        "2 Partien gespielt, 2 gewonnen.",
        "Siege in Folge: jetzt 2, Rekord 2.",
    ]
