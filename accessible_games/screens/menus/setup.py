"""Setting a game up: who plays, who begins, and the game's options."""

from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace

from accessible_games.dialogue.menu import Entry, choose
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.games.registry import load_game
from accessible_games.screens.context import Context
from accessible_games.screens.guided_game import guided_game
from accessible_games.screens.menus.options import OptionMenus
from accessible_games.screens.menus.rules import rule_pages
from accessible_games.screens.menus.seats import Seats
from accessible_games.screens.puzzles.menu import PuzzleMenu
from accessible_games.screens.seating import named
from accessible_games.screens.storing import from_disk

SetupChange = Callable[[Setup], Awaitable[Setup]]


class SetupMenu:
    """Starts from the game's last set-up, so that its first entry is all a regular needs."""

    def __init__(
        self,
        context: Context,
        name: str,
        with_guests: bool = False,
        start: Setup | None = None,
        seating: SetupChange | None = None,
    ) -> None:
        """A table that is already seated gives the set-up to `start` from, and its `seating`."""
        self._context = context
        self._dialogue = context.dialogue
        self._say = context.words.line
        self._game = load_game(name)
        self._with_guests = with_guests
        self._start = start
        self._seats = Seats(context, self._game, with_guests)
        self._options = OptionMenus(context.dialogue, self._game, self._seats.resized)
        self._puzzles = PuzzleMenu(context, self._game) if self._game.puzzles else None
        self._seating = seating or self._seats.change

    async def run(self) -> Setup | None:
        """The set-up with all players named, or None if the player goes back."""
        archive, name = self._context.archive, self._game.rules.name
        setup = await self._first_setup()
        is_new = not (
            self._with_guests or await from_disk(self._dialogue, partial(archive.has_played, name))
        )
        title = plain_title = self._say("setup-title", game=self._say(f"common-game-{name}"))
        while True:
            before = self._entries(setup, is_new)
            change = await choose(self._dialogue, title, before)
            if change is None:
                return None
            if change is _keep:
                break
            setup = await change(setup)
            # The title tells a change, since a braille reader feels no other line.
            known = [entry.line for entry in before]
            news = [e for e in self._entries(setup, is_new) if e.line not in known]
            # Partners change the players too, but the variant is the news.
            news.sort(key=lambda entry: entry.value != change)
            title = self._say("settings-changed", setting=news[0].line) if news else plain_title
        if not self._with_guests:
            archive.remember(setup)
        elif self._puzzles:
            setup = self._puzzles.seated(setup)
        return replace(setup, players=named(self._context.words, setup.players))

    async def _first_setup(self) -> Setup:
        archive, name = self._context.archive, self._game.rules.name
        if not self._with_guests and (
            remembered := await from_disk(self._dialogue, partial(archive.last_setup, name))
        ):
            return remembered
        start = self._start or self._seats.resized(
            Setup(name, (Player(""),)), self._game.rules.seats[0]
        )
        proposed = self._game.variants[0].options if self._game.variants else {}
        return self._options.suited(replace(start, options={**proposed, **start.options}))

    def _entries(self, setup: Setup, is_new: bool) -> list[Entry[SetupChange]]:
        say, words = self._say, self._context.words
        names = self._seats.names(setup)
        entries: list[Entry[SetupChange]] = [Entry(say("setup-start"), _keep)]
        if is_new:  # It has a letter, so that no digit shifts once it is gone.
            entries.append(Entry(say("setup-guided"), self._guided, ("g",)))
        players = say("setup-players", names=words.series(names, "comma"), count=len(names))
        entries.append(Entry(players, self._players))
        if levels := dict.fromkeys(p.level for p in setup.players if p.kind is Kind.COMPUTER):
            shown = words.series([say(f"setup-level-{level}") for level in levels], "comma")
            entries.append(Entry(say("setup-levels", levels=shown), self._seats.change_level))
        starter = say("setup-by-lot") if setup.starter is None else names[setup.starter]
        entries.append(Entry(say("setup-starter", name=starter), self._seats.change_starter))
        if self._seats.shares_secrets(setup):
            secrets = say("setup-secrets", braille=setup.braille_secrets)
            entries.append(Entry(secrets, self._seats.change_secrets))
        if self._game.variants:
            variant = say("setup-variant", name=self._options.variant_name(setup))
            entries.append(Entry(variant, self._options.variants, ("v",)))
        else:
            entries += [
                Entry(self._options.line(option, setup), partial(self._options.change, option))
                for option in self._game.options
            ]
        if self._puzzles and self._with_guests:
            kind = self._puzzles.chosen_kind(setup)
            line = say("puzzle-entry-chosen", kind=kind) if kind else say("puzzle-entry-table")
            entries.append(Entry(line, self._puzzles.begin_with_one, ("a",)))
        elif self._puzzles:
            entries.append(Entry(say("puzzle-entry"), self._solve, ("a",)))
        return [*entries, Entry(say("play-rules"), self._rules)]

    async def _players(self, setup: Setup) -> Setup:
        return self._options.suited(await self._seating(setup))

    async def _rules(self, setup: Setup) -> Setup:
        await rule_pages(self._dialogue, self._game)
        return setup

    async def _solve(self, setup: Setup) -> Setup:
        assert self._puzzles is not None
        await self._puzzles.run()
        return setup

    async def _guided(self, setup: Setup) -> Setup:
        await guided_game(self._context, self._game)
        return setup


async def _keep(setup: Setup) -> Setup:
    return setup
