import shlex
import subprocess
import sys
from importlib.metadata import version

import pytest

from accessible_games.arguments import Arguments, parse, parser
from accessible_games.cli import main
from accessible_games.games.lineup import Kind
from accessible_games.network.invitation import parse_table
from tests.support.terminal import PROGRAM, environment, piped


def names(count):
    return ",".join(f"N{number}" for number in range(count))


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ("schach", 'Das Spiel "schach" gibt es nicht'),
        ("domino skull", '"skull" ist zu viel'),
        ("--laut", 'Die Option "--laut" gibt es nicht'),
        ("--version=2", 'Die Option "--version=2" gibt es nicht'),
        ("--stimme", "Nach --stimme fehlt ein Wert"),
        ("--breite --stimme aus", "Nach --breite fehlt ein Wert"),
        ("--stimme laut", 'kennt "laut" nicht, zur Wahl stehen auto, aus'),
        ("--braille=usb", 'kennt "usb" nicht'),
        ("--breite 0", "von 10 bis 160"),
        ("--breite ²", "von 10 bis 160"),
        ("--zufall x", "ganze Zahl"),
        ("--spieler A,B", "--spieler passt nicht"),
        ("--port 1", "--port passt nicht"),
        ("domino --weiter", "weder Spiel noch Spieler"),
        ("domino --stellung 44", "--stellung passt nicht"),
        ("domino --spieler Anna", "2 bis 4 Spieler, nicht 1"),
        ("vier-gewinnt --spieler A,B,C", "genau 2 Spieler, nicht 3"),
        ("domino --spieler Anna,anna", '"anna" kommt doppelt vor'),
        ("domino --spieler Anna,", "Ein Name ist leer"),
        (f"domino --spieler Anna,{'x' * 21}", "länger als 20 Zeichen"),
        ("domino --spieler Anna,B\x1b[2J", "nicht anzeigen"),
        ("domino --spieler Anna,B\udcff", "nicht anzeigen"),
        ("domino --spieler Anna,computer:meister", "zur Wahl stehen leicht, mittel, schwer"),
        ("domino --spieler Anna,Ben:schwer", "nur nach dem Wort computer"),
        ("domino --spieler Anna,gast", "nur mit dem Aufruf tisch"),
        ("vier-gewinnt --stellung 48", 'Zug 2 der Stellung ist "8"'),
        ("vier-gewinnt --stellung 4444444", "Spalte 4 ist voll"),
        ("vier-gewinnt --stellung 1212121", "Mit Zug 7 der Stellung ist die Partie schon zu Ende"),
        ("tisch", "fehlt das Spiel"),
        ("tisch domino --spieler A,B", "das Wort gast"),
        ("tisch domino --port 70000", "von 0 bis 65535"),
        ("beitreten rechner:tor", "keine Adresse"),
        ("beitreten 4 8 1 2 0", '"4 8 1 2 0" ist keine Tischnummer'),
        ("drei gewinnt", 'Das Spiel "drei gewinnt" gibt es nicht'),
        ("vier gewinnt schnell", '"schnell" ist zu viel'),
        ("heute skat", '"skat" ist zu viel'),
        ("heute --spieler A,B", "--spieler passt nicht"),
        ("aufgaben domino", '"domino" ist zu viel'),
        ("aufgaben --spieler A,B", "--spieler passt nicht"),
        ("--internet", "gehört zum Aufruf tisch"),
        ("domino --internet", "gehört zum Aufruf tisch"),
        ("tisch domino --internet=ja", "gibt es nicht"),
        ("tisch domino --zuschauen", "gehört zum Aufruf beitreten"),
        ("domino --vermittler a:1", "--vermittler passt nicht"),
        ("tisch domino --vermittler a:1,b:tor", 'Kommas dazwischen, nicht "a:1,b:tor"'),
        ("tisch domino --vermittler=", "--vermittler braucht 1 bis 8 Adressen"),
        ("domino --spieler Anna Lena, Ben", 'Bei "Anna Lena" fehlt ein Komma'),
        ("domino --spieler Anna;Ben", 'Bei "Anna;Ben" fehlt ein Komma'),
        ("domino --spieler Anna,computer stark", 'Die Stufe "stark" gibt es'),
        ("domino --spieler Anna computer stark", 'Die Stufe "stark" gibt es'),
        ("domino --spieler Anna,computer2", 'Die Stufe "2" gibt es'),
        ("domino --spieler Anna,schwerer\u00a0Computer", 'Die Stufe "schwerer" gibt es'),
        ("domino --spieler Anna,schwer", "nur nach dem Wort computer"),
        ("domino --spieler Anna,computer,schwer", "nur nach dem Wort computer"),
        ("domino --spieler Anna,Ben\u00a0schwer", "nur nach dem Wort computer"),
        ("domino --spieler Anna,An\u200dna", '"Anna" kommt doppelt vor'),
        ("domino --spieler Anna,\u200d", "Ein Name ist leer"),
        pytest.param(f"domino --spieler {names(600)}", "4 Spieler, nicht 600", id="600 names"),
        pytest.param(f"domino --spieler {names(15_000)}", "4000 Zeichen", id="15,000 names"),
        pytest.param("x " * 1999 + "xx", 'Das Spiel "x x x', id="at the limit"),
        pytest.param("x " * 1999 + "xxx", "höchstens 4000 Zeichen", id="past the limit"),
    ],
)
def test_a_wrong_argument_gets_one_german_sentence_and_status_2(capfd, argv, cause):
    assert main(argv.split(" ")) == 2
    out, err = capfd.readouterr()
    assert cause in err
    assert (out, err.count("\n")) == ("", 1)
    assert err[:-1].isprintable()


