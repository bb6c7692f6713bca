"""From keys to one legal move: by shortcut, by routing key or through menus."""

from collections.abc import Sequence
from functools import partial
from random import SystemRandom
from typing import Any

from accessible_games.dialogue import keys
from accessible_games.dialogue.commands import Command, answer_query, command_for
from accessible_games.dialogue.dialogue import REPEAT, Dialogue
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.menu import Entry, Menu, Step, confirm
from accessible_games.dialogue.narrator import (
    DIGITS,
    ENTER,
    Choice,
    MoveMenu,
    Narrator,
    Play,
    Privacy,
    Reaction,
    Refusal,
    Shortcut,
    Typing,
)


def shortcut_for(key: Key, narrator: Narrator[Any, Any]) -> Shortcut | None:
    if not key.is_character:
        return None
    return next((row for row in narrator.shortcuts if key.folded in row.keys), None)


def is_off(shortcut: Shortcut, privacy: Privacy) -> bool:
    return shortcut.off_from is not None and privacy >= shortcut.off_from


class MovePicker:
    """For one turn. Where it finds no move, it has answered the last key or put it back."""

    def __init__(
        self,
        dialogue: Dialogue,
        narrator: Narrator[Any, Any],
        view: Any,
        privacy: Privacy,
        commands: Sequence[Command],
    ) -> None:
        self._dialogue = dialogue
        self._display = dialogue.display
        self._narrator = narrator
        self._say = narrator.words.line
        self._view = view
        self._privacy = privacy
        self._commands = commands
        self._query = partial(answer_query, commands)
        self._put_back = False

    async def pick(self, key: Key) -> str | None:
        """`key` is Enter, a routing key or the start of a shortcut."""
        if key.name == keys.ENTER:
            return await self._follow(self._narrator.menu(self._view))
        if key.name == keys.ROUTE:
            typed = self._display.routed_keys(key.position)
            if typed is None:
                self._display.refuse(self._say("play-no-route"))
                return None
            return await self._type(typed)
        shortcut = shortcut_for(key, self._narrator)
        if shortcut and is_off(shortcut, self._privacy):
            self._display.refuse(self._say("play-shortcut-off"))
            return None
        return await self._type(key.folded)

    async def _type(self, typed: str) -> str | None:
        # Each entry starts its own line. A changed line would be spoken only in part.
        while isinstance(reaction := self._narrator.shortcut(typed, self._view), Typing):
            self._display.show([reaction.echo])
            key = await self._dialogue.key()
            while key.folded in (*keys.ARROWS, REPEAT):
                if key.folded == REPEAT:
                    self._display.repeat()
                key = await self._dialogue.key()
            if key.name == keys.BACKSPACE and len(typed) > 1:
                typed = typed[:-1]
            elif key.name == keys.ENTER:
                typed += ENTER
            elif key.name in tuple(DIGITS) or shortcut_for(key, self._narrator):
                typed += key.folded
            elif key.name != keys.ESCAPE and command_for(key, self._commands):
                # The entry is dropped: left open unseen, it would spoil the next shortcut.
                self._leave_to_caller(key)
                return None
            elif key.name in (keys.ESCAPE, keys.BACKSPACE):
                self._give_up()
                return None
            else:
                self._dialogue.refuse_key(key, self._say("play-type-again"))
                return None
        return await self._follow(reaction)

    async def _follow(self, reaction: Reaction) -> str | None:
        if isinstance(reaction, MoveMenu):
            return await self._offer(reaction)
        if isinstance(reaction, Refusal):
            self._display.refuse(reaction.line)
            return None
        assert isinstance(reaction, Play)
        caution = self._narrator.caution(reaction.move, self._view)
        if caution and not await confirm(
            self._dialogue, caution.question, caution.cancel, caution.confirm, queries=self._query
        ):
            self._give_up()
            return None
        return reaction.move

    async def _offer(self, offer: MoveMenu) -> str | None:
        entries = [Entry(choice.line, choice) for choice in self._arranged(offer)]
        with Menu(self._dialogue, offer.title, entries, numbered=False) as menu:
            while not self._put_back:
                key = await self._dialogue.key()
                step = menu.handle(key)
                if step is Step.LEFT:
                    break
                if step is not Step.STAYED and (move := await self._act(step, key, menu)):
                    return move
        if not self._put_back:
            self._give_up()
        return None

    async def _act(self, step: Entry[Choice] | Step, key: Key, menu: Menu[Choice]) -> str | None:
        if isinstance(step, Entry):
            return await self._follow(step.value.then)
        if key.name == keys.ROUTE or shortcut_for(key, self._narrator):
            return await self.pick(key)
        if not command_for(key, self._commands):
            menu.refuse(key)
        elif not await self._query(key):
            self._leave_to_caller(key)
        return None

    def _arranged(self, offer: MoveMenu) -> list[Choice]:
        choices = list(offer.choices)
        if not offer.shuffled or self._privacy is Privacy.ALONE:
            return choices
        # Not from the game's seed, which others may know.
        secret = [choice for choice in choices if choice.line.secret]
        SystemRandom().shuffle(secret)
        return [secret.pop() if choice.line.secret else choice for choice in choices]

    def _leave_to_caller(self, key: Key) -> None:
        self._dialogue.put_back(key)
        self._put_back = True

    def _give_up(self) -> None:
        """Back to the menu that is still open, or to the turn."""
        if outer := self._display.anchor:
            self._display.reopen(outer)
        else:
            cancelled = [self._say("play-cancelled")]
            prompt = self._narrator.prompt(self._view)
            self._display.tell(self._display.with_focus(cancelled, prompt))
