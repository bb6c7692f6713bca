import asyncio
from contextlib import closing
from datetime import date, datetime, timedelta

import pytest

from accessible_games.dialogue import keys
from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import Outcome
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import GAMES
from accessible_games.screens.menus.game_list import details, entry_line
from accessible_games.screens.menus.saved_games import choose_saved_game
from accessible_games.screens.storing import finish_storing, may_quit, store_settings, tell_progress
from accessible_games.storage.locks import Lock
from accessible_games.storage.summary import Summary
from tests.storage.obstacles import full_disk, slow_disk
from tests.storage.stored import ANNA, BEN, FIRST_SEAT_WINS, computer, four, sql, store
from tests.support.desk import german

WORDS = Wording(german(), Settings())
TODAY = date(2031, 3, 7)


def summary(game="domino", players=(ANNA, BEN), days_ago=0, hour=9, minute=5):
    return Summary("", game, players, datetime(2031, 3, 7, hour, minute) - timedelta(days_ago))


@pytest.mark.parametrize(
    ("game", "short"),
    [
        (summary(), "Domino, Anna, Ben, heute 9 Uhr 5"),
        (summary(days_ago=1, hour=1, minute=0), "Domino, Anna, Ben, gestern ein Uhr"),
        (summary(days_ago=-3), "Domino, Anna, Ben, heute 9 Uhr 5"),
        (summary(days_ago=13), "Domino, Anna, Ben, vor 13 Tagen"),
        (summary(days_ago=59), "Domino, Anna, Ben, vor 8 Wochen"),
        (summary(days_ago=400), "Domino, Anna, Ben, vor 13 Monaten"),
        (summary(days_ago=800), "Domino, Anna, Ben, vor 2 Jahren"),
        (summary("skull", (ANNA, computer(), computer())), "Skull & Roses, Anna, heute"),
        (
            summary("wackelturm", (Player("Bartholomäus-Ludwig"), BEN)),
            "Wackelturm, Bartho, Ben, heute",
        ),
        (summary("wackelturm", (ANNA, Player("", Kind.GUEST))), "Wackelturm, Anna, Gast, heute"),
    ],
)
def test_an_entry_gives_up_details_until_it_fits(game, short):
    assert entry_line(WORDS, game, TODAY).short == short


