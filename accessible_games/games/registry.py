"""The list of games. Each is imported when it is first needed."""

from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from accessible_games.engine.match import Match, checked_seed
from accessible_games.engine.rules import Bot
from accessible_games.games.ladder import ADAPTIVE, START, Ladder

if TYPE_CHECKING:
    from accessible_games.games.game import Game

LEVELS = ("leicht", "mittel", "schwer", "meister")
"""Those of a fixed strength. A game has the first few."""


class Listing(NamedTuple):
    """What the program knows of a game without importing it."""

    folder: str
    key: str = ""
    """A letter that takes it in the menus. Without one it takes the next digit."""
    aids: tuple[str, ...] = ()
    """Its switches in the settings, off by default, each worded by `settings-switch-<aid>`."""
    ladder: Ladder = Ladder({"leicht": 0, "mittel": 1}, -1)
    """The strengths of its levels. The default will do for a new game with two."""


def _ladder(floor: float, *above_easy: float, seats: int = 2) -> Ladder:
    return Ladder(dict(zip(LEVELS, (0, *above_easy), strict=False)), floor, seats)


GAMES = {
    "vier-gewinnt": Listing(
        "connect_four", aids=("warnung",), ladder=_ladder(-1.1, 3.7, 7.1, 10.5)
    ),
    "domino": Listing("dominoes", ladder=_ladder(-0.7, 0.9, 2.2)),
    "wackelturm": Listing("tower", aids=("ausgleich",), ladder=_ladder(-0.3, 0.9, 2.8)),
    "skull": Listing("skull", ladder=_ladder(-0.4, 1.2, 3.6, seats=3)),
    "skat": Listing("skat", "s", ("mitzaehlen",), _ladder(-1.1, 2.2, 3.3, seats=3)),
    "mau-mau": Listing("mau_mau", "m", ladder=_ladder(-0.3, 0.3, 0.6)),
}
AIDS = tuple(aid for listing in GAMES.values() for aid in listing.aids)
DEFAULT_LEVEL = "mittel"


def load_game(name: str) -> "Game":
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"there is no game {name!r}, only {list(GAMES)}")
    game: Game = import_module(f"accessible_games.games.{GAMES[name].folder}.game").GAME
    return game


def new_match(
    game: str, seats: int | None = None, seed: int | None = None, **options: object
) -> Match:
    """Set up a match, by default for the fewest seats. Bad arguments raise `ValueError`."""
    rules = load_game(game).rules
    return Match(rules, rules.seats[0] if seats is None else seats, options, seed)


def levels_of(game: str) -> tuple[str, ...]:
    """As the menus offer them. `passend` comes last, so that the others keep their digits."""
    return (*load_game(game).bots, ADAPTIVE)


def new_bot(game: str, level: str, random: Random, strength: float = START) -> Bot[Any]:
    found = load_game(game)
    if level == ADAPTIVE:
        return found.adaptive(found.bots, GAMES[game].ladder, strength, random)
    return found.bots[level](random)


def make_bot(
    game: str, level: str = DEFAULT_LEVEL, seed: int | None = None, *, strength: float | None = None
) -> Bot[Any]:
    """A computer player for one seat. Bad arguments raise `ValueError`."""
    if level not in levels_of(game):
        raise ValueError(f"{game} has no level {level!r}, only {list(levels_of(game))}")
    if strength is not None and level != ADAPTIVE:
        raise ValueError(f"only {ADAPTIVE!r} takes a strength")
    strength = START if strength is None else strength
    if not isinstance(strength, int | float) or strength != strength:
        raise ValueError(f"a strength is a number, not {strength!r}")
    bot = new_bot(game, level, Random(checked_seed(seed)), strength)
    bot.view_type = load_game(game).rules.view_type
    return bot
