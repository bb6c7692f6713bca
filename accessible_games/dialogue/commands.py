"""The key table. The help is made from it, so the two cannot differ."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from accessible_games.dialogue import keys
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import BACK_KEYS, Entry, choose
from accessible_games.dialogue.wording import Wording

_SPELLED = {
    keys.ENTER: "enter",
    keys.ESCAPE: "escape",
    keys.F1: "f1",
    keys.LEFT: "left",
    keys.RIGHT: "right",
    keys.HOME: "home",
    keys.END: "end",
    keys.PAGE_UP: "page-up",
    keys.PAGE_DOWN: "page-down",
    keys.ASK_VOICE: "voice",
    "?": "question",
    ",": "comma",
    ".": "stop",
}


@dataclass(frozen=True)
class Command:
    keys: Sequence[str]
    """Letters in lower case. None at all for what only menus offer, or `help` names itself."""
    help: Line
    run: Callable[[], Awaitable[None] | None]

    async def __call__(self) -> None:
        if (pending := self.run()) is not None:
            await pending


def command_for(key: Key, commands: Sequence[Command]) -> Command | None:
    return next((command for command in commands if key.folded in command.keys), None)


async def run_from_help(dialogue: Dialogue, title: Line, commands: Sequence[Command]) -> bool:
    """Offer the commands as a menu, and run the one that is taken. False on going back."""
    rows = help_entries(dialogue.words, [(command.keys, command.help) for command in commands])
    entries = [
        Entry(row.line, command, row.keys) for row, command in zip(rows, commands, strict=True)
    ]
    with dialogue.display.detour():
        command = await choose(dialogue, title, entries, numbered=False)
    if command:
        await command()
    return command is not None


def help_entries(words: Wording, rows: Sequence[tuple[Sequence[str], Line]]) -> list[Entry[str]]:
    """A menu entry for each row of keys and help. Its value is the key that it stands for.

    A row without keys is a shortcut for moves, and stands for Enter, their menu.
    """
    entries = []
    for row_keys, text in rows:
        names = [
            words.line(f"play-keyname-{_SPELLED[key]}") if key in _SPELLED else key.upper()
            for key in row_keys
        ]
        if names:
            named = words.line("play-keynames", all=words.series(names, "or"), first=names[0])
            text = words.line("common-entry", key=named, text=text)
        # Q, Escape and the arrows do in the help what they do in every menu.
        direct = [key for key in row_keys if key not in (*BACK_KEYS, *keys.ARROWS, *keys.JUMPS)]
        entries.append(Entry(text, row_keys[0] if row_keys else keys.ENTER, direct))
    return entries
