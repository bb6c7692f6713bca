"""The host's key G: who is at the table, and what the host can decide about it."""

from contextlib import suppress
from functools import partial

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.menu import Entry, choose, confirm
from accessible_games.network.host.host import Host
from accessible_games.network.host.place import Place
from accessible_games.screens.online.entrance import Entrance
from accessible_games.screens.online.roster import member_lines
from accessible_games.screens.online.waiting import GaveUp


class GuestMenu:
    def __init__(self, dialogue: Dialogue, host: Host, entrance: Entrance) -> None:
        self._dialogue = dialogue
        self._say = dialogue.words.line
        self._host = host
        self._entrance = entrance

    async def run(self) -> None:
        dialogue, actions = self._dialogue, self._actions()
        lead = [*member_lines(dialogue.words, self._host.roster.members), *self._entrance.lines()]
        entries = [Entry(action.help, action, action.keys) for action in actions]
        action = await choose(dialogue, self._say("net-menu"), entries, lead=lead)
        await (action or actions[0])()

    def _actions(self) -> list[Command]:
        host, say = self._host, self._say
        actions = [Command((), say("net-carry-on"), self._carry_on)]
        for place in host.seating.places:
            if host.can_replace(place):
                line = say("net-replace", name=place.name)
                actions.append(Command((), line, partial(self._replace, place)))
            if place.claim and not place.channel and host.seating.seat_of(place) is not None:
                line = say("net-release", name=place.name)
                actions.append(Command((), line, partial(self._release, place)))
        actions.append(Command((), say("net-new-code"), self._entrance.change_code))
        if host.seating.started and host.table.match.outcome and not host.seating.people:
            actions.append(Command((), say("net-rematch"), self._rematch))
        actions.append(Command(("e",), say("net-copy"), self._entrance.copy_invitation))
        if self._removable():
            actions.append(Command(("j",), say("net-remove"), self._remove))
        if not host.relayed:
            actions.append(Command(("i",), say("net-also-internet"), self._open_relayed))
        return actions

    def _removable(self) -> list[Place]:
        seating = self._host.seating
        return [place for place in seating.places if place.claim or seating.started]

    def _carry_on(self) -> None:
        self._dialogue.notify([self._say("net-carrying-on")])

    def _replace(self, place: Place) -> None:
        if not self._host.replace(place):
            self._carry_on()

    def _release(self, place: Place) -> None:
        name = place.name
        if self._host.release(place):
            self._dialogue.notify([self._say("net-released", name=name)])
        else:
            self._carry_on()

    def _rematch(self) -> None:
        self._host.table.rematch()
        self._carry_on()

    async def _remove(self) -> None:
        dialogue, say = self._dialogue, self._say
        entries = [Entry(say("net-name", name=p.name), (p, p.name)) for p in self._removable()]
        place, name = await choose(dialogue, say("net-remove-whom"), entries) or (None, "")
        question = (
            say("net-remove-question", name=name),
            say("net-remove-no"),
            say("net-remove-yes"),
        )
        sure = place and await confirm(dialogue, *question)
        # Before the start, a place may have gone to someone else meanwhile.
        if place and sure and place.name == name:
            self._host.remove(place)
            self._entrance.show(*dialogue.take_notices(), say("net-code-changed"))
        else:
            self._carry_on()

    async def _open_relayed(self) -> None:
        with suppress(GaveUp):
            await self._entrance.open_relayed()
        if self._host.relayed:
            self._entrance.show()
        else:
            self._carry_on()