def test_speech_and_the_details_leave_nothing_out():
    game = summary("skull", (ANNA, computer("schwer"), computer("leicht", "Tom")), days_ago=4)
    spoken = "Skull & Roses mit Anna, Eva, Tom, vor 4 Tagen um 9 Uhr 5."
    assert entry_line(WORDS, game, TODAY).full == spoken
    assert [line.short for line in details(WORDS, game)] == [
        "Skull: Anna, Eva schwer, Tom leicht.",
        "Am dritten März 2031.",
        "Letzter Zug um 9 Uhr 5.",
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_person_against_the_computer_fits_the_display_at_any_age(game):
    for days in (0, 1, 9, 13, 30, 100):
        line = entry_line(WORDS, summary(game, (ANNA, computer()), days), TODAY)
        assert cells(f"1: {line.short}") <= ROUTINE_CELLS, line.short


@pytest.mark.parametrize("game", GAMES)
def test_an_open_game_of_these_days_fits_twenty_cells(game):
    words = Wording(german(), Settings(width=20))
    for days in (0, 1):
        line = entry_line(words, summary(game, (ANNA, computer()), days), TODAY)
        assert cells(f"1 {line.short}") <= 19, line.short


SCHWER = computer("schwer")
SIDES = ((0, 2), (1, 3))


@pytest.mark.parametrize(
    ("game", "players", "outcome", "written"),
    [
        ("domino", (ANNA, SCHWER), Outcome((0,), (1,), ""), "Domino, schwer, Sieg für Anna"),
        ("domino", (ANNA, BEN), Outcome((1,), (0,), ""), "Domino, Anna und Ben, Sieg für Ben"),
        ("domino", (ANNA, SCHWER), Outcome((), (), ""), "Domino, schwer, unentschieden"),
        (
            "domino",
            (ANNA, computer("leicht", "Tim"), SCHWER, BEN),
            Outcome(*SIDES, "", sides=SIDES),
            "Domino, leicht, Sieg für Anna und Eva",
        ),
        (
            "skull",
            (ANNA, BEN, SCHWER),
            Outcome((0,), (1, 2), "", resigned=(0,)),
            "Skull & Roses, schwer, Sieg für den Ersatz von Anna",
        ),
        (
            "wackelturm",
            (ANNA, BEN, SCHWER),
            Outcome((), (1,), ""),
            "Wackelturm, schwer, Ben verliert",
        ),
    ],
)
def test_a_finished_game_names_level_winner_and_time(game, players, outcome, written):
    finished = summary(game, players, days_ago=1)._replace(outcome=outcome)
    line = entry_line(Wording(german(), Settings(width=80)), finished, TODAY)
    assert line.short == f"{written}, gestern 9 Uhr 5"


@pytest.mark.parametrize(
    ("game", "start"), [("vier-gewinnt", "Vier, passend"), ("domino", "Domino passend")]
)
def test_a_short_entry_fits_and_its_title_counts_nothing(game, start):
    played = summary(game, (ANNA, computer("passend")), hour=14)
    won = played._replace(outcome=Outcome((0,), (1,), ""))
    assert entry_line(WORDS, won, TODAY).short == f"{start}, Sieg Anna, 14:05"


@pytest.mark.parametrize("width", [20, 40, 80])
@pytest.mark.parametrize("game", GAMES)
def test_games_that_differ_in_time_level_or_winner_never_read_alike(game, width):
    games = [
        summary(game, (ANNA, computer(level)), days, minute=minute)._replace(outcome=outcome)
        for level in ("leicht", "schwer")
        for days, minute in ((0, 5), (0, 50), (1, 5), (3, 5))
        for outcome in (Outcome((0,), (1,), ""), Outcome((1,), (0,), ""))
    ]
    lines = [entry_line(Wording(german(), Settings(width=width)), each, TODAY) for each in games]
    assert len({line.short for line in lines}) == len({line.full for line in lines}) == len(games)
    if width == 40:
        assert cells(f"1: {lines[2].short}") <= ROUTINE_CELLS, lines[2].short


@pytest.mark.slow
def test_while_the_disk_is_slow_the_list_says_so_and_the_program_lives(sit, tmp_path):
    store(tmp_path, four("1"))

    async def screen(context):
        with slow_disk():
            context.archive.new_journal().save_soon(four("2", (BEN, ANNA)))
            listing = asyncio.ensure_future(choose_saved_game(context))
            while context.dialogue.display.answer.lines[-1:] != [waiting]:
                await asyncio.sleep(0.01)
        return await listing

    waiting = WORDS.line("storage-waiting")
    desk = sit(screen, interactive=True)
    assert desk.screen.printed[:2] == ["Ich warte auf den Datenträger.", "Welche Partie?"]
    assert "Ben, Anna" in desk.screen.printed[2]


def test_a_slow_settings_file_holds_up_no_menu_and_is_written_by_the_end(sit, tmp_path):
    async def screen(context):
        with closing(Lock(tmp_path, "settings")):
            context.settings.rate = 2
            await store_settings(context.dialogue, context.settings_file, "rate")
            assert not context.settings_file.path.exists()
        await finish_storing(context.archive, context.settings_file)

    assert sit(screen, interactive=True).context.settings_file.load().rate == 2


def test_with_no_unfinished_game_the_cursor_is_on_the_reason(sit, tmp_path):
    store(tmp_path, four(FIRST_SEAT_WINS))
    desk = sit(choose_saved_game)
    assert desk.focus == "Keine Partie ist offen."
    desk.press(keys.ESCAPE)
    assert (desk.ended, desk.result) == (True, None)


def test_older_games_are_on_further_pages(sit, tmp_path):
    games = [four("4", (Player(f"P{number}"), BEN)) for number in range(20)]
    store(tmp_path, *games)
    desk = sit(choose_saved_game)
    desk.press("9", "9")
    assert desk.focus == "Seite 3. Welche Partie?"
    desk.choose("Neuere Partien")
    desk.choose("P4,")
    desk.choose("Weiterspielen")
    assert desk.result[0] == games[4]


def test_deleting_asks_first_and_says_so_on_the_cursors_line(sit, tmp_path):
    store(tmp_path, four("1"), four("2"))
    desk = sit(choose_saved_game)
    desk.press("1", "3")
    assert desk.focus == "Diese Partie wirklich löschen?"
    desk.press(keys.ENTER, "1")
    assert len(sql(tmp_path, "SELECT id FROM games")) == 2
    desk.press("1", "3", "2")
    assert desk.focus == "Gelöscht. Welche Partie?"
    desk.press("1", "1")
    assert desk.result[0] == four("1")


@pytest.mark.parametrize("key", "23")
def test_a_key_held_down_deletes_nothing(sit, tmp_path, key):
    store(tmp_path, *[four("4")] * 3)
    sit(choose_saved_game).press(*key * 9)
    assert len(sql(tmp_path, "SELECT id FROM games")) == 3


def test_deleting_the_last_game_of_a_page_turns_back(sit, tmp_path):
    store(tmp_path, *[four("4")] * 9)
    lines = sit(choose_saved_game).press("9", "1", "3", "2")
    assert (len(lines), lines[0]) == (9, "Gelöscht. Welche Partie?")


@pytest.mark.parametrize("action", [["1"], ["3", "2"]])
def test_a_game_that_another_copy_plays_is_refused(sit, tmp_path, action):
    store(tmp_path, four("1"))
    sit(choose_saved_game).press("1", "1")
    desk = sit(choose_saved_game)
    desk.press("1", *action)
    assert desk.focus == "Partie läuft in einem anderen Fenster."
    desk.press(keys.ENTER)
    assert desk.focus == "Welche Partie?"


def test_a_damaged_game_is_named_and_the_other_opens(sit, tmp_path):
    store(tmp_path, four("1"), four("2"))
    sql(tmp_path, "UPDATE games SET sitting = replace(sitting, '\"2\"', '\"8\"')")
    desk = sit(choose_saved_game)
    assert "partie-defekt.json" in " ".join(desk.press("1", "1"))
    desk.press(keys.ENTER, "1", "1")
    assert desk.result[0] == four("1")


@pytest.mark.parametrize("width", [20, 40])
@pytest.mark.parametrize("days_ago", [0, 1])
@pytest.mark.parametrize("game", GAMES)
def test_open_games_of_one_day_are_told_apart_by_their_time(game, days_ago, width):
    games = [summary(game, (ANNA, computer()), days_ago, hour) for hour in (14, 16)]
    words = Wording(german(), Settings(width=width))
    first, second = (entry_line(words, each, TODAY, games).short for each in games)
    assert "14" in first
    assert "16" in second


async def quitting_after_a_move(context):
    await asyncio.wrap_future(context.archive.new_journal().save_soon(four("4")))
    return await may_quit(context.dialogue, context.archive)


def test_quitting_asks_nothing_while_all_is_stored(sit):
    assert sit(quitting_after_a_move).result is True


@pytest.mark.parametrize(("key", "quits"), [("2", False), (keys.ESCAPE, False), ("3", True)])
def test_quitting_on_a_full_disk_asks_first(sit, key, quits):
    with full_disk():
        desk = sit(quitting_after_a_move)
        assert desk.focus == "Züge nicht gespeichert. Was nun?"
        desk.press(key)
    assert desk.result is quits


def test_room_can_be_made_before_quitting(sit, tmp_path):
    with full_disk():
        desk = sit(quitting_after_a_move)
        lines = desk.press("1")
    assert lines[:2] == ["Der Datenträger ist voll.", "Speichern geht noch nicht. Was nun?"]
    desk.press("1")
    assert desk.result is True
    assert sql(tmp_path, "SELECT count(*) FROM games") == [(1,)]


def test_the_progress_of_a_rescue_reaches_the_cursors_line(sit):
    async def rescuing(context):
        for percent in (31, 71):
            tell_progress(context.dialogue, percent)
        await context.dialogue.key()

    assert sit(rescuing).focus == "Ich rette die Partien: 71 Prozent."
