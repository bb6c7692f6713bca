"""After a game: the host picks another one, or other seats, for those who are at the table."""

from collections.abc import Sequence

from msgspec.structs import replace

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.lines import Line, joined
from accessible_games.dialogue.menu import Entry, choose
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.games.registry import DEFAULT_LEVEL, load_game
from accessible_games.network.host.host import Host
from accessible_games.screens.context import Context
from accessible_games.screens.menus.games import game_entries
from accessible_games.screens.menus.setup import SetupMenu
from accessible_games.screens.seating import named

_COMPUTER = Player("", Kind.COMPUTER, DEFAULT_LEVEL)
_DONE = -1


class NextGame:
    def __init__(self, context: Context, host: Host) -> None:
        self._context = context
        self._dialogue = context.dialogue
        self._say = context.words.line
        self._host = host

    def commands(self) -> list[Command]:
        return [
            Command((), self._say("net-other-game"), self._other_game),
            Command((), self._say("net-other-seats"), self._other_seats),
        ]

    async def _other_game(self) -> None:
        entries = game_entries(self._context.words, lambda name: name)
        if name := await choose(self._dialogue, self._say("net-which-game"), entries):
            await self._set_up(Setup(name, self._proposed(load_game(name).rules.seats)))

    async def _other_seats(self) -> None:
        table = self._host.table
        sitting = table.sitting
        options = {o.name: sitting.record.options[o.name] for o in table.game.all_options}
        players = self._settled(sitting.players)
        setup = Setup(sitting.record.game, players, options, 0, sitting.braille_secrets)
        await self._set_up(await self._change_seats(setup))

    async def _set_up(self, start: Setup) -> None:
        menu = SetupMenu(self._context, start.game, True, start, self._change_seats)
        while setup := await menu.run():
            settled = replace(setup, players=self._settled(setup.players))
            if not self._missing(setup.players):
                if not self._host.next_game(settled):
                    self._dialogue.notify([self._say("net-game-goes-on")])
                return
            self._dialogue.notify([self._say("net-seats-changed")])
            menu = SetupMenu(self._context, start.game, True, settled, self._change_seats)

    # Who can play

    def _people(self) -> list[Player]:
        """Everyone here, and a host who has not played yet under their own name."""
        seating = self._host.seating
        guests = [Player(p.name, Kind.GUEST) for p in seating.places if p.claim and not p.gone]
        own = [Player(name) for name in seating.people]
        return [*(own or named(self._context.words, [Player(""), *guests])[:1]), *guests]

    def _proposed(self, seats: range) -> tuple[Player, ...]:
        """Those who came to play. Where seats are short, whoever sat out gets one first."""
        seating = self._host.seating
        playing = [player.name for player in self._host.table.sitting.players]
        wishing = [p.name for p in seating.places if p.claim and not p.claim.listening]
        people = [p for p in self._people() if p.name in (*playing, *wishing, *seating.people)]
        chosen = sorted(people, key=lambda player: player.name in playing)[: seats[-1]]
        players = [player for player in people if player in chosen]
        return self._settled([*players, *[_COMPUTER] * (seats[0] - len(players))])

    def _missing(self, players: Sequence[Player]) -> list[Player]:
        people = self._people()
        return [player for player in players if player.kind is Kind.GUEST and player not in people]

    def _settled(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """With computers in place of missing guests, and none called like anyone here."""
        people, missing = self._people(), self._missing(players)
        names = {person.name.casefold() for person in people}
        result = [_COMPUTER if player in missing else player for player in players]
        for seat, player in enumerate(result):
            if player.kind is Kind.COMPUTER and player.name.casefold() in names:
                result[seat] = replace(player, name="")
        return named(self._context.words, [*result, *people])[: len(result)]

    # The seats

    async def _change_seats(self, setup: Setup) -> Setup:
        say, words = self._say, self._context.words
        title = say("net-seats-title")
        while True:
            setup = replace(setup, players=self._settled(setup.players))
            players = setup.players
            entries = [Entry(self._seat_line(p), seat) for seat, p in enumerate(players)]
            if len(players) < load_game(setup.game).rules.seats[-1]:
                entries.append(Entry(say("net-seat-add"), len(players)))
            entries.append(Entry(say("net-seats-done"), _DONE))
            resting = [say("net-name", name=p.name) for p in self._people() if p not in players]
            lead = words.packed("net-seats-listening", resting)
            seat = await choose(self._dialogue, title, entries, lead=lead)
            if seat is None or seat == _DONE:
                return setup
            changed = self._settled(await self._fill(setup, seat))
            title = say("net-seats-title")
            if changed != players:
                # The title tells the change, since a braille reader feels no other line.
                news = say("net-seat-count", count=len(changed))
                if len(changed) >= len(players):
                    news = say("net-seat-taken", name=changed[seat].name, seat=seat + 1)
                title = joined(news, say("net-seats-more"))
                setup = replace(setup, players=changed, starter=0)

    def _seat_line(self, player: Player) -> Line:
        if player.kind is Kind.COMPUTER:
            level = self._say(f"setup-level-{player.level}")
            return self._say("net-seat-computer", name=player.name, level=level)
        return self._say("net-name", name=player.name)

    async def _fill(self, setup: Setup, seat: int) -> list[Player]:
        """Whoever has another seat swaps with this one's player."""
        say, game, players = self._say, load_game(setup.game), list(setup.players)
        is_new = seat == len(players)
        people = [person for person in self._people() if not (is_new and person in players)]
        choices = [Entry(say("net-name", name=person.name), [person]) for person in people]
        for level in game.bots:
            line = say("setup-computer", level=say(f"setup-level-{level}"))
            choices.append(Entry(line, [Player("", Kind.COMPUTER, level)]))
        if not is_new and len(players) > game.rules.seats[0]:
            choices.append(Entry(say("net-seat-drop"), []))
        chosen = await choose(self._dialogue, say("net-seat-who", seat=seat + 1), choices)
        if chosen and chosen[0] in players:
            players[players.index(chosen[0])] = players[seat]
        if chosen is not None:
            players[seat : seat + 1] = chosen
        return players
