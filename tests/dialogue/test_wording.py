import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accessible_games.dialogue.diagram import Diagram, Mark, Row, lay_out
from accessible_games.dialogue.lines import Line, Route, cells, joined
from accessible_games.dialogue.names import name_problem, shortened, tidy_name
from accessible_games.dialogue.ports import Fault
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import BrokenText, Texts
from accessible_games.dialogue.wording import Person, Wording
from tests.support.desk import german


def words(*names, you=None, **settings):
    return Wording(german(), Settings(**settings), names, you)


@pytest.mark.parametrize(
    ("text", "count"),
    [("Ben: 6:3, 12.", 16), ("Tom 5?", 8), ("Nr 4: du", 10), ("a & 5a", 9), ("Eva -33", 9)],
)
def test_numbers_take_extra_cells_as_in_liblouis(text, count):
    assert cells(text) == count


def test_only_a_display_under_twenty_cells_gets_the_tiny_wording(tmp_path):
    (tmp_path / "x.ftl").write_text(
        "x-card = Du ziehst eine Karte.\n  .terse = Karte gezogen.\n  .tiny = Karte.\n"
        "x-last = Dann: { $what }\n"
    )
    settings = Settings(width=20, terse=True)
    wording = Wording(Texts(tmp_path), settings)
    assert wording.fitted(wording.line("x-card")) == "Karte gezogen."
    settings.width = 14
    assert wording.fitted(wording.line("x-last", what=wording.line("x-card"))) == "Dann: Karte."


def test_a_faults_terse_wording_stands_for_its_last_line():
    fault, narrow = Fault("storage-off", {"cause": "full", "folder": "spiele"}), words(width=20)
    *causes, last = narrow.fault(fault)
    assert causes[0].full == "Der Datenträger ist voll."
    assert narrow.fitted(last) == "Speichern ist aus."
    assert last.full == words().fitted(last) == "Speichern ist aus. Spielen geht weiter."


def test_the_listener_is_du_and_others_have_names():
    say = words("Anna", "Ben", you=0).line
    own = say("common-turn", who=Person(0))
    assert (own.wordings, own.full) == (("Dein Zug.", "Du"), "Du bist dran.")
    assert say("common-turn", who=Person(1)).wordings == ("Ben ist dran.", "Ben dran.", "Ben")


def test_long_names_are_shortened_for_the_display_but_not_for_speech():
    line = words("Maximiliane", "Ben").line("play-resigned", who=Person(0))
    assert (line.wordings[-1], line.full) == ("Maxi gibt auf.", "Maximiliane gibt auf.")


@pytest.mark.parametrize("name", ["{ $who }", '{"', "%s {0}", "<speak>", "[[a]]"])
def test_a_name_stays_text(name):
    assert words(name).line("play-resigned", who=Person(0)).full == f"{name} gibt auf."


@settings(derandomize=True, max_examples=300, database=None, deadline=None)
@given(
    st.lists(st.text("aB12", min_size=1, max_size=6), max_size=6, unique_by=str.casefold),
    st.integers(3, 6),
)
def test_shortened_names_stay_distinct(names, length):
    assert len({name.casefold() for name in shortened(names, length)}) == len(names)


def test_similar_names_are_still_shortened():
    assert shortened(["Daniela", "Daniel", "Dani"], 4) == ("D3", "D2", "Dani")
    assert [line.short for line in words("Christina", "Christian").numbered_names()] == [
        "C2 ist kurz für Christina.",
        "C1 ist kurz für Christian.",
    ]


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("Jo\u0308rg", "taken"),
        ("Jö\u200drg\u00a0", "taken"),
        ("A\u00a0B", None),
        ("A\x1bB", "unprintable"),
        ("\u200b", "empty"),
        ("Ö", None),
    ],
)
def test_names(name, problem):
    assert name_problem(tidy_name(name), ["jörg"]) == problem


def test_a_missing_message_or_value_is_an_error():
    for key in ("common-nothing", "play-resigned"):
        with pytest.raises(BrokenText):
            words().line(key)


def test_a_long_series_is_packed_into_routine_lines():
    items = [Line(f"{n}:{n}", f"{n} und {n}") for n in range(7)]
    lines = words().packed("play-tally", items)
    assert [line.short for line in lines] == ["Siege: 0:0, 1:1, 2:2, 3:3.", "Und 4:4, 5:5, 6:6."]


@pytest.mark.parametrize("width", [14, 20, 40, 80])
def test_speech_hears_a_packed_series_as_one_sentence(width):
    items = [Line(f"{n}:{n}", f"{n} und {n}") for n in range(4)]
    lines = words(width=width).packed("play-tally", items * 2)
    assert " ".join(line.full for line in lines) == (
        "Siege: 0 und 0, 1 und 1, 2 und 2, 3 und 3, 0 und 0, 1 und 1, 2 und 2, 3 und 3."
    )


@pytest.mark.parametrize(("width", "shown"), [(40, "Spalte 1: du."), (16, "S1: du.")])
def test_a_list_takes_the_wording_that_its_longest_line_needs(width, shown):
    wording = words(width=width)
    lines = [Line(f"Spalte 1: {x}.", "", (f"S1: {x}.",), terse=1) for x in ("du", "du, Ben")]
    assert wording.fitted(wording.alike(lines)[0]) == shown


def test_routes_follow_their_words_into_any_wording_of_a_line_that_holds_them():
    tile = Line("6:3", "sechs drei").routed("63")
    line = joined(Line("16:3.", "Neu."), words().line("domino-own-rest", items=tile))
    assert line.routes == (Route(13, 16, "63"),)
    for text, word in ((line.wordings[-1], "6:3"), (line.full, "sechs drei")):
        assert [text[route.start : route.end] for route in line.routes_in(text)] == [word]


@pytest.mark.parametrize(("width", "count"), [(14, 6), (40, 6), (80, 2)])
def test_a_wide_display_gets_several_rows_on_a_line(width, count):
    rows = [Row(str(n), [Mark.EMPTY] * 7, f"Reihe {n}", "1234567") for n in range(6)]
    lines, start = lay_out(Diagram(rows, [], start=5), "%c.", width)
    assert (len(lines), start) == (count, count - 1)
    assert all(cells(line.short) < width for line in lines)
    assert [route.keys for line in lines for route in line.routes] == list("1234567" * 6)
