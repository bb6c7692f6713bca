"""Finds the one voice that the player hears.

A screen reader may already read the terminal aloud, and no detection can tell. So we ask.
"""

from itertools import cycle

from accessible_games.dialogue import keys
from accessible_games.dialogue.menu import Entry, Menu
from accessible_games.screens.context import Context

_OFF = "aus"


async def ask_voice(context: Context) -> None:
    dialogue, say = context.dialogue, context.words.line
    entries = [
        Entry(say("voice-once"), "once"),
        Entry(say("voice-twice"), "twice"),
        Entry(say("voice-braille"), "braille"),
    ]
    channels = cycle(await dialogue.outputs.find_voices() or [_OFF])
    answer = None
    while answer is None:
        context.settings.voice = next(channels)
        dialogue.outputs.apply(context.settings)
        with Menu(dialogue, say("voice-question"), entries) as menu:
            answer = await _answer(context, menu)
    if answer == "once":
        await dialogue.outputs.settled()
        await context.change(voice=dialogue.outputs.voice or _OFF)
    elif answer == "twice":
        await context.change(voice=_OFF)
    else:
        await context.change(voice=_OFF, step_by_step=True)


async def _answer(context: Context, menu: Menu[str]) -> str | None:
    """None for any other key: whoever hears nothing cannot know the keys."""
    while True:
        key = await context.dialogue.key()
        if key.name in keys.ARROWS:
            menu.handle(key)
        else:
            entry = menu.entry_for(key)
            return entry.value if entry else None
