"""One side's real screens in this process, and the other side's program without its screens."""

import csv
from contextlib import closing
from functools import partial
from types import SimpleNamespace
from unittest import mock

import pytest
from msgspec.structs import replace

from accessible_games.dialogue import keys
from accessible_games.dialogue.addresses import Address
from accessible_games.dialogue.ports import Fault
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.games.sitting import Score
from accessible_games.network.guest.handshake import join
from accessible_games.network.guest.routes import Direct
from accessible_games.network.host.listener import Acceptor
from accessible_games.network.messages import Happened
from accessible_games.screens.menus.main import main_menu
from accessible_games.screens.online import hosting
from accessible_games.screens.online.chat import Chat
from accessible_games.screens.online.joining import join_table
from accessible_games.screens.online.standings import as_csv, as_text
from accessible_games.screens.opening import Listen
from accessible_games.screens.starting import resume_latest, start
from accessible_games.storage.club import Ranking, Standings
from accessible_games.storage.locks import Lock
from tests.network.cable import Cable
from tests.network.tables import LOOPBACK, Seat, newcomer, room, until
from tests.storage.stored import Copy, played, sitting_of
from tests.support.desk import german

ANNA, GUEST = Player("Anna"), Player("", Kind.GUEST)


def run(desk, work):
    return desk.loop.run_until_complete(work)


def hears(desk, words):
    """Returns the focus line."""
    try:
        run(desk, until(lambda: any(words in line for line in desk.screen.printed)))
    except AssertionError:
        raise AssertionError(f"no {words!r} in {desk.screen.printed}") from None
    return desk.focus


def does(desk, action, *arguments):
    async def on_the_loop():
        action(*arguments)

    run(desk, on_the_loop())


@pytest.fixture
def visit(sit):
    """Ben's desk at a room."""

    def visit(*room_arguments, listening=False):
        rooms = []

        async def screen(context):
            async with room(*room_arguments) as r:
                rooms.append(r)
                await join_table(context, f"{r.address} Code {r.host.gate.code}", "Ben", listening)

        return sit(screen), rooms[0]

    return visit


@pytest.fixture
def invite(sit):
    """Anna's desk, her `Host`, and a way to bring guests."""
    hosts, real = [], hosting.Host

    def invite(screen):
        desk = sit(screen)

        async def come(name, listening=False):
            route = Direct(Address(LOOPBACK, hosts[-1].club.port))
            seat = Seat(await join([route], hosts[-1].gate.code, newcomer(name, listening)))
            await until(lambda: seat.log or not hosts[-1].seating.started)
            return seat

        return desk, SimpleNamespace(hosts=hosts, come=lambda *who: run(desk, come(*who)))

    with mock.patch.object(hosting, "Host", lambda *a: hosts.append(real(*a)) or hosts[-1]):
        yield invite


def opening(game, *players):
    return partial(start, setup=Setup(game, players), listen=Listen(LOOPBACK, 0))


def test_muted_chat_waits_in_the_history(visit):
    ben, r = visit()
    assert ben.press("g", "m")[0].startswith("Chat stumm.") and ben.settings.chat_muted
    does(ben, r.host.say, "Psst")
    does(ben, r.play, "4")
    hears(ben, "Anna: Spalte 4")
    assert "Psst" not in " ".join(ben.screen.printed)
    assert ben.press("c", keys.ENTER) == ["Anna schreibt: Psst"]
    ben.press("g", "m")
    does(ben, r.host.say, "Hallo")
    assert hears(ben, "Hallo") == "Anna schreibt: Hallo"


def test_a_guest_who_is_stood_in_for_is_told_so_each_turn_and_takes_the_seat_with_one_key(visit):
    ben, r = visit()
    does(ben, r.seating.stand_in, 1)
    hears(ben, "Der Computer vertritt dich.")
    does(ben, r.play, "4")
    assert "N: " in hears(ben, "Ersatz")
    assert not [line for line in ben.screen.printed if "Dein Zug" in line or "Du: " in line]
    assert "Ben: vom Computer vertreten." in ben.press("t")
    ben.press("n")
    hears(ben, "Du spielst wieder selbst.")
    does(ben, r.play, "4")
    assert "Dein Zug" in hears(ben, "Dein Zug")


