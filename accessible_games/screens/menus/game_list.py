"""Stored games in words, and a menu that goes through any number of them."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from itertools import islice

from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.lines import ROUTINE_CELLS, Line, cells
from accessible_games.dialogue.menu import Entry, choose, read
from accessible_games.dialogue.names import shortened
from accessible_games.dialogue.wording import Person, Value, Wording
from accessible_games.engine.rules import Outcome
from accessible_games.games.lineup import Kind
from accessible_games.screens.storing import from_disk
from accessible_games.storage.statistics import level_against
from accessible_games.storage.summary import Summary

_PAGE = 8
"""With the entry for older games, each has a digit."""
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
            entries = [Entry(entry_line(words, g, today, games), g) for g in games[:_PAGE]]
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


def entry_line(words: Wording, game: Summary, today: date, listed: Sequence[Summary] = ()) -> Line:
    """The first wording that fits. Where none does, the reader pans."""
    if game.outcome:
        ladder = _finished(words, game, today)
    else:
        day = game.time.date()
        alike = sum((other.game, other.time.date()) == (game.game, day) for other in listed)
        ladder = _unfinished(words, game, today, timed=alike > 1)
    wordings = [line.short for line in ladder]
    wordings += [text for line in ladder for text in line.wordings[1 : line.terse + 1]]
    wordings += [line.wordings[-1] for line in ladder]
    narrow = words.room < ROUTINE_CELLS
    room = words.room - cells("1 " if narrow else "1: ")
    fallback = min(wordings, key=cells) if narrow else ladder[0].short
    if words.expert:
        wordings.insert(0, ladder[0].wordings[ladder[0].terse])
    return Line(next((text for text in wordings if cells(text) <= room), fallback), ladder[0].full)


def details(words: Wording, game: Summary) -> list[Line]:
    """All that an entry may have had to leave out, and the exact date."""
    players = [
        words.line("saved-computer", name=name, level=words.line(f"setup-level-{player.level}"))
        if words.texts.has(f"setup-level-{player.level}")
        else words.line("saved-person", name=name)
        for name, player in zip(_names(words, game), game.players, strict=True)
    ]
    time = game.time
    return [
        *words.packed("saved-players", players, game=_title(words, game)),
        words.line("saved-date", day=time.day, month=time.month, year=str(time.year)),
        words.line("saved-time", clock=_clock(words, time)),
        *([words.line("saved-not-counted")] if game.practice else []),
    ]


def _unfinished(words: Wording, game: Summary, today: date, timed: bool) -> list[Line]:
    """To fit, the time goes unless it is `timed`, then the computers, then the ends of names.

    A narrow display does without names in the end, as `details` has them.
    """
    everyone = _names(words, game)
    people = [n for n, p in zip(everyone, game.players, strict=True) if p.kind is not Kind.COMPUTER]
    moment = _moment(words, game.time, today)
    briefly = moment if timed else _day(words, game.time.date(), today)
    ladder = [
        words.line("saved-entry", game=_kind(words, game), players=players, when=when)
        for players, when in (
            (words.series(everyone, "comma"), moment),
            (words.series(everyone, "comma"), briefly),
            (words.series(people or everyone, "comma"), briefly),
            (words.series(shortened(people or everyone, _SHORT_NAME), "comma"), briefly),
        )
    ]
    if words.room < ROUTINE_CELLS:
        ladder.append(words.line("saved-nameless", game=_kind(words, game), when=briefly))
    return ladder


def _finished(words: Wording, game: Summary, today: date) -> list[Line]:
    """Level, winner and time tell one such game from the next, so no wording drops them."""
    assert game.outcome
    names = _names(words, game)
    words = words.for_table(names, None)
    own_seat = next((s for s, p in enumerate(game.players) if p.kind is Kind.PERSON), None)
    facts: dict[str, Value] = {
        "game": _kind(words, game),
        "players": words.series(names),
        "result": _result(words, game.outcome),
        "when": _moment(words, game.time, today),
    }
    if level := level_against(game.players, game.outcome, own_seat):
        facts["level"] = words.line(f"setup-level-{level}")
        return [words.line("saved-finished", False, **facts)]
    return [words.line("saved-finished-people", False, **facts)]


def _result(words: Wording, outcome: Outcome) -> Line:
    def series(seats: Sequence[int]) -> Line:
        return words.series([Person(seat) for seat in seats])

    if outcome.credited:
        return words.line("saved-won", names=series(outcome.credited), count=len(outcome.credited))
    if outcome.winners:
        return words.line("saved-won-for", names=series(outcome.winners))
    if outcome.losers:
        return words.line("saved-lost", names=series(outcome.losers), count=len(outcome.losers))
    return words.line("saved-drawn")


def _moment(words: Wording, time: datetime, today: date) -> Line:
    day = _day(words, time.date(), today)
    return words.line(
        "saved-moment", day=day, today=time.date() >= today, clock=_clock(words, time)
    )


def _title(words: Wording, game: Summary) -> Line:
    return words.line(f"common-game-{game.game}")


def _kind(words: Wording, game: Summary) -> Line:
    title = _title(words, game)
    return words.line("saved-practice", game=title) if game.practice else title


def _names(words: Wording, game: Summary) -> list[str]:
    return [player.name or words.text("saved-guest") for player in game.players]


def _clock(words: Wording, time: datetime) -> Line:
    return words.line("saved-clock", hour=time.hour, minute=time.minute, digits=f"{time:%M}")


def _day(words: Wording, day: date, today: date) -> Line:
    """Told as a distance, which is short and needs no ordinal number."""
    days = max((today - day).days, 0)
    unit, length = next((unit for unit in _UNITS if days >= 2 * unit[1]), _UNITS[-1])
    return words.line(f"saved-ago-{unit}", count=days // length)
