"""Domino positions written as text, and the words that a listener gets for them."""

from random import Random

from msgspec.structs import replace

from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.match import Match
from accessible_games.games.dominoes.rules import Dominoes, State
from accessible_games.games.dominoes.rules.options import Options
from accessible_games.games.dominoes.rules.scoring import Result
from accessible_games.games.dominoes.rules.tiles import full_set, sorted_hand, upright
from accessible_games.games.dominoes.words import DominoNarrator
from tests.games.coaching import played

NAMES = ("Anna", "Ben", "Eva", "Olaf")
LONG_NAMES = ("Maximiliane", "Maximilian", "Hans-Jürgen", "Jo")
TEXTS = Texts()

EVERY_TABLE = [
    (seats, {"drawing": drawing, "opening": opening, "highest": highest, "teams": teams})
    for seats, teams in [(2, False), (3, False), (4, False), (4, True)]
    for drawing in ("three", "none", "until")
    for opening in ("tile", "double")
    for highest in (6, 9)
]
"""Seats and options: each combination, the length of the match aside."""
SOME_TABLES = [
    (2, {}),
    (3, {}),
    (4, {}),
    (2, {"drawing": "until", "highest": 9, "opening": "double"}),
    (3, {"drawing": "none"}),
    (4, {"teams": True, "opening": "double"}),
]


def table_id(value):
    return "-".join(map(str, value.values())) if isinstance(value, dict) else None


def tiles(text):
    """ "63 22" is the tiles 6:3 and 2:2."""
    return tuple((int(pair[0]), int(pair[1])) for pair in text.split())


class _Arranged(Dominoes):
    def __init__(self, state):
        self.state = state

    def start(self, seats, options, chance):
        return self.state, []


def match_at(state):
    return Match(_Arranged(state), len(state.hands), {}, seed=1)


def position(chain, *hands, stock=None, scores=None, **options):
    """Seat 0 is to move. Unless given, the stock is every other tile, from 0:0 up."""
    held = tuple(sorted_hand(map(upright, tiles(hand))) for hand in hands)
    used = {upright(tile) for tile in tiles(" ".join([chain, *hands]))}
    rules = Options(**options)
    rest = tuple(tile for tile in full_set(rules.highest) if tile not in used)
    results = (Result(held, scores.index(max(scores)), scores),) if scores else ()
    return match_at(
        State(held, rest if stock is None else tiles(stock), tiles(chain), 0, rules, results)
    )


def after(match, *moves):
    for move in moves:
        match.play(move)
    return match


def narrator(you=0, names=NAMES, **settings):
    return DominoNarrator(Wording(TEXTS, Settings(**settings), names, you))


def shorts(lines):
    return [line.short for line in lines]


def announcements(match, seat=0, teller=None):
    teller = teller or narrator(seat)
    return [teller.tell(event, match.view(seat)) for event in match.events(seat)]


def news(match, seat=0, teller=None):
    return [line for told in announcements(match, seat, teller) for line in told.lines]


def random_play(seats, seed, rounds=2, **options):
    """The same match again at each of its positions, the last included."""
    match, random = Match(Dominoes(), seats, {"rounds": rounds, **options}, seed), Random(seed)
    yield match
    while match.to_move is not None:
        match.play(random.choice(match.legal_moves()))
        yield match


def one_round(seats, seed, planted=lambda view: None, **options):
    """Between players like `mittel`. Four play as partners, with all tiles dealt."""
    partners = {"teams": True, "opening": "double"} if seats == 4 else {}
    return played("domino", ["mittel"] * seats, seed, planted, rounds=1, **partners, **options)


def redealt(state, keep, random):
    """`state` with all tiles mixed anew that are in the stock or in a hand other than `keep`."""
    hidden = [tile for seat, hand in enumerate(state.hands) if seat != keep for tile in hand]
    hidden += state.stock
    random.shuffle(hidden)
    hands = tuple(
        hand if seat == keep else sorted_hand(hidden.pop() for _ in hand)
        for seat, hand in enumerate(state.hands)
    )
    return replace(state, hands=hands, stock=tuple(hidden))
