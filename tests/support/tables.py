"""Every registered game at every number of seats."""

from accessible_games.games.registry import GAMES, load_game

TABLES = [(name, seats) for name in GAMES for seats in load_game(name).rules.seats]
