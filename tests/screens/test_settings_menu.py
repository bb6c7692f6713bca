import pytest

from accessible_games.dialogue.keys import ENTER
from accessible_games.screens.menus.settings import settings_menu


def test_every_entry_has_a_digit(sit):
    assert sit(settings_menu, name="Anna").screen.printed[-9:] == [
        "1: Name: Anna",
        "2: Sprachausgabe",
        "3: Braillezeile",
        "4: Ansagen: normal",
        "5: Schritt für Schritt: aus",
        "6: Töne",
        "7: Spielhilfen",
        "8: Gemeinsam spielen",
        "9: Zurück",
    ]


@pytest.mark.parametrize(
    ("pressed", "field", "value"),
    [
        (["1", *"Ute", ENTER], "name", "Ute"),
        ("214", "voice", "pyttsx3"),
        ("228", "rate", 8),
        ("232", "volume", 2),
        ("243", "speaker", "de+m1"),
        ("314", "braille", "brlapi"),
        (["3", "2", *"20", ENTER], "width", 20),
        (["3", "3", "5", *"aab", ENTER, *"#o-", ENTER], "symbols", "#o-"),
        ("25", "quiet_unfocused", True),
        ("43", "verbose", True),
        ("4341", "terse", True),
        ("4341", "verbose", False),
        ("5", "step_by_step", True),
        ("61", "sounds", False),
        ("623", "sound_volume", 3),
        ("712", "aids", {"warnung", "ausgleich"}),
        ("81", "chat_muted", True),
        ([*"82", *"a:b:c", ENTER, *"verein.example:4001", ENTER], "relays", "verein.example:4001"),
    ],
)
def test_each_setting_takes_effect_at_once_and_is_saved(sit, pressed, field, value):
    desk = sit(settings_menu)
    desk.press(*pressed)
    assert getattr(desk.outputs.applied[-1], field) == value
    saved = desk.context.settings_file.load()
    assert getattr(saved, field) == value
    assert saved.voice == ("pyttsx3" if field == "voice" else "auto"), "a flag was saved"


def test_a_rate_is_previewed_as_it_is_chosen(sit):
    desk = sit(settings_menu)
    desk.press(*"22")
    desk.outputs.spoken.clear()
    desk.press("8")
    assert desk.outputs.spoken[0].startswith("8 von 9. So klingt es jetzt.")


@pytest.mark.parametrize(("answer", "kept"), [("1", True), ("2", False)])
def test_an_unreadable_file_is_replaced_only_when_the_player_says_so(sit, tmp_path, answer, kept):
    file = tmp_path / "settings.toml"
    file.write_bytes(damaged := bytes(range(256)))
    desk = sit(settings_menu)
    desk.press("5")
    assert desk.focus == "Einstellungsdatei unlesbar. Ersetzen?"
    desk.press(answer)
    assert (file.read_bytes() == damaged) == kept


def test_the_sounds_volume_is_heard_as_it_is_chosen(sit):
    desk = sit(settings_menu)
    desk.press(*"6235")
    assert len(desk.outputs.sounds) == 2
    desk.press("q")
    assert desk.focus == "Geändert. Lautstärke der Töne: 5"


def test_the_window_has_its_own_voice_and_no_braille_channel(sit):
    desk = sit(settings_menu, voice="pyttsx3")
    desk.outputs.in_window = True
    assert desk.press("3")[1] == "1: Breite: 40 Zellen"
    assert desk.press("q", "2")[-6] == "1: Stimme: automatisch"
