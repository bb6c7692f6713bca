import codecs
import os
import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accessible_games.dialogue.settings import CHOICES, SYMBOL_SETS, Settings, valid_symbols
from accessible_games.games.registry import AIDS
from accessible_games.storage.settings_file import SettingsFile
from accessible_games.storage.settings_keys import KEYS
from accessible_games.storage.settings_text import SettingsText
from tests.storage.obstacles import contents, full_disk, read_only
from tests.storage.stored import Reports
from tests.support.desk import german

PLAIN = '# Für Jörg\nname = "Jörg Weiß"\nstimme = "aus"\nlautstaerke = 3\ntoene = false\n'
JOERG = Settings(name="Jörg Weiß", voice="aus", volume=3, sounds=False)
CHANGED = Settings(
    name="Zoë",
    speaker="de+f1",
    symbols='"#\\',
    relays="verein.example:4001",
    last_table="481207",
    aids=frozenset(AIDS),
    **{name: not value for name, value in vars(Settings()).items() if isinstance(value, bool)},
    **{name: values[2] for name, values in CHOICES.items()}
    | {"voice": "speechd", "rate": 2, "volume": 3, "braille": "brlapi", "width": 80},
)
VALUES = {key.field: CHANGED.value(key.field) for key in KEYS.values()}


def opened(folder, content=None):
    if content is not None:
        content = content.encode() if isinstance(content, str) else content
        (folder / "settings.toml").write_bytes(content)
    reports = Reports()
    return SettingsFile(folder, reports), reports


def test_no_file_means_defaults_and_stays_so(tmp_path):
    file, reports = opened(tmp_path / "new")
    assert (file.load(), reports) == (Settings(first_questions=True), [])
    assert list(tmp_path.iterdir()) == []


def test_the_first_questions_stay_open_in_a_newcomers_file_until_they_are_answered(tmp_path):
    file, _ = opened(tmp_path)
    file.save_soon(file.load(), "voice").result()
    assert opened(tmp_path)[0].load().first_questions
    file.save_soon(Settings(), "first_questions").result()
    assert not opened(tmp_path)[0].load().first_questions


def test_every_field_is_written_as_toml_and_read_again(tmp_path):
    file, reports = opened(tmp_path / "new")
    assert all(getattr(CHANGED, field.name) != field.default for field in fields(Settings))
    assert file.save_soon(CHANGED, *VALUES).result()
    assert (file.load(), reports) == (CHANGED, [])
    written = tomllib.loads(file.path.read_text(encoding="utf-8"))
    assert {KEYS[key].field: value for key, value in written.items()} == VALUES


