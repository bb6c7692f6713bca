"""Positions of Skull & Roses, written as the moves that lead to them."""

from functools import partial
from random import Random

from accessible_games import new_match
from accessible_games.dialogue.narrator import ViewedEvent
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import LISTENER
from accessible_games.games.skull.words import SkullNarrator

NAMES = ("Anna", "Ben", "Eva", "Tom", "Ida", "Max")
TEXTS = Texts()

ROSES = "rose, rose, rose"
ANNA_WINS = f"{ROSES}, bid 1, pass, pass"
"""A whole round of three, after which Anna has a win and starts again."""
ANNA_HITS_BEN = "rose, skull, rose, bid 3, flip 1"
"""Anna has turned Ben's skull, and he is to draw."""
ANNA_HITS_OWN = "skull, rose, rose, bid 3"


def played(moves="", seats=3, seed=0, **options):
    match = new_match("skull", seats, seed, **options)
    for move in filter(None, moves.split(", ")):
        match.play(move)
    return match


def anna_with_one_card(card):
    """Three rounds in which she turns her own skull, or Ben's, and keeps only `card`."""
    if card == "skull":
        return played(", ".join([f"{ANNA_HITS_OWN}, discard rose"] * 3), choose_loss=True)
    rounds = [f"{ANNA_HITS_OWN}, discard skull", *[f"{ANNA_HITS_BEN}, take 1"] * 2]
    return played(", ".join(rounds), choose_loss=True)


def go_on(match, moves):
    for move in moves.split(", "):
        match.play(move)
    return match


def random_game(seed, seats, **options):
    """Yields the match after each move. Low bids and roses are favoured, for longer rounds."""
    match, random = played(seats=seats, seed=seed, **options), Random(seed)
    while moves := match.legal_moves():
        match.play(random.choice([moves[0], random.choice(moves[:3]), random.choice(moves)]))
        yield match


def narrator(seats=3, you=0, names=NAMES, **settings):
    return SkullNarrator(Wording(TEXTS, Settings(**settings), names[:seats], you))


def viewed_events(match, seat=0, moves=1):
    """Of the last moves."""
    view = match.public_view if seat == LISTENER else partial(match.view, seat)
    return [
        ViewedEvent(event, view(number - 1) if number else None, view(number))
        for number in range(match.number + 1 - moves, match.number + 1)
        for event in match.events(seat, number)
    ]


def merged(voice, run):
    announcements = []
    while run:
        announcement, count = voice.merge(run)
        announcements.append(announcement)
        run = run[count:]
    return announcements


def shorts(lines):
    return [line.short for line in lines]
