import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accessible_games.dialogue.diagram import Diagram, Mark, Row, lay_out
from accessible_games.dialogue.lines import Line, Route, cells, joined
from accessible_games.dialogue.names import name_problem, shortened, tidy_name
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import BrokenText
from accessible_games.dialogue.wording import Person, Wording
from tests.support.desk import german


def words(*names, you=None):
    return Wording(german(), Settings(), names, you)


@pytest.mark.parametrize(
    ("text", "count"), [("Ben: 6:3, 12.", 16), ("Tom 5?", 8), ("Nr 4: du", 10), ("a & 5a", 9)]
)
def test_numbers_take_extra_cells_as_in_liblouis(text, count):
    assert cells(text) == count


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


def test_routes_follow_their_words_into_a_joined_line():
    tiles = Line("16:3, 6:3.", "").routed({"6:3": "63"})
    assert joined(Line("Neu.", ""), tiles).routes == (Route(11, 14, "63"),)


@pytest.mark.parametrize(("width", "count"), [(14, 6), (40, 6), (80, 2)])
def test_a_wide_display_gets_several_rows_on_a_line(width, count):
    rows = [Row(str(n), [Mark.EMPTY] * 7, f"Reihe {n}", "1234567") for n in range(6)]
    lines, start = lay_out(Diagram(rows, [], start=5), "%c.", width)
    assert (len(lines), start) == (count, count - 1)
    assert all(cells(line.short) < width for line in lines)
    assert [route.keys for line in lines for route in line.routes] == list("1234567" * 6)
