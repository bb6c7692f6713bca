"""Whole games through the real review."""

from accessible_games import make_bot, new_match
from accessible_games.games.registry import load_game
from accessible_games.games.review import Review
from accessible_games.table.table import log_of
from tests.games.answers import narrator_for


def played(name, levels, seed, planted=lambda view: None, **options):
    """A game between computers. `planted` may answer a view of seat 0 with a move of its own."""
    match = new_match(name, len(levels), seed, **options)
    bots = [make_bot(name, level, seed * 10 + seat) for seat, level in enumerate(levels)]
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        match.play((seat == 0 and planted(view)) or bots[seat].choose(view))
    return match


def review_of(match, seat=0, **settings):
    words = narrator_for(match.rules.name, match.seats, seat, **settings).words
    return Review(load_game(match.rules.name).coach, words, log_of(match, seat))


def moments(match, seat=0, kind=None):
    """The match need not be over."""
    return [each for each in review_of(match, seat).moments() if kind in (None, each.kind)]


def said(moment):
    return [line.short for line in moment.lines]
