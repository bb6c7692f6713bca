from threading import Event

from accessible_games import new_match
from accessible_games.games.connect_four.review import review
from tests.support.connect_four import words

OPENING, REST = "244454552547775", "222313"


def findings(moves, position="", stop=None):
    match = new_match("vier-gewinnt", position=position)
    for move in moves:
        match.play(move)
    return review(words(you=0), match.view(0), stop or Event())


def shown(found):
    return [line.short for finding in found for line in finding.lines]


def test_it_names_the_moves_that_changed_the_result_and_the_better_ones():
    found = list(findings(OPENING + REST))
    assert [(f.done, f.total) for f in found] == [(done, 21) for done in range(1, 22)]
    assert shown(found) == [
        "Zug 1, du: Niederlage statt Sieg.",
        "Statt Spalte 2 besser 4.",
        "Zug 2, Ben: Remis statt Sieg.",
        "Statt Spalte 4 besser 3.",
        "Zug 5, du: Niederlage statt Remis.",
        "Statt Spalte 5 besser 4.",
        "Zug 16, Ben: Niederlage statt Sieg.",
        "Statt Spalte 2 besser 1, 4 oder 5.",
    ]


def test_preset_moves_are_skipped_but_counted():
    found = list(findings(REST, position=OPENING))
    assert [f.total for f in found] == [6] * 6
    assert shown(found)[0] == "Zug 16, Ben: Niederlage statt Sieg."
    assert list(findings("", position=OPENING)) == []


def test_a_slower_win_or_a_quicker_loss_is_no_mistake():
    assert [f.lines for f in findings("5", position="4433")] == [[]]
    assert [f.lines for f in findings("72", position="44335")] == [[], []]


def test_it_ends_once_it_is_told_to():
    stop = Event()
    found = findings(OPENING, stop=stop)
    assert next(found).done == 1
    stop.set()
    assert list(found) == []


def test_without_the_solver_it_says_what_it_cannot_judge(no_solver):
    assert shown(findings("3353", position="44")) == [
        "Die genaue Suche lädt hier nicht.",
        "Vor allem frühe Züge bleiben unklar.",
        "Zug 4, Ben: Das verliert.",
        "Statt Spalte 3 eher 2 oder 5.",
        "Unklar gebliebene Züge: 2 von 4.",
    ]


def test_without_the_solver_it_still_finds_a_win_thrown_away(no_solver):
    assert shown(findings("7", position="121212")) == [
        "Zug 7, du: Niederlage statt Sieg.",
        "Statt Spalte 7 besser 1.",
    ]
    assert "Zug 5, du: Sieg war erzwingbar." in shown(findings("7", position="4433"))
