from dataclasses import astuple

from msgspec.structs import replace

from accessible_games import new_match
from accessible_games.engine.rules import Outcome
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.sitting import Reach, Venue
from accessible_games.storage.statistics import Figures
from tests.storage.stored import (
    ANNA,
    BEN,
    FIRST_SEAT_WINS,
    SECOND_SEAT_WINS,
    computer,
    figures_of,
    four,
    played,
    sitting_of,
)


def test_streaks_follow_the_order_in_which_games_ended(start):
    archive, players = start(), (ANNA, computer())
    last = archive.new_journal()
    last.save_soon(four("1", players)).result()
    won, lost = four(FIRST_SEAT_WINS, players), four(SECOND_SEAT_WINS, players)
    archive.store(won, replace(won, undone=True, hinted=True), won, replace(lost, hinted=True))
    last.save_soon(won).result()
    archive.store(four("44", players))
    assert archive.statistics() == [
        Figures("Anna", "vier-gewinnt", "mittel", 5, 4, streak=1, best_streak=3, undone=1, hinted=2)
    ]


def test_rows_are_per_person_and_level_whatever_the_seat_or_the_letter_case():
    rows = figures_of(
        [
            four(FIRST_SEAT_WINS, (Player("JÖRG"), computer("schwer"))),
            four(FIRST_SEAT_WINS, (computer("schwer"), Player("jörg"))),
            four(FIRST_SEAT_WINS, (Player("jörg"), computer("leicht"))),
            four(FIRST_SEAT_WINS, (Player("Jörg"), Player("Ben", Kind.GUEST))),
        ]
    )
    assert [astuple(row)[:5] for row in rows] == [
        ("Ben", "vier-gewinnt", "", 1, 0),
        ("Jörg", "vier-gewinnt", "leicht", 1, 1),
        ("Jörg", "vier-gewinnt", "schwer", 2, 1),
        ("Jörg", "vier-gewinnt", "", 1, 1),
    ]


def test_partners_win_together_and_the_level_is_that_of_their_opponents():
    players = (ANNA, computer("leicht"), computer("schwer", "Tim"), BEN)
    sides = ((0, 2), (1, 3))
    sitting = sitting_of(played("domino", 1, seats=4), players)
    won, drawn = Outcome(*sides, "points", sides=sides), Outcome((), (), "points", sides=sides)
    rows = figures_of(replace(sitting, outcome=outcome) for outcome in (drawn, won))
    assert [astuple(row)[:6] for row in rows] == [
        ("Anna", "domino", "leicht", 2, 1, 1),
        ("Ben", "domino", "schwer", 2, 0, 1),
    ]


def test_a_draw_ends_a_streak():
    won = four(FIRST_SEAT_WINS)
    anna, _ = figures_of([won, replace(won, outcome=Outcome((), (), "full"))])
    assert (anna.played, anna.won, anna.drawn, anna.streak, anna.best_streak) == (2, 1, 1, 0, 1)


def test_a_seat_that_resigned_has_lost_even_if_its_computer_wins():
    match = new_match("domino", 4, seed=1)
    match.resign(0)
    players = (ANNA, BEN, computer("schwer"), computer("leicht", "Tim"))
    while match.to_move is not None:
        match.play(match.legal_moves()[0])
    shared = replace(match.outcome, winners=(0, 1), losers=(2, 3))
    sitting = replace(sitting_of(match, players), outcome=shared)
    assert [(row.name, row.level, row.played, row.won) for row in figures_of([sitting])] == [
        ("Anna", "schwer", 1, 0),
        ("Ben", "schwer", 1, 1),
    ]


def test_hosted_games_are_those_with_a_venue_that_count(start):
    archive, venue = start(), Venue("club", "2031-03-07", Reach())
    practice = new_match("vier-gewinnt", position="121212")
    practice.play("1")
    hosted = [four(moves, venue=venue) for moves in (FIRST_SEAT_WINS, SECOND_SEAT_WINS)]
    others = four(FIRST_SEAT_WINS), four("1", venue=venue), sitting_of(practice, venue=venue)
    archive.store(*hosted, *others)
    assert list(archive.hosted().values()) == hosted
