"""Stored games in words, and a menu that goes through any number of them."""

from collections.abc import Callable, Iterator
from datetime import date, datetime
from itertools import islice

from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.lines import ROUTINE_CELLS, Line, cells
from accessible_games.dialogue.menu import Entry, choose, read
from accessible_games.dialogue.names import shortened
from accessible_games.dialogue.wording import Wording
from accessible_games.games.lineup import Kind
from accessible_games.screens.storing import from_disk
from accessible_games.storage.archive import Summary

_PAGE = 8
"""With the entry for older games, each has a digit."""
_ENTRY_CELLS = ROUTINE_CELLS - cells("1: ")
_SHORT_NAME = 6
_UNITS = (("years", 365), ("months", 30), ("weeks", 7), ("days", 1))


class GameList:
    """Reads one page at a time, afresh for each showing, and stays on that page."""

    def __init__(self, dialogue: Dialogue, games: Callable[[], Iterator[Summary]]) -> None:
        self._dialogue = dialogue
        self._games = games
        self._start = 0

    async def choose(self, title: Line, if_empty: Line) -> Summary | None:
        words = self._dialogue.words
        while True:
            games = await from_disk(self._dialogue, self._page)
            if not games and self._start:
                self._start -= _PAGE
                continue
            if not games:
                await read(self._dialogue, [*self._dialogue.take_notices(), if_empty])
                return None
            today = date.today()
            entries: list[Entry[Summary | int]]
            entries = [Entry(entry_line(words, game, today), game) for game in games[:_PAGE]]
            if games[_PAGE:]:
                entries.append(Entry(words.line("saved-older"), _PAGE))
            if self._start:
                entries.append(Entry(words.line("saved-newer"), -_PAGE))
            choice = await choose(self._dialogue, title, entries)
            if not isinstance(choice, int):
                return choice
            self._start += choice
            title = words.line("saved-page", number=self._start // _PAGE + 1)

    def _page(self) -> list[Summary]:
        """With one game more, if there is one."""
        return list(islice(self._games(), self._start, self._start + _PAGE + 1))


def entry_line(words: Wording, game: Summary, today: date) -> Line:
    """To fit, the time of day goes first, then the computers, long names and a long title."""
    everyone = _names(words, game)
    people = [n for n, p in zip(everyone, game.players, strict=True) if p.kind is not Kind.COMPUTER]
    day = _day(words, game.time.date(), today)
    moment = words.line("saved-moment", day=day, clock=_clock(words, game.time))
    ladder = [
        words.line("saved-entry", game=_title(words, game), players=players, when=when)
        for players, when in (
            (words.series(everyone, "comma"), moment),
            (words.series(everyone, "comma"), day),
            (words.series(people or everyone, "comma"), day),
            (words.series(shortened(people or everyone, _SHORT_NAME), "comma"), day),
        )
    ]
    wordings = [line.short for line in ladder] + [line.wordings[-1] for line in ladder]
    fitting = next((text for text in wordings if cells(text) <= _ENTRY_CELLS), ladder[2].short)
    return Line(fitting, ladder[0].full)


def details(words: Wording, game: Summary) -> list[Line]:
    """All that an entry may have had to leave out, and the exact date."""
    players = [
        words.line("saved-computer", name=name, level=words.line(f"setup-level-{player.level}"))
        if player.level
        else words.line("saved-person", name=name)
        for name, player in zip(_names(words, game), game.players, strict=True)
    ]
    time = game.time
    return [
        *words.packed("saved-players", players, game=_title(words, game)),
        words.line("saved-date", day=time.day, month=time.month, year=str(time.year)),
        words.line("saved-time", clock=_clock(words, time)),
    ]


def _title(words: Wording, game: Summary) -> Line:
    return words.line(f"common-game-{game.game}")


def _names(words: Wording, game: Summary) -> list[str]:
    return [player.name or words.text("saved-guest") for player in game.players]


def _clock(words: Wording, time: datetime) -> Line:
    return words.line("saved-clock", hour=time.hour, minute=time.minute)


def _day(words: Wording, day: date, today: date) -> Line:
    """Told as a distance, which is short and needs no ordinal number."""
    days = max((today - day).days, 0)
    unit, length = next((unit for unit in _UNITS if days >= 2 * unit[1]), _UNITS[-1])
    return words.line(f"saved-ago-{unit}", count=days // length)
