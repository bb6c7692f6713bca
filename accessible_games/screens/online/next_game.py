"""The host picks the next game, a stored one or a tournament, for those who are at the table."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from msgspec.structs import replace

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.lines import Line, joined
from accessible_games.dialogue.menu import Entry, choose
from accessible_games.dialogue.names import name_problem
from accessible_games.games.ladder import ADAPTIVE
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.games.registry import levels_of, load_game
from accessible_games.network.host.host import Host
from accessible_games.network.host.results import ROTAS
from accessible_games.network.host.seating import NEWCOMER
from accessible_games.screens.context import Context
from accessible_games.screens.menus.games import game_entries
from accessible_games.screens.menus.saved_games import choose_saved_game
from accessible_games.screens.menus.setup import SetupMenu
from accessible_games.screens.seating import ask_name_for_table, named, own_name
from accessible_games.table.table import Table

_COMPUTER = Player("", Kind.COMPUTER, ADAPTIVE)
_DONE = -1
_PAIR = 2


class NextGame:
    def __init__(self, context: Context, host: Host) -> None:
        self._context = context
        self._dialogue = context.dialogue
        self._say = context.words.line
        self._programme, self._seating = host.programme, host.seating

    def commands(self) -> list[Command]:
        return [
            Command((), self._say("net-other-game"), self.choose),
            Command((), self._say("net-other-seats"), self._other_seats),
        ]

    async def choose(self) -> None:
        say = self._say
        entries: list[Entry[Callable[[], Awaitable[None]]]]
        entries = game_entries(self._context.words, lambda name: partial(self._new_game, name))
        entries.append(Entry(say("menu-resume"), self._resume))
        if len(self._seating.willing) > _PAIR:
            entries += [Entry(say(f"net-rota-{r}"), partial(self._tournament, r)) for r in ROTAS]
        if action := await choose(self._dialogue, say("net-which-game"), entries):
            await action()

    async def _new_game(self, name: str) -> None:
        await self._set_up(Setup(name, self._proposed(load_game(name).rules.seats)))

    async def _other_seats(self) -> None:
        assert self._seating.table
        await self._set_up(await self._change_seats(self._seating.table.setup))

    async def _resume(self) -> None:
        if claimed := await choose_saved_game(self._context):
            self._begin(Table(*claimed, self._context.archive.new_journal, self._context.seed))

    async def _tournament(self, rota: str) -> None:
        entries = game_entries(self._context.words, lambda name: name)
        entries = [entry for entry in entries if _PAIR in load_game(entry.value).rules.seats]
        if name := await choose(self._dialogue, self._say("net-rota-game"), entries):
            await self._set_up(Setup(name, self._proposed(range(_PAIR, _PAIR + 1))), rota)

    async def _set_up(self, start: Setup, rota: str = "") -> None:
        while setup := await SetupMenu(
            self._context, start.game, True, start, self._change_seats
        ).run():
            start = replace(setup, players=self._settled(setup.players))
            if self._missing(setup.players):
                self._dialogue.notify([self._say("net-seats-changed")])
            elif rota and (
                len(start.players) != _PAIR
                or not all(p in self._seating.people for p in start.players)
            ):
                self._dialogue.notify([self._say("net-rota-needs-pair")])
            else:
                self._begin(self._programme.new_table(start), rota)
                return

    def _begin(self, table: Table, rota: str = "") -> None:
        if self._programme.running:  # The last move was taken back meanwhile.
            table.close()
            self._dialogue.notify([self._say("net-game-goes-on")])
        else:
            self._programme.begin(table, rota)

    # Who can play

    def _proposed(self, seats: range) -> tuple[Player, ...]:
        """Whoever has waited longest. Those who came to listen are asked before a computer."""
        willing, people = self._seating.willing, self._seating.people
        chosen = willing[: seats[-1]]
        chosen += [person for person in people if person not in willing]
        chosen = chosen[: max(seats[0], min(len(willing), seats[-1]))]
        return self._settled([*chosen, *[_COMPUTER] * (seats[0] - len(chosen))])

    def _missing(self, players: Sequence[Player]) -> list[Player]:
        possible = [*self._seating.people, NEWCOMER]
        return [
            player for player in players if player.kind is Kind.GUEST and player not in possible
        ]

    def _settled(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """With computers in place of missing guests."""
        people, missing = self._seating.people, self._missing(players)
        result = [_COMPUTER if player in missing else player for player in players]
        return named(self._context.words, [*result, *people])[: len(result)]

    # The seats

    async def _change_seats(self, setup: Setup) -> Setup:
        say, words = self._say, self._context.words
        title = say("setup-players-title")
        while True:
            setup = replace(setup, players=self._settled(setup.players))
            players = setup.players
            entries = [Entry(self._seat_line(p), seat) for seat, p in enumerate(players)]
            if len(players) < load_game(setup.game).rules.seats[-1]:
                entries.append(Entry(say("setup-add"), len(players)))
            entries.append(Entry(say("setup-done"), _DONE))
            resting = [
                say("net-name", name=p.name) for p in self._seating.people if p not in players
            ]
            lead = words.packed("net-seats-listening", resting)
            seat = await choose(self._dialogue, title, entries, lead=lead)
            if seat is None or seat == _DONE:
                return setup
            changed = self._settled(await self._fill(setup, seat))
            title = say("setup-players-title")
            if changed != players:
                # The title tells the change, since a braille reader feels no other line.
                news = say("net-seat-count", count=len(changed))
                if len(changed) >= len(players):
                    news = say("net-seat-taken", name=self._seat_line(changed[seat]), seat=seat + 1)
                title = joined(news, say("net-seats-more"))
                setup = replace(setup, players=changed, starter=0)

    def _seat_line(self, player: Player) -> Line:
        if player.kind is Kind.COMPUTER:
            level = self._say(f"setup-level-{player.level}")
            return self._say("setup-seat-computer", name=player.name, level=level)
        return self._say("net-name" if player.name else "net-newcomer", name=player.name)

    async def _fill(self, setup: Setup, seat: int) -> list[Player]:
        """Whoever has another seat swaps with this one's player."""
        say, game, players = self._say, load_game(setup.game), list(setup.players)
        is_new = seat == len(players)
        people = [person for person in self._seating.people if not (is_new and person in players)]
        people = people if self._seating.own else [Player(""), *people]
        choices = [Entry(say("net-name", name=p.name or say("net-host")), [p]) for p in people]
        for level in levels_of(setup.game):
            line = say("setup-computer", level=say(f"setup-level-{level}"))
            choices.append(Entry(line, [Player("", Kind.COMPUTER, level)]))
        choices.append(Entry(say("net-newcomer"), [NEWCOMER]))
        if not is_new and len(players) > game.rules.seats[0]:
            choices.append(Entry(say("setup-remove"), []))
        chosen = await choose(self._dialogue, say("setup-who", seat=seat + 1), choices)
        if chosen == [Player("")]:
            chosen = await self._host_by_name()
        if chosen and chosen[0].name and chosen[0] in players:
            players[players.index(chosen[0])] = players[seat]
        if chosen is not None:
            players[seat : seat + 1] = chosen
        return players

    async def _host_by_name(self) -> list[Player] | None:
        """For a host who has only listened so far."""
        people = self._seating.people
        name = await own_name(self._context)
        if name and name_problem(name, [person.name for person in people]):
            name = await ask_name_for_table(self._context, "net-refusal-taken")
        if name_problem(name, [person.name for person in people]):
            return None
        self._seating.add_own(name)
        return [Player(name)]