def test_the_cursors_line_tells_that_a_seat_has_changed_hands(visit):
    ben, r = visit("domino", "Anna,gast,computer")
    run(ben, r.join("Udo"))
    does(ben, r.seating.give, 2, r.place("Udo").player)
    assert hears(ben, "Udo statt Max.").startswith("Udo statt Max.")


def test_the_tournaments_winner_is_told_after_the_last_games_result(visit):
    ben, r = visit()

    def end():
        """A screen that gets both at once takes the notice first."""
        r.programme.announce(Happened("Ben", "champion"))
        r.table.resign(0)

    does(ben, end)
    hears(ben, "Revanche")
    assert hears(ben, "Turnier") == "Ben gewinnt das Turnier."


def test_t_tells_whose_vote_is_missing(invite):
    anna, table = invite(opening("wackelturm", ANNA, GUEST, GUEST))
    ben, _ = table.come("Ben"), table.come("Eva")
    hears(anna, "Dein Zug")
    anna.press(*"1m", "z")
    does(anna, ben.link.answer_undo, 1, True, 1)
    run(anna, until(lambda: not ben.link.busy))
    assert "Zurücknehmen: Warten auf Eva." in anna.press("t")


@pytest.mark.parametrize("next_game", [False, True])
def test_a_listener_at_the_last_menu_hears_of_their_removal_and_forgets_the_table(
    visit, tmp_path, next_game
):
    ben, r = visit("vier-gewinnt", "Anna,Jo", listening=True)
    does(ben, r.table.resign, 0)
    hears(ben, "Revanche")
    if next_game:
        does(ben, r.programme.rematch)
        hears(ben, "Weiter mit 1")
        run(ben, r.join("Eva"))
        assert "Weiter mit 1" in hears(ben, "Eva hört zu.")
    assert ben.context.archive.keys.memberships()
    does(ben, r.host.remove, r.member("Ben"))
    run(ben, until(lambda: ben.ended))
    assert ben.dialogue.take_notices()[-1].short == "Der Gastgeber hat dich entfernt."
    assert not ben.context.archive.keys.memberships()


def test_nobody_hears_that_it_is_the_turn_of_someone_who_has_just_gone(visit):
    ben, r = visit("wackelturm", "gast,gast,Anna", listening=True)
    lotte, _ = run(ben, r.join("Lotte")), run(ben, r.join("Udo"))
    hears(ben, "Lotte ist dran")
    run(ben, lotte.link.close())
    assert hears(ben, "Lotte ist gegangen") == "Lotte ist gegangen. Warten auf Lotte."
    told = len(ben.screen.printed)
    does(ben, r.seating.stand_in, 0)
    hears(ben, "Udo ist dran")
    assert ben.screen.printed[told] == "Der Computer vertritt Lotte."
    assert "Lotte ist dran" not in " ".join(ben.screen.printed[told:])


def test_a_host_hears_what_to_do_about_a_mover_who_has_gone(invite):
    anna, table = invite(opening("vier-gewinnt", GUEST, ANNA))
    ben = table.come("Ben")
    hears(anna, "Ben ist dran")
    run(anna, ben.link.close())
    assert hears(anna, "Ben ist gegangen") == "Ben ist gegangen. Ersatz mit G."


def test_on_twenty_cells_a_guest_feels_why_the_evening_ends(visit):
    ben, r = visit()
    ben.settings.width = 20
    does(ben, r.host.remove, r.member("Ben"))
    run(ben, until(lambda: ben.ended))
    assert ben.context.words.fitted(ben.dialogue.take_notices()[-1]) == "Du wurdest entfernt"


def test_a_notice_of_the_network_keeps_its_sentence_for_speech(sit):
    async def locked(context):
        Chat(context.dialogue, hosting=True).hear(Fault("net-locked"))
        return context.dialogue.take_notices()

    [notice] = sit(locked).result
    assert notice.full.startswith("Fünfmal kam ein falscher Code")
    assert notice.wordings[-1] == "Gesperrt. N: Code."


