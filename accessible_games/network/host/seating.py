"""Who has which place, and which one a newcomer or a returning guest may take."""

import hmac
from collections import deque
from collections.abc import Sequence

from accessible_games.dialogue.names import name_problem, printable, tidy_name
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.network import limits
from accessible_games.network.host.handshake import TurnedAway
from accessible_games.network.host.place import Place
from accessible_games.network.messages import Dismissed, Join, Member
from accessible_games.table.news import Party
from accessible_games.table.table import Table


class Seating:
    def __init__(self, table: Table, keyboard: Party, spare_names: Sequence[str]) -> None:
        """`keyboard` is the party of the host's own people. `spare_names` are for computers."""
        self._table = table
        self._keyboard = keyboard
        self._spare_names = spare_names
        self._first_seats = {
            Place(player.name): seat
            for seat, player in enumerate(table.sitting.players)
            if player.kind is Kind.GUEST
        }
        for place, seat in self._first_seats.items():
            place.replaced = seat in table.match.resigned
        self.places = list(self._first_seats)
        self.started = False
        self._resting: list[str] = []
        """The host's own people who have no seat in this game."""
        self._removed: deque[bytes] = deque(maxlen=limits.GUESTS)
        """Their tokens, so that one who was cut off just then learns why."""

    def seat_of(self, place: Place) -> int | None:
        """None for a listener."""
        if self.started:
            return next(iter(self._table.seats_of(place)), None)
        return self._first_seats.get(place)

    @property
    def people(self) -> list[str]:
        """The names at the host's keyboard."""
        players = self._table.sitting.players
        return [player.name for player in players if player.kind is Kind.PERSON] + self._resting

    @property
    def members(self) -> tuple[Member, ...]:
        holders = {self.seat_of(place): place for place in self.places}
        members = []
        for seat, player in enumerate(self._table.sitting.players):
            if place := holders.get(seat):
                members.append(Member(place.name, place.presence))
            else:
                own = player.kind is Kind.PERSON
                members.append(Member(player.name, "host" if own else "computer"))
        resting = self._resting if self.people else [""]
        members += [Member(name, "host", listening=True) for name in resting]
        members += [Member(place.name, place.presence, True) for place in self._listeners()]
        return tuple(members)

    @property
    def complete(self) -> bool:
        """Whether the first game can start."""
        return all(place.channel or place.replaced for place in self._first_seats)

    # Games

    def start(self) -> None:
        listeners: list[Party] = [*self._listeners()]
        for place, seat in self._first_seats.items():
            self._table.rename(seat, place.name)
        parties = [self._party_of(player) for player in self._table.sitting.players]
        if self._keyboard not in parties:
            listeners.append(self._keyboard)
        self.started = True
        self._table.start(parties, listeners)

    def next_game(self, setup: Setup) -> bool:
        """False if a game is running, or a guest in `setup` is no longer at the table."""
        guests = [player for player in setup.players if player.kind is Kind.GUEST]
        if not (self._table.match.outcome and all(map(self._party_of, guests))):
            return False
        people = self.people
        self._table.next_game(setup, self._party_of)
        seated = [player.name for player in setup.players]
        self._resting = [name for name in people if name not in seated][: limits.RESTING]
        for place in self._listeners():
            place.replaced = False
            if place.gone or not place.claim:
                self.forget(place)
        return True

    # Arriving and leaving

    def place_of_token(self, token: bytes) -> Place:
        for place in self.places:
            if place.claim and hmac.compare_digest(place.claim.token, token):
                return place
        removed = any(hmac.compare_digest(other, token) for other in self._removed)
        raise TurnedAway(Dismissed("removed" if removed else "released"))

    def place_for(self, join: Join) -> Place:
        """For someone who has shown the code. It has their name, but may be reserved."""
        name = tidy_name(printable(join.name))
        if problem := name_problem(name, self.people):
            raise TurnedAway(Dismissed("taken" if problem == "taken" else "name"))
        for place in self.places:
            if place.name.casefold() != name.casefold():
                continue
            if place.channel:
                raise TurnedAway(Dismissed("taken"))
            if self.seat_of(place) is not None or (self.started and not is_reserved(place, join)):
                return place
            self.forget(place)  # A listener's name is kept for nobody.
            break
        place = self._new_listener(name) if join.listening else self._open_seat()
        place.name = name
        self._rename_namesake(name)
        return place

    def vacate(self, place: Place) -> None:
        """A guest has left. Their seat in a game that has begun stays theirs."""
        place.gone = True
        seat = self.seat_of(place)
        if seat is None:
            self.forget(place)
        elif not self.started:
            self.release(place)

    def release(self, place: Place) -> None:
        place.release()
        if not self.started and place in self._first_seats:
            place.name = self._table.sitting.players[self._first_seats[place]].name
            place.replaced = place.replaced and bool(place.name)

    def remove(self, place: Place) -> None:
        """Before the start their seat is free again. Later a computer takes it."""
        if place.claim:
            self._removed.append(place.claim.token)
        if self.started:
            self.forget(place)
        else:
            self.vacate(place)

    def forget(self, place: Place) -> None:
        self.places.remove(place)
        self._table.remove(place)

    def _listeners(self) -> list[Place]:
        return [place for place in self.places if self.seat_of(place) is None]

    def _party_of(self, player: Player) -> Party | None:
        if player.kind is Kind.GUEST:
            return next((place for place in self.places if place.name == player.name), None)
        return self._keyboard if player.kind is Kind.PERSON else None

    def _open_seat(self) -> Place:
        for place in self.places:
            if not place.name:
                return place
        absent = (place for place in self.places if not place.channel)
        kept = tuple(place.name for place in absent if self.seat_of(place) is not None)
        raise TurnedAway(Dismissed("stranger" if kept else "full", kept))

    def _new_listener(self, name: str) -> Place:
        # Renaming a computer player in the middle of a game would confuse everyone.
        if self.started and name_problem(name, [member.name for member in self.members]):
            raise TurnedAway(Dismissed("taken"))
        if len(self.places) >= limits.GUESTS:
            absent = [place for place in self._listeners() if not place.channel]
            if not absent:
                raise TurnedAway(Dismissed("crowded"))
            self.forget(absent[0])
        place = Place(name)
        self.places.append(place)
        if self.started:
            self._table.add_listener(place)
        return place

    def _rename_namesake(self, name: str) -> None:
        """A computer player gives up its name to a guest who is called the same."""
        names = [member.name for member in self.members]
        free = (new for new in self._spare_names if not name_problem(new, names))
        for seat, player in enumerate(self._table.sitting.players):
            if player.kind is Kind.COMPUTER and player.name.casefold() == name.casefold():
                self._table.rename(seat, next(free, f"{name[:4]} {seat + 1}"))


def is_reserved(place: Place, join: Join) -> bool:
    """Every guest knows the code, so it alone must not open the cards of one who has dropped."""
    return place.claim is not None and not hmac.compare_digest(place.claim.badge, join.badge)