@pytest.mark.skipif(sys.platform == "win32", reason="there it opens the window")
@pytest.mark.parametrize("argv", ["--fenster", "domino -Fenster", "schach --fenster"])
def test_the_window_is_refused_where_there_is_no_windows(capfd, argv):
    assert main(argv.split()) == 2
    assert "--fenster gibt es nur unter Windows" in capfd.readouterr().err


def typed(line):
    return parse(shlex.split(line))


@pytest.mark.parametrize(
    ("line", "game"),
    [
        *(
            (line, "vier-gewinnt")
            for line in ("'Vier Gewinnt'", "Vier Gewinnt", "viergewinnt", "4gewinnt", "4 Gewinnt")
        ),
        *(
            (line, "skull")
            for line in ("'Skull & Roses'", "Skull und Roses", "skull-and-roses", "skull roses")
        ),
        ("„Skull '&' Roses“", "skull"),
        ("DOMINO", "domino"),
        ("Wackel-Turm", "wackelturm"),
    ],
)
def test_a_game_is_found_by_its_name_or_its_title(line, game):
    assert typed(line) == Arguments("game", game)
    assert typed(f"tisch {line} --port 1") == Arguments("tisch", game, port=1)


@pytest.mark.parametrize(
    ("line", "seats"),
    [
        ("domino --spieler Anna, Ben", ["Anna", "Ben"]),
        ("domino --spieler Anna , Ben ,Eva --zufall 1", ["Anna", "Ben", "Eva"]),
        ("domino --spieler=Anna, Ben und Eva", ["Anna", "Ben", "Eva"]),
        ("domino --spieler Anna Ben", ["Anna", "Ben"]),
        ("domino --spieler Anna computer Ben computer", ["Anna", ":mittel", "Ben", ":mittel"]),
        ("domino --spieler Anna gegen computer schwer", ["Anna", ":schwer"]),
        ("--spieler Anna, Ben domino", ["Anna", "Ben"]),
        ("--spieler Anna,Ben Vier Gewinnt", ["Anna", "Ben"]),
        ("tisch --spieler Anna,gast domino", ["Anna", Kind.GUEST]),
        ("tisch domino --spieler 'Anna, Gast 1, gast2'", ["Anna", Kind.GUEST, Kind.GUEST]),
        ("domino --spieler 'Anna Lena', 'Ben und Eva'", ["Anna Lena", "Ben und Eva"]),
        ('domino --spieler "\'Anna" Lena, "Ben\'"', ["Anna Lena", "Ben"]),
        ("domino \u2013spieler Anna,Ben", ["Anna", "Ben"]),
        ("domino -spieler Anna\u00a0Lena,\u2060Jo\u200d\u0308rg", ["Anna Lena", "Jörg"]),
        ("vier-gewinnt --spieler Computerfan,Meister", ["Computerfan", "Meister"]),
        ("domino --spieler Anna,Gast2", ["Anna", "Gast2"]),
        *(
            (f"domino --spieler Anna,{computer}", ["Anna", ":schwer"])
            for computer in (
                *("computer:schwer", "computer schwer", "'computer schwer'", "Computer: Schwer"),
                *("computer-schwer", "computer=schwer", "'Computer (schwer)'", "computerschwer"),
            )
        ),
    ],
)
def test_players_are_read_as_people_type_them(line, seats):
    def told(player):
        return player.name or (f":{player.level}" if player.level else player.kind)

    assert [told(player) for player in typed(line).players] == seats