SPELLINGS = {
    "bom": codecs.BOM_UTF8 + PLAIN.encode(),
    "crlf": PLAIN.replace("\n", "\r\n"),
    "cr": PLAIN.replace("\n", "\r"),
    "cp1252": PLAIN.encode("cp1252"),
    "utf-16": PLAIN.encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
    "utf-32": PLAIN.encode("utf-32"),
    "a remark about the encoding": "# coding: cp1252\n" + PLAIN,
    "decomposed": PLAIN.replace("ö", "o\u0308").replace("toene", "to\u0308ne"),
    "case": PLAIN.replace("stimme", "Stimme").replace("aus", "AUS").replace("false", "False"),
    "spaces": PLAIN.replace(" = ", "\t=\xa0 ").replace("\n", " \n\n  ").replace("aus", " aus "),
    "umlauts": PLAIN.replace("lautstaerke", "Lautstärke").replace("toene", "TÖNE"),
    "no quotes": PLAIN.replace('"', ""),
    "one quote": PLAIN.replace('"\n', "\n"),
    "single quotes": PLAIN.replace('"', "'"),
    "typographic": PLAIN.replace(' "', " \u201e").replace('"', "\u201c"),
    "all quoted": PLAIN.replace("3", '"3"').replace("toene = false", '"toene" = "false"'),
    "nein": PLAIN.replace("false", "Nein"),
    "colons": PLAIN.replace(" =", ":"),
    "section and comments": "[einstellungen]\n" + PLAIN.replace("\n", ' # so "gut"\n'),
    "escape": PLAIN.replace("ß", "\\u00df"),
    "no last newline": PLAIN.rstrip(),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spellings_read_the_same_before_and_after_a_save(tmp_path, spelling):
    file, reports = opened(tmp_path, SPELLINGS[spelling])
    assert file.load() == JOERG
    assert file.save_soon(
        Settings(name="Łucja", volume=7, width=20), "name", "volume", "width"
    ).result()
    assert file.load() == Settings(name="Łucja", voice="aus", volume=7, width=20, sounds=False)
    assert not reports


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (
            "stimme = laut",
            ['"laut" geht nicht für stimme', "auto, aus, screenreader", "jetzt auto"],
        ),
        ("Breite = 400", ['"400" geht nicht für breite', "von 10 bis 160", "jetzt 40."]),
        ("breite = " + "9" * 5000, ["von 10 bis 160"]),
        ("tempo = 2,5", ["für tempo", "von 1 bis 9"]),
        ("tempo =", ["für tempo"]),
        ("toene = manchmal", ["für toene", "ja und nein", "jetzt ja."]),
        ('symbole = "xx."', ["für symbole", "drei verschiedene", SYMBOL_SETS[0]]),
        ('name = "Maximiliane von Hohenzollern"', ["für name", "bis zu 20"]),
        ('sprecher = "a\\u001b[2J"', ['"a[2J" geht nicht für sprecher']),
        ("knapp = kurz", ["für knapp", "ja und nein", "jetzt nein."]),
        ("Still im Hintergrund = 2", ["für still_im_hintergrund", "ja und nein"]),
        ("Öffentlicher Vermittler = egal", ["für oeffentlicher_vermittler", "jetzt nein."]),
        ("vermittler = a.example:99999", ["für vermittler", "verein.example:4001", "kein eigener"]),
        ("vermittler = https://a.example/", ["für vermittler", "bis zu 8 Adressen"]),
        ("vermittler = a.example,,b.example", ["für vermittler"]),
        ('letzter_tisch = "48\\u001b12"', ["für letzter_tisch", "Nummer oder die Adresse"]),
        ("letzter_tisch = " + "4" * 401, ["bis zu 400"]),
        ("stime = aus", ['"stime" gibt es nicht', "name, stimme, tempo"]),
        ("stimme aus", ["nicht die Form"]),
    ],
    ids=range(19),
)
def test_a_bad_line_is_named_and_kept_and_the_rest_counts(tmp_path, line, told):
    content = f"warnung = ja\n{line}\n"
    file, reports = opened(tmp_path, content)
    assert file.load() == Settings(aids={"warnung"})
    for words in ("settings.toml", "Zeile 2", *told):
        assert words in reports.text
    assert file.save_soon(Settings(verbose=True), "verbose").result()
    assert file.path.read_text("utf-8") == content + "ausfuehrlich = true\n"


@pytest.mark.parametrize(
    ("written", "relays"),
    [
        ('"a.example:1, b.example:2"', "a.example:1,b.example:2"),
        ('"a.example:1", "b.example:2"', "a.example:1,b.example:2"),
        ('["a.example:1", "b.example:2",]  # Verein', "a.example:1,b.example:2"),
        ("[a.example:1; b.example 2]", "a.example:1,b.example:2"),
        ("a.example", "a.example:4001"),
        ("[::1]:7, [::2]", "[::1]:7,[::2]:4001"),
        ("['[::1]:7']", "[::1]:7"),
        ("[]", ""),
        ("", ""),
    ],
)
def test_relays_are_a_list_however_it_is_written(tmp_path, written, relays):
    file, reports = opened(tmp_path, f"Vermittler = {written}\n")
    assert (file.load().relays, reports) == (relays, [])


def test_of_a_repeated_key_the_last_counts_and_a_save_changes_all(tmp_path):
    file, reports = opened(tmp_path, "tempo = 1\nTempo = 2\n")
    assert file.load().rate == 2
    assert "Es gilt Zeile 2." in reports.text
    file.save_soon(Settings(rate=8), "rate").result()
    assert file.path.read_text() == "tempo = 8\nTempo = 8\n"


def test_a_save_changes_one_value_of_the_file_as_it_is_now(tmp_path):
    file, _ = opened(tmp_path, "tempo = 1\n")
    loaded = file.load()
    edited = "# Größer!\r\n  Breite=  32   # Zeile im Büro\r\nfarbe = rot\r\n"
    file.path.write_bytes(edited.encode("cp1252"))
    loaded.width, loaded.voice = 80, "aus"
    assert file.save_soon(loaded, "width").result()
    assert contents(tmp_path) == {"settings.toml": edited.replace("32", "80").encode()}


