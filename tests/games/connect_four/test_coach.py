import pytest

from accessible_games import new_match
from tests.games.coaching import moments, played, review_of, said


def game(moves, position=""):
    match = new_match("vier-gewinnt", position=position)
    for move in moves:
        match.play(move)
    return match


def told(moves, position, kind="mistake"):
    return [said(each) for each in moments(game(moves, position), len(position) % 2, kind)]


def test_a_threat_that_was_overlooked_is_named_though_the_game_was_lost_already():
    assert told("24", "141474") == [
        [
            "Besser Spalte 4 als Spalte 2.",
            "Ben drohte in Spalte 4, senkrecht.",
            "Du standest schon vorher auf Verlust.",
        ]
    ]


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("121212", "7", "Spalte 1 hätte sofort gewonnen."),
        ("4433", "7", "Spalte 5 hätte doppelt gedroht."),
        ("443", "7", "Anna konnte mit Spalte 5 doppelt drohen."),
    ],
)
def test_a_planted_blunder_has_its_reason(position, move, reason):
    ((_, why, *_),) = told(move, position)
    assert why == reason


def test_a_stone_that_the_rival_wins_on_is_named():
    ((_, why, *_),) = told("4", "22337171")
    assert why == "Auf deinem Stein konnte Ben gewinnen."


def test_a_result_that_only_the_solver_sees_is_told_as_such():
    assert told("2", "") == [
        [
            "Besser Spalte 4 als Spalte 2.",
            "Spalte 4 stärkt die Mitte.",
            "Mit Spalte 4 war der Sieg zu erzwingen.",
            "Danach konnte Ben den Sieg erzwingen.",
        ]
    ]


@pytest.mark.slow
def test_a_well_played_loss_has_no_mistake_and_something_done_well():
    match = played("vier-gewinnt", ["meister", "meister"], 1)
    assert match.losers == (1,)
    assert [moment.kind for moment in moments(match, 1)] == ["praise"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_of_a_beginner_s_many_mistakes_the_one_that_ended_the_game_is_among_the_three(seed):
    def careless(view):
        return view.moves[len(view.history) % 3 - 1] if len(view.moves) > 2 else None

    match = played("vier-gewinnt", ["leicht", "mittel"], seed, careless)
    found = moments(match, kind="mistake")
    assert match.losers == (0,) and len(found) <= 3
    assert any("Ben drohte" in x or "doppelt" in x or "Auf deinem" in x for x in said(found[-1]))


def test_the_same_oversight_twice_running_is_one_mistake_and_the_rival_s_is_luck():
    assert told("7767", "141474")[0][1:] == [
        "Ben drohte in Spalte 4, senkrecht.",
        "Du standest schon vorher auf Verlust.",
        "Du hattest aber Glück.",
        "Ben übersah den Sieg in Spalte 4.",
    ]
    assert len(told("7767", "141474")) == 1


def test_a_block_is_praised_and_a_slower_win_is_no_mistake():
    assert told("4", "141474", "praise") == [["Du hast die Drohung in Spalte 4 geblockt."]]
    assert told("4", "4433") == []


def test_it_ends_once_it_is_told_to():
    review = review_of(game("1212121"))
    review.stop.set()
    assert (review.moments(), review.done, review.total) == ([], 0, 4)


def test_without_the_solver_it_counts_what_it_cannot_judge_and_still_finds_a_threat(no_solver):
    review = review_of(game("14147424"))
    (mistake,) = (moment for moment in review.moments() if moment.kind == "mistake")
    assert said(mistake)[:2] == [
        "Besser Spalte 4 als Spalte 2.",
        "Ben drohte in Spalte 4, senkrecht.",
    ]
    assert review.unclear == 3
