from hypothesis import given, settings
from hypothesis import strategies as st

from accessible_games.devices.braille.window import BrailleWindow


def walk(window):
    """Every window from this one to the end of the line."""
    while window:
        yield window
        window = window.panned(1)


def texts(line, cells):
    return [window.text for window in walk(BrailleWindow(line, cells))]


def test_a_line_as_wide_as_the_display_needs_no_panning():
    assert texts("Du legst 6:3.", 13) == ["Du legst 6:3."]


def test_a_tile_is_never_cut_in_two():
    assert texts("Passend: 6:3, 12:10.", 16) == ["Passend: 6:3,", "12:10."]


def test_a_word_longer_than_the_display_is_cut():
    assert texts("Spielstandanzeige", 14) == ["Spielstandanze", "ige"]


def test_the_cursor_chooses_the_window_and_is_gone_after_panning():
    window = BrailleWindow("", 16).showing("Passend: 6:3, 12:10.", 15)
    assert (window.text, window.cursor_cell) == ("12:10.", 1)
    assert window.panned(-1).cursor_cell is None
    assert window.showing("Name: Jo", 8).cursor_cell == 8
    assert window.showing("Name: Jo").cursor_cell is None


def test_an_empty_line_has_one_window():
    assert texts("", 14) == [""]


def test_panning_back_stops_at_the_start():
    window = BrailleWindow("eins zwei drei", 5)
    assert window.at_end().panned(-1).text == "zwei"
    assert window.at_end().at_start().panned(-1) is None


def test_an_empty_cell_does_not_stand_for_the_next_window():
    assert BrailleWindow("eins zwei", 7).position(5) == len("eins zwei")


def test_a_new_line_and_a_repeated_one_are_read_from_the_start():
    window = BrailleWindow("eins zwei drei", 5).at_end()
    assert window.showing("vier sechs").text == "vier"
    assert window.showing("eins zwei drei").text == "eins"


def test_the_window_follows_typing_and_correcting():
    window = BrailleWindow("Name: Annemari", 14).showing("Name: Annemarie")
    assert window.text == "Annemarie"
    assert window.showing("Name: Annemari").text == "Name: Annemari"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("ab 6:ä", max_size=120), st.integers(1, 80))
def test_panning_passes_every_character_once_and_routing_finds_it(line, cells):
    found = []
    for window in walk(BrailleWindow(line, cells)):
        assert len(window.text) <= cells
        for cell, character in enumerate(window.text):
            assert line[window.position(cell)] == character
            if character != " ":
                found.append(window.position(cell))
    assert found == [at for at, character in enumerate(line) if character != " "]