def test_copies_that_save_at_once_lose_nothing(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        assert all(
            pool.map(lambda field: opened(tmp_path)[0].save_soon(CHANGED, field).result(), VALUES)
        )
    assert opened(tmp_path)[0].load() == CHANGED


@pytest.mark.parametrize(
    "content",
    [
        b"PK\3\4\0\0\x81\x8d",
        b"\0" * 64,
        b"Liebe Oma,\nwie geht es dir?\n",
        PLAIN.encode("utf-16-le"),
    ],
    ids=range(4),
)
def test_what_is_no_settings_is_left_alone_until_replaced(tmp_path, content):
    file, reports = opened(tmp_path, content)
    assert file.load() == Settings()
    assert not file.save_soon(CHANGED, "rate").result()
    assert file.unreadable
    assert "Erwartet wird Text in UTF-8" in reports.text
    assert contents(tmp_path) == {"settings.toml": content}
    assert file.replace(CHANGED)
    assert file.load() == Settings(rate=CHANGED.rate)
    assert reports == ["storage-settings-unreadable", "storage-settings-aside"]
    assert (tmp_path / "settings-defekt.toml").read_bytes() == content


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("name=Ömer\n".encode("cp1252"), Settings(name="Ömer")),
        ("Töne=aus\nname=Ä".encode(), Settings(name="Ä", sounds=False)),
        ("name=Ä".encode(), Settings(name="Ä")),
        ("Töne=aus\nname=Ü€".encode(), Settings(name="Ü€", sounds=False)),
        ('tempo = 5\nname = "aŠa"\n'.encode(), Settings(name="aŠa")),
        (b"", Settings()),
    ],
)
def test_a_very_short_file_is_read(tmp_path, content, expected):
    file, reports = opened(tmp_path, content)
    assert (file.load(), reports) == (expected, [])


def test_a_line_as_long_as_the_limit_is_read(tmp_path):
    file, reports = opened(tmp_path, "name=Anna" + " " * (100_000 - 13) + "Lena")
    assert (file.load().name, reports) == ("Anna Lena", [])


def test_a_file_past_the_limit_is_refused_with_the_limit(tmp_path):
    file, reports = opened(tmp_path, content := b"tempo=1".ljust(100_001))
    assert file.load() == Settings()
    assert "größer als die erlaubten 100 Kilobyte" in reports.text
    assert not file.save_soon(CHANGED, "rate").result()
    assert contents(tmp_path) == {"settings.toml": content}


def test_a_full_disk_leaves_the_file_whole_and_a_later_save_catches_up(tmp_path):
    file, reports = opened(tmp_path, "tempo = 1\n")
    with full_disk(room=4):
        assert not file.save_soon(CHANGED, "rate").result()
        assert not file.save_soon(CHANGED, "width").result()
    assert (reports, file.unreadable) == (["storage-settings-unsaved"], False)
    assert contents(tmp_path) == {"settings.toml": b"tempo = 1\n"}
    assert file.save_soon(CHANGED, "volume").result()
    assert file.load() == Settings(rate=2, width=80, volume=3)


def test_each_outage_is_told_and_the_end_catches_up(tmp_path):
    file, reports = opened(tmp_path)
    for field in ("rate", "width"):
        assert file.save_soon(CHANGED, "volume").result()
        with full_disk():
            assert not file.save_soon(CHANGED, field).result()
    file.close()
    assert reports == ["storage-settings-unsaved"] * 2
    assert file.load() == Settings(rate=2, width=80, volume=3)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "name", ["Jörg", "Zoë", "Öz", "Åsa", "René", "Weiß", "Łucja", "Иван", "李明"]
)
def test_a_name_survives_an_editor_and_the_next_save_is_utf_8(tmp_path, encoding, name):
    file, reports = opened(tmp_path)
    file.save_soon(Settings(name=name), "name").result()
    text = file.path.read_text(encoding="utf-8")
    file.path.write_bytes(edited := text.encode(encoding, errors="replace"))
    assert file.load().name == name.encode(encoding, errors="replace").decode(encoding)
    file.save_soon(Settings(rate=3), "rate").result()
    assert file.path.read_bytes().decode() == edited.decode(encoding) + "tempo = 3\n"
    assert not reports


def test_a_read_only_folder_is_read(public):
    file, reports = opened(public, PLAIN)
    file.save_soon(JOERG, "name").result()
    with read_only(public):
        assert file.load() == JOERG
        assert not file.save_soon(CHANGED, "rate").result()
    assert "schreibgeschützt" in reports.text


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_link_stays_a_link(tmp_path):
    target = tmp_path / "mine.toml"
    target.write_text("tempo = 1\n")
    (tmp_path / "settings.toml").symlink_to(target)
    opened(tmp_path)[0].save_soon(CHANGED, "rate").result()
    assert target.read_text() == "tempo = 2\n"


@pytest.mark.slow
@settings(derandomize=True, deadline=None, database=None)
@given(
    st.text().map(str.strip) | st.text("\"'\\#=;x", min_size=3, max_size=3).filter(valid_symbols)
)
def test_any_text_is_written_as_toml_and_read_again(value):
    text = SettingsText(german().format("storage-settings-preface") + "\nsprecher = alt # Notiz")
    text.set("sprecher", value)
    assert tomllib.loads(text.encode().decode()) == {"sprecher": value}
    assert [entry.value for entry in SettingsText.decode(text.encode()).entries()] == [value]
