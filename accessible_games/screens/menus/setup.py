"""Setting a game up: who plays, who begins, and the game's options."""

from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace

from accessible_games.dialogue.entry import ask_name, ask_number
from accessible_games.dialogue.lines import Line, joined
from accessible_games.dialogue.menu import Entry, choose
from accessible_games.games.game import Option
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.games.registry import DEFAULT_LEVEL, load_game
from accessible_games.screens.context import Context
from accessible_games.screens.guided_game import guided_game
from accessible_games.screens.menus.rules import rule_pages
from accessible_games.screens.seating import named

_Action = Callable[[], Awaitable[None]]
_COMPUTER = Player("", Kind.COMPUTER, DEFAULT_LEVEL)
_GUEST = Player("", Kind.GUEST)


class SetupMenu:
    """Starts from the game's last set-up, so that its first entry is all a regular needs."""

    def __init__(self, context: Context, name: str, with_guests: bool = False) -> None:
        self._context = context
        self._dialogue = context.dialogue
        self._say = context.words.line
        self._game = load_game(name)
        self._with_guests = with_guests
        rivals = (_GUEST if with_guests else _COMPUTER,) * (self._game.rules.seats[0] - 1)
        remembered = None if with_guests else context.archive.last_setup(name)
        self._setup = remembered or Setup(name, (Player(""), *rivals))

    async def run(self) -> Setup | None:
        """The set-up with all players named, or None if the player goes back."""
        archive, name = self._context.archive, self._setup.game
        first_visit = not (self._with_guests or archive.was_offered(name))
        if first_visit:
            archive.note_offered(name)
        title = self._title()
        while True:
            before = self._rows(first_visit)
            start: Entry[_Action | str] = Entry(self._say("setup-start"), "start")
            rows: list[Entry[_Action | str]] = [Entry(line, action) for line, action in before]
            action = await choose(self._dialogue, title, [start, *rows])
            if action is None:
                return None
            if isinstance(action, str):
                break
            await action()
            # The title tells a change, since a braille reader feels no other line.
            known = [line for line, _ in before]
            news = [line for line, _ in self._rows(first_visit) if line not in known]
            title = self._say("settings-changed", setting=news[0]) if news else self._title()
        if not self._with_guests:
            archive.remember(self._setup)
        return replace(self._setup, players=named(self._context.words, self._setup.players))

    def _title(self) -> Line:
        return self._say("setup-title", game=self._say(f"common-game-{self._setup.game}"))

    def _rows(self, first_visit: bool) -> list[tuple[Line, _Action]]:
        say, setup, words = self._say, self._setup, self._context.words
        names = [self._name(seat) for seat in range(len(setup.players))]
        rows: list[tuple[Line, _Action]] = [
            (say("setup-players", names=words.series(names, "comma")), self._players)
        ]
        if levels := dict.fromkeys(p.level for p in setup.players if p.kind is Kind.COMPUTER):
            shown = words.series([say(f"setup-level-{level}") for level in levels], "comma")
            rows.append((say("setup-levels", levels=shown), self._level))
        starter = say("setup-by-lot") if setup.starter is None else names[setup.starter]
        rows.append((say("setup-starter", name=starter), self._starter))
        defaults = self._game.rules.options_type()
        for option in self._game.options:
            value = setup.options.get(option.name, getattr(defaults, option.name))
            rows.append((say(option.label, value=value), partial(self._option, option, value)))
        if self._shares_secrets():
            rows.append((say("setup-secrets", braille=setup.braille_secrets), self._secrets))
        rows.append((say("play-rules"), partial(rule_pages, self._dialogue, self._game)))
        if first_visit:
            rows.append((say("setup-guided"), partial(guided_game, self._context, self._game)))
        return rows

    def _name(self, seat: int) -> Line:
        players = named(self._context.words, self._setup.players)
        if players[seat].kind is Kind.GUEST:
            return self._say("setup-guest")
        if players[seat].kind is Kind.PERSON and self._people() == 1:
            return self._say("setup-you")
        return Line(players[seat].name, players[seat].name)

    def _people(self) -> int:
        return sum(player.kind is Kind.PERSON for player in self._setup.players)

    def _shares_secrets(self) -> bool:
        return self._game.rules.has_secrets and self._people() > 1

    async def _players(self) -> None:
        say = self._say
        title = say("setup-players-title")
        while True:
            players, people = self._setup.players, self._people()
            entries = [Entry(self._seat_line(seat), seat) for seat in range(len(players))]
            if len(players) < self._game.rules.seats[-1]:
                entries.append(Entry(say("setup-add"), len(players)))
            seat = await choose(self._dialogue, title, [*entries, Entry(say("setup-done"), -1)])
            if seat is None or seat < 0:
                return
            await self._fill(seat)
            # Among several people nobody is "du", so the first needs a name too.
            if self._people() > people == 1 and not (
                players[0].name or self._context.settings.name
            ):
                await self._fill(0)
            if self._shares_secrets() and people == 1:
                await self._secrets()
            title = say("setup-players-title")
            if self._setup.players != players:
                title = joined(say("setup-count", count=len(self._setup.players)), title)

    def _seat_line(self, seat: int) -> Line:
        player = self._setup.players[seat]
        if player.kind is Kind.COMPUTER:
            level = self._say(f"setup-level-{player.level}")
            return self._say("setup-seat-computer", name=self._name(seat), level=level)
        name = named(self._context.words, self._setup.players)[seat].name
        return self._say(f"setup-seat-{player.kind.value}", name=name)

    async def _fill(self, seat: int) -> None:
        """Change, add or remove one seat. The first always stays with a person."""
        say, players = self._say, list(self._setup.players)
        choices: list[Entry[list[Player]]] = [Entry(say("setup-person"), [Player("")])]
        for level in self._game.bots:
            line = say("setup-computer", level=say(f"setup-level-{level}"))
            choices.append(Entry(line, [Player("", Kind.COMPUTER, level)]))
        if self._with_guests:
            choices.append(Entry(say("setup-seat-guest"), [_GUEST]))
        if self._game.rules.seats[0] < len(players) > seat:
            choices.append(Entry(say("setup-remove"), []))
        title = say("setup-who", seat=seat + 1)
        chosen = await choose(self._dialogue, title, choices) if seat else [Player("")]
        if chosen == [Player("")]:
            others = named(self._context.words, players)
            taken = [p.name for s, p in enumerate(others) if s != seat and p.kind is Kind.PERSON]
            question = say("setup-ask-name", seat=seat + 1) if seat else say("settings-ask-name")
            name = await ask_name(self._dialogue, question, taken)
            chosen = [Player(name)] if name else None
        if chosen is not None:
            players[seat : seat + 1] = chosen
            starter = self._setup.starter if chosen else 0
            self._setup = replace(self._setup, players=tuple(players), starter=starter)

    async def _level(self) -> None:
        entries = [Entry(self._say(f"setup-level-{level}"), level) for level in self._game.bots]
        if level := await choose(self._dialogue, self._say("setup-ask-level"), entries):
            players = tuple(
                replace(player, level=level) if player.kind is Kind.COMPUTER else player
                for player in self._setup.players
            )
            self._setup = replace(self._setup, players=players)

    async def _starter(self) -> None:
        seats = len(self._setup.players)
        entries = [Entry(self._name(seat), seat) for seat in range(seats)]
        entries.append(Entry(self._say("setup-by-lot"), seats))
        seat = await choose(self._dialogue, self._say("setup-ask-starter"), entries)
        if seat is not None:
            self._setup = replace(self._setup, starter=None if seat == seats else seat)

    async def _option(self, option: Option, current: object) -> None:
        value: int | None = not current
        if numbers := option.numbers:
            question = self._say(option.question, least=numbers[0], most=numbers[-1])
            value = await ask_number(self._dialogue, question, numbers)
        if value is not None:
            self._setup = replace(self._setup, options={**self._setup.options, option.name: value})

    async def _secrets(self) -> None:
        say = self._say
        entries = [Entry(say("setup-spoken"), False), Entry(say("setup-braille-only"), True)]
        choice = await choose(self._dialogue, say("setup-ask-secrets"), entries)
        if choice is not None:
            self._setup = replace(self._setup, braille_secrets=choice)
