"""Who is at the table this evening, and who has which seat in its game.

A guest's seat belongs to the member whose id its player has. Only `give` changes that.
"""

from collections.abc import Callable, Sequence
from itertools import count

from accessible_games.dialogue.names import name_problem
from accessible_games.games.ladder import ADAPTIVE
from accessible_games.games.lineup import Kind, Player
from accessible_games.network import limits
from accessible_games.network.host.place import Place
from accessible_games.network.messages import Attendee, Happened, Presence
from accessible_games.storage.club import Club, Member
from accessible_games.table.news import Party
from accessible_games.table.table import Table

NEWCOMER = Player("", Kind.GUEST)
"""Stands for whoever comes next."""


class Seating:
    def __init__(
        self,
        club: Club,
        keyboard: Party,
        spare_names: Sequence[str],
        announce: Callable[[Happened], None],
    ) -> None:
        """`keyboard` is the party of the host's own people. `spare_names` are for computers."""
        self.table: Table | None = None
        self.places: list[Place] = []
        self._own: list[str] = []
        self.resting: set[str] = set()
        """The names of those who only want to listen."""
        self._club = club
        self._keyboard = keyboard
        self._spare_names = spare_names
        self._announce = announce
        self._open: set[int] = set()
        """The seats for whoever comes next."""
        self._unseen: set[int] = set()
        """Those whose secrets nobody has heard, so that they are open again if a guest leaves."""
        self._replaced: set[str] = set()
        """The names of those for whom the computer plays."""
        self._told: Table | None = None
        """The latest earlier game that has started."""
        self._clock = count()
        self._waiting_since: dict[str, int] = {}

    # Who is here

    @property
    def players(self) -> tuple[Player, ...]:
        return self.table.sitting.players if self.table else ()

    @property
    def started(self) -> bool:
        return self.table is not None and self.table.started

    @property
    def own(self) -> list[str]:
        """The names at the host's keyboard. One that a member has brought along is theirs."""
        return [name for name in self._own if not name_problem(name, (p.name for p in self.places))]

    @property
    def people(self) -> list[Player]:
        """All who could take a seat, the longest without one first."""
        dropped = [p for p in self.places if p.player in self.players and not p.gone]
        guests = [place.player for place in self.places if place.channel or place in dropped]
        people = [*map(Player, self.own), *guests]
        return sorted(people, key=lambda p: (p in self.players, self._waiting_since[p.name]))

    @property
    def willing(self) -> list[Player]:
        """Those among `people` who want one."""
        return [person for person in self.people if person.name not in self.resting]

    @property
    def seats(self) -> list[int]:
        """Those that can change hands."""
        if self.table is None or self.table.match.outcome:
            return []
        return [seat for seat in range(len(self.players)) if seat not in self.table.match.resigned]

    @property
    def missing(self) -> list[int]:
        """The seats at which nobody could move."""
        return [seat for seat in self.seats if self.presence(seat) in ("open", "awaited", "away")]

    @property
    def claims(self) -> list[tuple[int, Player]]:
        """Seats that belong to no member, each with the listener who has the same name."""
        return [
            (seat, person)
            for seat in self.seats
            if self.players[seat].kind is Kind.GUEST
            and not self.place_of(self.players[seat].member)
            for person in self.people
            if person.member
            and person.name.casefold() == self.players[seat].name.casefold()
            and seat not in self._open
        ]

    @property
    def attendees(self) -> tuple[Attendee, ...]:
        asked = self.table.undecided if self.table else ()
        seated = [
            Attendee(p.name, self.presence(seat), False, p.name in self.resting, seat in asked)
            for seat, p in enumerate(self.players)
        ]
        others: list[tuple[str, Presence]]
        others = [(name, "host") for name in self.own or [""] if Player(name) not in self.players]
        others += [(p.name, p.presence) for p in self.places if self.seat_of(p) is None]
        return (*seated, *(Attendee(*each, True, each[0] in self.resting) for each in others))

    def presence(self, seat: int) -> Presence:
        player = self.players[seat]
        if player.kind is Kind.COMPUTER:
            return "computer"
        if seat in self._open:
            return "open"
        if player.name in self._replaced:
            return "replaced"
        if player.kind is Kind.PERSON:
            return "host"
        place = self.place_of(player.member)
        return place.presence if place else "awaited"

    def place_of(self, member: str) -> Place | None:
        return next((place for place in self.places if place.member == member), None)

    def seat_of(self, place: Place) -> int | None:
        """None for a listener."""
        return next((s for s, p in enumerate(self.players) if p.member == place.member), None)

    # Arriving and leaving

    def add_own(self, name: str) -> None:
        if name not in self._own:
            self._own = [*self._own, name][-limits.OWN_PEOPLE :]
            self._waiting_since[name] = next(self._clock)

    def place_for(self, member: Member) -> Place:
        if known := self.place_of(member.id):
            return known
        self.places.append(place := Place(member))
        self._waiting_since[place.name] = next(self._clock)
        self._rename_computers()
        if self.table and self.started:
            self.table.add_listener(place)
        return place

    def arrive(self, place: Place, resting: bool) -> None:
        """For the first time since the guest's program was started."""
        (self.resting.add if resting else self.resting.discard)(place.name)
        if resting:
            self.rest(place.player, True)
        self.offer_seat(place)

    def offer_seat(self, place: Place) -> None:
        """An open one, if the guest wants it."""
        seat = min(self._open.intersection(self.seats), default=None)
        if seat is not None and self.seat_of(place) is None and place.player in self.willing:
            self.give(seat, place.player, arriving=True)

    def excuse(self, place: Place) -> None:
        """Whoever leaves before their first move has declined the game, and a computer plays."""
        seat = self.seat_of(place)
        if self.table and seat is not None and all(s.seat != seat for s in self.table.match.steps):
            self.remove(place)

    def leave(self, place: Place) -> None:
        """A seat whose secrets they have heard stays theirs."""
        place.gone = True
        self._free_unseen(place)
        if self.seat_of(place) is None:
            self._forget(place)

    def remove(self, place: Place) -> None:
        """A computer gets their seat."""
        self.leave(place)
        if place in self.places:
            self._forget(place)
        if (seat := self.seat_of(place)) in self.seats:
            self.give(seat, self.computer())

    def rest(self, player: Player, resting: bool) -> None:
        """A person's own wish. The computer plays the rest of their game."""
        place = self.place_of(player.member)
        changes = resting != (player.name in self.resting)
        if resting:
            self.resting.add(player.name)
            if place:
                self._free_unseen(place)
        else:
            self.resting.discard(player.name)
        if changes:
            self._announce(Happened(player.name, "resting" if resting else "willing"))
        if not resting:
            self.reclaim(player)
            if place:
                self.offer_seat(place)
        elif player in self.players:
            self.stand_in(self.players.index(player))

    # Seats

    def take(self, table: Table | None) -> None:
        """A game that has yet to start, or none."""
        for player in self.players:
            self._waiting_since[player.name] = next(self._clock)
        if self.started:
            self._told = self.table
        if table and self._told:
            table.follow(self._told)
        self.table = table
        self._open = {seat for seat, player in enumerate(self.players) if player == NEWCOMER}
        self._unseen, self._replaced = set(self._open), set()
        for place in [place for place in self.places if place.gone or not place.token]:
            self._forget(place)
        for player in self.players:
            self.resting.discard(player.name)
            if player.kind is Kind.PERSON:
                self.add_own(player.name)
        for member in self._club.members:
            if member.id in (player.member for player in self.players):
                self.place_for(member)
        self._rename_computers()

    def give(self, seat: int, player: Player, arriving: bool = False) -> bool:
        """To a listener, a computer or `NEWCOMER`, as all are told. False if it is too late."""
        free = player == NEWCOMER or player.kind is Kind.COMPUTER or player in self.people
        if not (self.table and seat in self.seats and free and player not in self.players):
            return False
        before = self.players[seat]
        self._replaced.discard(before.name)
        if player == NEWCOMER:
            self._open.add(seat)
            self.table.hand_over(seat, Player(before.name, Kind.GUEST), None)
            self._announce(Happened(before.name, "vacated"))
            return True
        for other, namesake in enumerate(self.players):
            if other != seat and namesake.name.casefold() == player.name.casefold():
                self._rename(other)
        self._open.discard(seat)
        self.resting.discard(player.name)
        self.table.hand_over(seat, player, self._party_of(player))
        if player.kind is Kind.COMPUTER:
            self._announce(Happened(player.name, "computer"))
        elif before.name.casefold() not in ("", player.name.casefold()):
            self._announce(Happened(player.name, "seated", before.name))
        elif before.name or not arriving:
            self._announce(Happened(player.name, "filled"))
        return True

    def stand_in(self, seat: int) -> bool:
        """Let the computer play until the seat's person is back. False if it is too late."""
        if seat not in self.seats or (presence := self.presence(seat)) in ("computer", "replaced"):
            return False
        if presence == "open":
            return self.give(seat, self.computer())
        name = self.players[seat].name
        self._replaced.add(name)
        self._announce(Happened(name, "idle" if presence in ("here", "host") else "replaced"))
        return True

    def reclaim(self, player: Player) -> None:
        if self.table and player in self.players and player.name in self._replaced:
            self._replaced.remove(player.name)
            self.table.reclaim(seat := self.players.index(player))
            if self.started and seat in self.seats:
                self._announce(Happened(player.name, "reclaimed"))

    def substitute(self, seated: Sequence[Player]) -> Player:
        """Whoever has waited longest for a seat, or else a computer."""
        listeners = (person for person in self.willing if person not in seated)
        return next(listeners, None) or self.computer(seated)

    def computer(self, seated: Sequence[Player] = ()) -> Player:
        """With a name that nobody has."""
        taken = [*self._names(), *(player.name for player in (*self.players, *seated))]
        numbered = (f"{self._spare_names[0]} {number}" for number in range(2, limits.NAMES))
        name = next(n for n in (*self._spare_names, *numbered) if not name_problem(n, taken))
        return Player(name, Kind.COMPUTER, ADAPTIVE)

    def settle(self) -> None:
        """Start the game once nobody is missing, and let the computer stand in."""
        if (table := self.table) is None or (self.missing and not table.started):
            return
        if not table.started:
            self._unseen.clear()
            table.start([*map(self._party_of, self.players)], [self._keyboard, *self.places])
        for seat in self.seats:
            if self.presence(seat) == "replaced" and not table.is_delegated(seat):
                table.delegate(seat)

    def _party_of(self, player: Player) -> Party | None:
        return self._keyboard if player.kind is Kind.PERSON else self.place_of(player.member)

    def _free_unseen(self, place: Place) -> None:
        if self.table and (seat := self.seat_of(place)) in self._unseen:
            self.table.hand_over(seat, NEWCOMER, None)
            self._open.add(seat)
            for other in self.places:
                self.offer_seat(other)

    def _forget(self, place: Place) -> None:
        self.places.remove(place)
        self.resting.discard(place.name)
        if self.table:
            self.table.remove(place)

    def _names(self) -> list[str]:
        return [*self.own, *(member.name for member in self._club.members)]

    def _rename_computers(self) -> None:
        """A computer gives up its name to a person, even to a member who has yet to come."""
        for seat in self.seats:
            player = self.players[seat]
            if player.kind is Kind.COMPUTER and name_problem(player.name, self._names()):
                self._rename(seat)

    def _rename(self, seat: int) -> None:
        assert self.table
        before, name = self.players[seat].name, self.computer().name
        self.table.rename(seat, name)
        if self.started:
            self._announce(Happened(before, "renamed", name))