@pytest.mark.parametrize(
    "moves", ["4453", "'4 4 5 3'", "4 4 5 3", "4,4,5,3", "4, 4, 5, 3", "44-53"]
)
def test_a_position_may_have_anything_between_its_moves(moves):
    assert typed(f"vier-gewinnt --stellung {moves} --zufall -1").options == {"position": "4453"}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("aufgaben --breite 20", Arguments("aufgaben", settings={"width": 20})),
        ("--fenster tisch domino", Arguments("tisch", "domino")),
        ("--stimme auto", Arguments(settings={"window_voice": "auto"})),
        ("tisch domino --internet", Arguments("tisch", "domino", internet=True)),
        ("--weiter --internet", Arguments(resume=True, internet=True)),
        ("--vermittler a:1, [::1]:2", Arguments(settings={"relays": "a:1,[::1]:2"})),
        ("beitreten --zuschauen a:1", Arguments("beitreten", address="a:1", watch=True)),
        ("beitreten --name Ben a:1", Arguments("beitreten", address="a:1", name="Ben")),
        ("beitreten a --name Anna Lena", Arguments("beitreten", address="a", name="Anna Lena")),
        *((line, Arguments("--help")) for line in ("-h", "--hilfe", "Hilfe", "/?", "domino -?")),
    ],
)
def test_commands_and_flags(line, expected):
    assert typed(line) == expected


@pytest.mark.parametrize(
    ("line", "table"),
    [
        *((line, "Tisch 481207") for line in ("481207", "4 8 1 2 0 7", "481-207", "481 - 207")),
        ("481207 123-456", "Tisch 481207, Code 123456"),
        *((line, "Tisch rechner:7000") for line in ("rechner 7000", "'rechner 7000'")),
        *(
            (f"{quote}{invitation}{quote}", invitation)
            for invitation in ["Tisch 481207, Code 471902, Vermittler a.example:1,b.example:2"]
            for quote in ("", "'")
        ),
    ],
)
def test_a_table_is_named_by_number_address_or_invitation(line, table):
    arguments = typed(f"beitreten {line} --name Ben --zuschauen")
    assert (str(parse_table(arguments.address)), arguments.name) == (table, "Ben")


def test_help_names_every_flag_and_version_the_version(capfd):
    assert main(["--help"]) == 0
    text = capfd.readouterr().out
    assert all(flag in text for flag in (*parser._KNOWN, *parser._COMMANDS))
    assert main(["--version"]) == 0
    assert capfd.readouterr().out == f"accessible-games {version('accessible-games')}\n"


@pytest.mark.slow
@pytest.mark.parametrize("enter", ["\n", "\r\n"])
def test_piped_keys_wait_for_the_computer_and_their_end_quits(tmp_path, enter):
    seats = ("vier-gewinnt", "--spieler", "Anna,computer:leicht", "--zufall", "1")
    result = piped(tmp_path, *seats, keys=f"\ufeff12{enter}\x1b[B{enter}")
    lines = result.stdout.split("\n")
    assert (result.returncode, result.stderr, lines[-2:]) == (0, "", ["Bis bald.", ""])
    assert [line[:12] for line in lines if line.startswith("Du:")] == [
        "Du: Spalte 1",
        "Du: Spalte 2",
        "Du: Spalte 1",
    ]
    assert sum(line.startswith("Ben: Spalte") for line in lines) == 3
    assert all(line.isprintable() for line in lines)
    assert not (tmp_path / "settings.toml").exists()


@pytest.mark.slow
def test_a_pipe_gets_utf8_whatever_the_locale(tmp_path):
    assert "Hauptmenü" in piped(tmp_path, PYTHONIOENCODING="ascii").stdout


@pytest.mark.slow
def test_a_reader_that_goes_away_ends_the_program_quietly(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(PROGRAM, env=environment(tmp_path), **pipes) as child:
        child.stdout.close()
        assert (child.wait(60), child.stderr.read()) == (0, b"")


@pytest.mark.slow
def test_a_bad_setting_is_named_and_play_goes_on(tmp_path):
    (tmp_path / "settings.toml").write_text("breite = 'breit'\n")
    result = piped(tmp_path)
    assert "breite" in result.stdout.partition("Hauptmenü")[0]
    assert result.returncode == 0


@pytest.mark.slow
def test_a_local_game_loads_nothing_heavy(tmp_path):
    command = (sys.executable, "-X", "importtime", *PROGRAM[1:])
    result = piped(tmp_path, "vier-gewinnt", "--spieler", "A,computer", keys="4", command=command)
    assert "connect_four" in result.stderr
    for heavy in ("wasmtime", "websockets", "cryptography", "pyttsx3", "miniaudio", "games.skull"):
        assert heavy not in result.stderr


def test_the_tasks_of_the_day_can_be_opened_under_a_name(tmp_path):
    assert parse(["heute", "--name", "Anna", "Lena"]) == Arguments("heute", name="Anna Lena")
    lines = piped(tmp_path, "heute", "--name", "Ben", keys="1").stdout.splitlines()
    assert lines[0] == "Heute für Ben" and "Die Aufgabe des Tages." in lines
