import subprocess
import sys
from importlib.metadata import version

import pytest

from accessible_games import arguments
from accessible_games.cli import main
from tests.support.terminal import PROGRAM, environment, piped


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
        ("domino --spieler Anna,B\x1b[2J", "nicht drucken"),
        ("domino --spieler Anna,B\udcff", "nicht drucken"),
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
    ],
)
def test_a_wrong_argument_gets_one_german_sentence_and_status_2(capfd, argv, cause):
    assert main(argv.split(" ")) == 2
    out, err = capfd.readouterr()
    assert cause in err
    assert (out, err.count("\n")) == ("", 1)
    assert err[:-1].isprintable()


def test_help_names_every_flag_and_version_the_version(capfd):
    assert main(["--help"]) == 0
    text = capfd.readouterr().out
    assert all(flag in text for flag in arguments._KNOWN)
    assert main(["--version"]) == 0
    assert capfd.readouterr().out == f"accessible-games {version('accessible-games')}\n"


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


def test_a_pipe_gets_utf8_whatever_the_locale(tmp_path):
    assert "Hauptmenü" in piped(tmp_path, PYTHONIOENCODING="ascii").stdout


def test_a_reader_that_goes_away_ends_the_program_quietly(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(PROGRAM, env=environment(tmp_path), **pipes) as child:
        child.stdout.close()
        assert (child.wait(60), child.stderr.read()) == (0, b"")


def test_a_bad_setting_is_named_and_play_goes_on(tmp_path):
    (tmp_path / "settings.toml").write_text("breite = 'breit'\n")
    result = piped(tmp_path)
    assert "breite" in result.stdout.partition("Hauptmenü")[0]
    assert result.returncode == 0


def test_a_local_game_loads_nothing_heavy(tmp_path):
    command = (sys.executable, "-X", "importtime", *PROGRAM[1:])
    result = piped(tmp_path, "vier-gewinnt", "--spieler", "A,computer", keys="4", command=command)
    assert "connect_four" in result.stderr
    for heavy in ("wasmtime", "websockets", "cryptography", "pyttsx3", "miniaudio", "games.skull"):
        assert heavy not in result.stderr
