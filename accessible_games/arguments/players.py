"""The seats of --spieler, as people type them."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from accessible_games.arguments.refusal import BadArgument
from accessible_games.dialogue.names import LONGEST_NAME, name_problem, tidy_name
from accessible_games.dialogue.texts import Texts
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import DEFAULT_LEVEL, levels_of, load_game

_COMPUTER = "computer"
_GUEST = "gast"


def read_name(typed: str, taken: Sequence[str] = ()) -> str:
    name = tidy_name(typed)
    if problem := name_problem(name, taken):
        raise BadArgument(f"cli-name-{problem}", given=name, longest=LONGEST_NAME)
    return name


def read_players(
    game: str, words: Sequence[str], at_table: bool, texts: Texts
) -> tuple[Player, ...]:
    """`words` are what the shell made of the flag's value."""
    seats, levels = load_game(game).rules.seats, levels_of(game)
    typed = _seats(words, levels, texts)
    players: list[Player] = []
    # One seat too many may be a slip that has a better explanation, such as a comma too many.
    for seat in typed[: seats[-1] + 1]:
        taken = [player.name for player in players]
        players.append(_player(tidy_name(seat), levels, at_table, taken))
    if len(players) == 1 and 1 not in seats and re.search(r"[\s;]", words[0].strip()):
        raise BadArgument("cli-players-need-commas", given=words[0])
    if len(players) not in seats:
        raise BadArgument("cli-seat-count", least=seats[0], most=seats[-1], count=len(typed))
    has_guests = any(player.kind is Kind.GUEST for player in players)
    if has_guests != at_table:
        raise BadArgument("cli-guest-needs-table" if has_guests else "cli-table-needs-guest")
    return tuple(players)


def _seats(words: Sequence[str], levels: Collection[str], texts: Texts) -> list[str]:
    """Commas part the seats. Without any, each word is one: some shells swallow the commas."""
    has_commas = any("," in word for word in words)
    text = words[0]
    for before, word in pairwise(words):
        if word.lower() in texts.format("cli-words-between-players").split():
            text += "" if text.endswith(",") else ","
        elif text.endswith(",") or word.startswith(","):
            text += word
        elif _is_level(word, before, levels):
            text += f" {word}"
        elif has_commas:
            # In "Anna Lena, Ben" nobody can tell two players from three.
            raise BadArgument("cli-players-need-commas", given=f"{before} {word}".strip(","))
        else:
            text += f",{word}"
    return text.split(",")


def _is_level(word: str, before: str, levels: Collection[str]) -> bool:
    """Whether it is meant as one. A wrong level must be refused, and not become a person."""
    if _parts(before)[-1:] != [_COMPUTER] or {_COMPUTER, _GUEST} & set(_parts(word)):
        return False
    return word.islower() or word.isdecimal() or word.lower() in levels


def _parts(text: str) -> list[str]:
    """Its runs of letters and of digits."""
    return re.findall(r"[^\W\d_]+|\d+", text.lower())


def _player(seat: str, levels: Collection[str], at_table: bool, taken: Sequence[str]) -> Player:
    parts = _parts(seat)
    if len(parts) == 1 and parts[0].removeprefix(_COMPUTER) in levels and parts[0] not in levels:
        parts = [_COMPUTER, parts[0].removeprefix(_COMPUTER)]
    if _COMPUTER in parts:
        parts.remove(_COMPUTER)
        level = " ".join(parts)
        if level not in levels and (level or ":" in seat):
            raise BadArgument("cli-bad-level", given=level, choices=", ".join(levels))
        return Player("", Kind.COMPUTER, level or DEFAULT_LEVEL)
    # With a capital, and without a colon before it, a level may well be a surname.
    if seat.lower().partition(":")[2].strip() in levels or seat.rpartition(" ")[2] in levels:
        raise BadArgument("cli-level-for-person", given=seat)
    if re.fullmatch(rf"{_GUEST} ?\d*" if at_table else _GUEST, seat.lower()):
        return Player("", Kind.GUEST)
    return Player(read_name(seat, taken))