@pytest.mark.parametrize(
    ("typed", "width", "told"),
    [
        ("48120747190", 40, "11 Ziffern. Nötig: 6, mit Code 12."),
        ("48120747190", 20, "Zu wenige Ziffern."),
        ("481 207 4", 20, "Zu viele Ziffern."),
        ("48120", 20, "Zu wenige Ziffern."),
        ("bei Anna!", 40, "Weder Nummer noch Adresse. Tippe neu."),
    ],
)
def test_a_refused_table_number_says_what_was_wrong(sit, typed, width, told):
    desk = sit(partial(join_table, table=None, name="Ben"), width=width)
    assert desk.type(typed)[-1] == told


@pytest.mark.parametrize("listening", [False, True])
def test_people_are_proposed_before_a_computer_the_longest_waiting_first(invite, listening):
    anna, table = invite(opening("vier-gewinnt", ANNA, GUEST))
    waiting = ["Uwe", "Ida", "Tom", "Jo", "Kai", "Liv"]
    ben, *_ = table.come("Ben"), *(table.come(name, listening) for name in waiting)
    does(anna, ben.link.resign, 1)
    hears(anna, "Revanche")
    for entry in ("Anderes Spiel", "Skull"):
        anna.choose(entry)
    anna.press("1")
    seated = [player.name for player in table.hosts[0].seating.players]
    assert seated == (["Anna", "Ben", "Uwe"] if listening else waiting)


def test_a_game_of_an_earlier_release_asks_for_its_route_and_for_each_seat(invite, sit, tmp_path):
    with closing(Copy(tmp_path)) as archive:
        archive.store(sitting_of(played("domino", 1, 3, 2), (ANNA, Player("Ben", Kind.GUEST))))
    with mock.patch.object(Acceptor, "listen") as listen:
        desk = sit(resume_latest)
        assert desk.focus == "Wie kommen die Gäste an den Tisch?"
        desk.press("q"), desk.close()
    assert not listen.called
    anna, table = invite(partial(resume_latest, listen=Listen(LOOPBACK, 0)))
    ben = table.come("Ben")
    assert (
        hears(anna, "Entscheide mit G.")
        == anna.press("t")[-1]
        == "Alter Platz für Ben? Entscheide mit G."
    )
    assert not ben.news
    assert "Ist das wirklich Ben?" in anna.press("g", "2")
    assert "Ben für immer entfernen?" in anna.press("2")
    anna.press("2")
    assert run(anna, until(lambda: ben.link.dismissal)) == "removed" and not ben.log
    ben = table.come("Ben")
    anna.press(keys.ENTER, "3")
    assert run(anna, until(lambda: ben.log))[0].view.seat == 1


def won_evening(invite):
    anna, table = invite(opening("vier-gewinnt", ANNA, GUEST))
    does(anna, table.come("Ben").link.resign, 1)
    hears(anna, "Revanche")
    return anna, table


def test_a_table_reopens_with_two_keys_and_keeps_its_name_number_port_and_standings(invite):
    anna, table = won_evening(invite)
    anna.press("g", "u"), anna.type("Donnerstag"), anna.close()
    anna, table = invite(main_menu)
    assert anna.press("6", "t")[-1] == "Noch kein Gast. Eingabe: Spiel wählen."
    first, second = table.hosts
    assert second.club == first.club and second.club.name == "Donnerstag"
    assert anna.press("s", "2")[:3] == [
        "Vier Gewinnt, eine Partie:",
        "Anna: ein Sieg in einer Partie.",
        "Ben: kein Sieg in einer Partie.",
    ]


def test_a_game_chosen_from_the_menu_opens_where_the_members_look_for_the_table(invite):
    won_evening(invite)[0].close()
    with mock.patch.object(Acceptor, "listen", return_value=7419) as listen:
        for route, address in (((), LOOPBACK), (("Im Heimnetz",), "0.0.0.0")):
            anna, _ = invite(main_menu)
            anna.context.settings.name = "Anna"
            for entry in ("Tisch eröffnen", *route, "Vier Gewinnt"):
                anna.choose(entry)
            anna.press("1"), anna.close()
            assert listen.call_args.args[0] == address


def test_a_table_that_starts_afresh_keeps_nothing_but_its_route(invite):
    anna, table = won_evening(invite)
    anna.press("g", "a", "2")
    old, new = table.hosts
    assert (new.club.members, new.standings.ever, new.club.reach) == ([], (), old.club.reach)
    assert new.club.key != old.club.key and anna.context.archive.keys.club() == new.club


