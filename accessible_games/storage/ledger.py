"""What the finished games add up to: each person's figures, and the games that rate them."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from functools import partial

from msgspec import Struct

from accessible_games.games.ladder import START
from accessible_games.games.lineup import Kind
from accessible_games.games.rating import REMEMBERED, Rating, Trial, ratings_after, trial_of
from accessible_games.games.registry import GAMES
from accessible_games.storage.guest_game import GuestGame, StoredGame, game_of
from accessible_games.storage.practice import is_practice
from accessible_games.storage.statistics import LEVEL_ORDER, Figures, level_against

_NEARBY = 100
"""A host and a guest who share a folder both store their game, within so many of each other."""
_Seated = tuple[str, StoredGame, int]


class Form(Struct):
    """How one person has lately played one game."""

    name: str
    game: str
    latest: str = ""
    """The id of their latest rated game, as its table knew it."""
    trials: list[Trial] = []
    """Oldest first."""

    def ratings(self) -> list[Rating]:
        """After each trial."""
        return ratings_after(GAMES[self.game].ladder, self.trials)


class Ledger(Struct):
    """Letter case does not tell two people apart, and the latest spelling is used."""

    figures: list[Figures] = []
    """Sorted by name, game and level."""
    forms: list[Form] = []
    """Sorted by name and game."""
    origins: list[str] = []
    """Of the latest games."""

    def add(self, games: Iterable[tuple[str, StoredGame]]) -> None:
        """Finished games with their ids, oldest first."""
        figures = {(row.name.casefold(), row.game, row.level): row for row in self.figures}
        names = {row.name.casefold(): row.name for row in self.figures}
        origins = dict.fromkeys(self.origins)
        unaided: dict[tuple[str, str], deque[_Seated]]
        unaided = defaultdict(partial(deque, maxlen=REMEMBERED))
        for game_id, stored in games:
            origin = stored.origin if isinstance(stored, GuestGame) else game_id
            if not stored.outcome or origin in origins or is_practice(stored):
                continue
            origins[origin], game = None, game_of(stored)
            for seat, player in enumerate(stored.players):
                if player.kind is Kind.COMPUTER:
                    continue
                names[person := player.name.casefold()] = player.name
                level = level_against(stored.players, stored.outcome, seat)
                if (key := (person, game, level)) not in figures:
                    figures[key] = Figures("", game, level)
                figures[key].count(stored, seat)
                if not (stored.hinted or stored.undone):
                    unaided[person, game].append((origin, stored, seat))
        forms = {(form.name.casefold(), form.game): form for form in self.forms}
        for (person, game), latest in unaided.items():
            _extend(forms.setdefault((person, game), Form("", game)), latest)
        rows: Iterable[tuple[tuple[str, ...], Figures | Form]] = (*figures.items(), *forms.items())
        for (person, *_), row in rows:
            row.name = names[person]
        self.figures = sorted(figures.values(), key=lambda r: (_order(r), LEVEL_ORDER[r.level]))
        self.forms = sorted((form for form in forms.values() if form.trials), key=_order)
        self.origins = list(origins)[-_NEARBY:]

    def strengths(self, game: str, names: Sequence[str]) -> list[float]:
        forms = (self.form(game, name) for name in names)
        return [form.ratings()[-1].strength if form else START for form in forms]

    def form(self, game: str, name: str) -> Form | None:
        key = name.casefold(), game
        return next((form for form in self.forms if (form.name.casefold(), form.game) == key), None)


def _extend(form: Form, games: Iterable[_Seated]) -> None:
    for origin, stored, seat in games:
        assert stored.outcome
        facts = stored.players, stored.strengths, stored.outcome, stored.replaced
        if trial := trial_of(GAMES[form.game].ladder, *facts, seat):
            form.trials.append(trial)
            form.latest = origin
    del form.trials[:-REMEMBERED]


def _order(row: Figures | Form) -> tuple[str, int]:
    return row.name.casefold(), list(GAMES).index(row.game)
