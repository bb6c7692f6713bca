"""The part of a set-up that chooses the players."""

from msgspec.structs import replace

from accessible_games.dialogue.entry import ask_name
from accessible_games.dialogue.lines import Line, joined
from accessible_games.dialogue.menu import Entry, choose
from accessible_games.games.game import Game
from accessible_games.games.ladder import ADAPTIVE
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.games.registry import levels_of
from accessible_games.screens.context import Context
from accessible_games.screens.seating import named

_GUEST = Player("", Kind.GUEST)


class Seats:
    def __init__(self, context: Context, game: Game, with_guests: bool) -> None:
        self._words = context.words
        self._dialogue = context.dialogue
        self._say = context.words.line
        self._game = game
        self._with_guests = with_guests

    def names(self, setup: Setup) -> list[Line]:
        names = []
        for player in named(self._words, setup.players):
            if not player.name:
                names.append(self._say("setup-guest"))
            elif player.kind is Kind.PERSON and _people(setup) == 1:
                names.append(self._say("setup-you"))
            else:
                names.append(Line(player.name, player.name))
        return names

    def shares_secrets(self, setup: Setup) -> bool:
        return self._game.rules.has_secrets and _people(setup) > 1

    def resized(self, setup: Setup, seats: int) -> Setup:
        """Computers fill the new seats, but a new table's first rivals are guests."""
        levels = [player.level for player in setup.players if player.kind is Kind.COMPUTER]
        newcomer = Player("", Kind.COMPUTER, levels[-1] if levels else ADAPTIVE)
        if self._with_guests and len(setup.players) == 1:
            newcomer = _GUEST
        players = (*setup.players, *[newcomer] * seats)[:seats]
        starter = setup.starter if setup.starter in (None, *range(seats)) else 0
        return replace(setup, players=players, starter=starter)

    async def change(self, setup: Setup) -> Setup:
        say = self._say
        title = say("setup-players-title")
        while True:
            before, count = setup, len(setup.players)
            entries = [Entry(self._seat_line(setup, seat), seat) for seat in range(count)]
            if count < self._game.rules.seats[-1]:
                entries.append(Entry(say("setup-add"), count))
            seat = await choose(self._dialogue, title, [*entries, Entry(say("setup-done"), -1)])
            if seat is None or seat < 0:
                return setup
            setup = await self._fill(setup, seat)
            if _people(before) == 1 and _people(setup) > 1:
                # Among several people nobody is "du", so the first needs a name too.
                if not (before.players[0].name or self._words.settings.name):
                    setup = await self._fill(setup, 0)
                if self.shares_secrets(setup):
                    setup = await self.change_secrets(setup)
            title = say("setup-players-title")
            if setup.players != before.players:
                title = joined(say("setup-count", count=len(setup.players)), title)

    async def change_level(self, setup: Setup) -> Setup:
        entries = [Entry(self._say(f"setup-level-{level}"), level) for level in self._game.bots]
        entries.append(Entry(self._say("setup-adaptive"), ADAPTIVE))
        level = await choose(self._dialogue, self._say("setup-ask-level"), entries)
        players = tuple(
            replace(player, level=level) if level and player.kind is Kind.COMPUTER else player
            for player in setup.players
        )
        return replace(setup, players=players)

    async def change_starter(self, setup: Setup) -> Setup:
        names = [*self.names(setup), self._say("setup-by-lot")]
        entries = [Entry(name, seat) for seat, name in enumerate(names)]
        seat = await choose(self._dialogue, self._say("setup-ask-starter"), entries)
        if seat is None:
            return setup
        return replace(setup, starter=seat if seat < len(setup.players) else None)

    async def change_secrets(self, setup: Setup) -> Setup:
        say = self._say
        entries = [Entry(say("setup-spoken"), False), Entry(say("setup-braille-only"), True)]
        choice = await choose(self._dialogue, say("setup-ask-secrets"), entries)
        return setup if choice is None else replace(setup, braille_secrets=choice)

    def _seat_line(self, setup: Setup, seat: int) -> Line:
        player = named(self._words, setup.players)[seat]
        if player.kind is Kind.COMPUTER:
            level = self._say(f"setup-level-{player.level}")
            return self._say("setup-seat-computer", name=player.name, level=level)
        return self._say(f"setup-seat-{player.kind.value}", name=player.name)

    async def _fill(self, setup: Setup, seat: int) -> Setup:
        """Change, add or remove one seat. The first always stays with a person."""
        say, players = self._say, list(setup.players)
        choices: list[Entry[list[Player]]] = [Entry(say("setup-person"), [Player("")])]
        for level in levels_of(setup.game):
            line = say("setup-computer", level=say(f"setup-level-{level}"))
            choices.append(Entry(line, [Player("", Kind.COMPUTER, level)]))
        if self._with_guests:
            choices.append(Entry(say("setup-seat-guest"), [_GUEST]))
        if seat < len(players) and len(players) > self._game.rules.seats[0]:
            choices.append(Entry(say("setup-remove"), []))
        title = say("setup-who", seat=seat + 1)
        chosen = await choose(self._dialogue, title, choices) if seat else [Player("")]
        if chosen == [Player("")]:
            others = named(self._words, players)
            taken = [p.name for s, p in enumerate(others) if s != seat and p.kind is Kind.PERSON]
            question = say("setup-ask-name", seat=seat + 1) if seat else say("settings-ask-name")
            name = await ask_name(self._dialogue, question, taken)
            chosen = [Player(name)] if name else None
        if chosen is None:
            return setup
        players[seat : seat + 1] = chosen
        return replace(setup, players=tuple(players), starter=setup.starter if chosen else 0)


def _people(setup: Setup) -> int:
    return sum(player.kind is Kind.PERSON for player in setup.players)
