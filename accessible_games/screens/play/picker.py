"""From keys to one legal move: by shortcut, by routing key or through menus."""

from collections.abc import Sequence
from functools import partial
from random import SystemRandom
from typing import Any

from msgspec.structs import replace

from accessible_games.dialogue import keys
from accessible_games.dialogue.commands import Command, answer_query, command_for
from accessible_games.dialogue.dialogue import REPEAT, Dialogue
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.menu import Entry, Handling, Menu, confirm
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
    Typing,
)
from accessible_games.screens.play.keymap import is_off, shortcut_for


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

    async def pick(self, key: Key) -> Play | None:
        """`key` is Enter, a routing key or the start of a shortcut."""
        if key.name == keys.ENTER:
            return await self._follow(self._menu())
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

    def _menu(self) -> MoveMenu | Refusal:
        """Every move, or those of the square on which the reader stands."""
        menu, square = self._narrator.menu(self._view), self._display.square
        if square is None:
            return menu
        return _cut_down(menu, square.moves) or Refusal(self._say("play-no-route"))

    async def _type(self, typed: str) -> Play | None:
        # Each entry starts its own line. A changed line would be spoken only in part.
        while isinstance(reaction := self._narrator.shortcut(typed, self._view), Typing):
            self._display.show([reaction.echo])
            key = await self._dialogue.key()
            while key.folded in (*keys.ARROWS, *keys.JUMPS, REPEAT):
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

    async def _follow(self, reaction: Reaction) -> Play | None:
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
        return reaction

    async def _offer(self, offer: MoveMenu) -> Play | None:
        entries = [Entry(choice.line, choice) for choice in self._arranged(offer)]
        with Menu(self._dialogue, offer.title, entries, numbered=False) as menu:
            while not self._put_back:
                key = await self._dialogue.key()
                on_square = key.name == keys.ENTER and self._display.square
                handling = Handling.UNKNOWN if on_square else menu.handle(key)
                if handling is Handling.LEFT:
                    break
                if handling is not Handling.STAYED and (
                    move := await self._act(handling, key, menu)
                ):
                    return move
        if not self._put_back:
            self._give_up()
        return None

    async def _act(
        self, handling: Entry[Choice] | Handling, key: Key, menu: Menu[Choice]
    ) -> Play | None:
        if isinstance(handling, Entry):
            return await self._follow(handling.value.then)
        if key.name in (keys.ENTER, keys.ROUTE) or shortcut_for(key, self._narrator):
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
            self._display.remind(self._display.with_focus(cancelled, prompt))


def _cut_down(menu: MoveMenu, moves: Sequence[str]) -> MoveMenu | None:
    """The menu with only these moves. One that would only lead to another is passed over."""
    choices = []
    for choice in menu.choices:
        if isinstance(choice.then, MoveMenu):
            if inner := _cut_down(choice.then, moves):
                choices.append(replace(choice, then=inner))
        elif {choice.then.move, *choice.then.then} <= set(moves):
            choices.append(choice)
    if len(choices) == 1 and isinstance(choices[0].then, MoveMenu):
        return choices[0].then
    return replace(menu, choices=choices) if choices else None