@pytest.mark.parametrize("told", ["fehlt", "ist beschädigt"])
def test_a_host_without_the_key_is_told_and_keeps_the_standings(invite, tmp_path, told):
    won_evening(invite)[0].close()
    file = tmp_path / "tische" / "gastgeber.key"
    file.unlink() if told == "fehlt" else file.write_bytes(b"")
    anna, table = invite(opening("vier-gewinnt", ANNA, GUEST))
    hears(anna, f"Der Schlüssel deines Tisches {told}.")
    assert table.come("Ben").link.standings.ever == table.hosts[0].standings.ever != ()


def test_a_lost_key_is_told_even_before_any_game_was_finished(invite, tmp_path):
    anna, table = invite(opening("vier-gewinnt", ANNA, GUEST))
    table.come("Ben")
    hears(anna, "Dein Zug")
    anna.press("4"), anna.close()
    (tmp_path / "tische" / "gastgeber.key").unlink()
    hears(invite(resume_latest)[0], "Der Schlüssel deines Tisches fehlt.")


def test_freeing_a_seat_asks_first_and_its_person_can_have_it_back(invite):
    anna, table = invite(opening("domino", ANNA, GUEST))
    table.come("Ben")
    hears(anna, "Runde 1")
    assert "Der Nächste erfährt die Hand. Sicher?" in anna.press("g", "p", "2", "2")
    anna.press("2", "g", "p", "2", "1", "2")
    hears(anna, "Ben bekommt den freien Platz.")


def test_a_table_is_open_in_one_window_at_a_time(sit, tmp_path):
    with closing(Lock(tmp_path, "tisch")):
        desk = sit(opening("vier-gewinnt", ANNA, GUEST))
    assert desk.ended and desk.dialogue.take_notices()[-1].short == "Dein Tisch ist schon offen."


def test_a_member_is_known_at_a_new_address_and_can_listen_or_forget_the_table(sit):
    rooms = []

    async def screen(context):
        async with room() as r, Cable(r.address) as moved:
            rooms.append(r)
            await join_table(context, f"{r.address} Code {r.host.gate.code}", "Ben", True)
            await join_table(context, str(moved.address), None, True)
            await main_menu(context)

    ben = sit(screen)
    for _ in range(2):
        assert ben.focus.endswith("Ein Gast fehlt noch.")
        ben.press("q", "2")
    assert ben.press("7", "z")[:2] == ["Zuhören: An welchem Tisch?", "1: Stammtisch"]
    assert "Du hörst am Tisch zu: Vier Gewinnt." in ben.press("1")
    assert len(rooms[0].club.members) == 1 and rooms[0].seating.missing == [1]
    assert ben.press("q", "2", "7", "v", "2")[-1] == "Tischnummer, Einladung oder Adresse?"
    assert not ben.context.archive.keys.memberships()


def test_an_export_gives_only_the_wins_of_the_computers_as_nothing_else_is_counted():
    standings = Standings("Runde", "2030-01-08", (), (Ranking("", 3, (("", Score(1, 1, 0, 9)),)),))
    _, row = csv.reader(
        as_csv(Wording(german(), Settings()), standings).splitlines(), delimiter=";"
    )
    assert row[2:] == ["Computer", "", "1", "", ""]


def test_names_stay_text_in_an_export():
    names = ["=1+1", "-2", "@Ben", "1-2", 'Jo;"Jo"', "{ $name }", "Zoë"]
    ranking = Ranking("domino", 3, tuple((name, Score(3, 1, 1, -12)) for name in names))
    standings = Standings("Runde", "2030-01-08", (), (replace(ranking, game=""), ranking))
    words = Wording(german(), Settings())
    rows = list(csv.reader(as_csv(words, standings).splitlines(), delimiter=";"))[-len(names) :]
    assert [row[2] for row in rows] == [
        *["'=1+1", "'-2", "'@Ben", "'1-2"],
        names[4],
        "'{ $name }",
        "Zoë",
    ]
    assert rows[-1] == ["Alle Abende", "Domino", "Zoë", "3", "1", "1", "-12"]
    last = ": ein Sieg in 3 Partien, einmal unentschieden, minus 12 Punkte."
    assert as_text(words, standings).splitlines()[-len(names) :] == [n + last for n in names]
