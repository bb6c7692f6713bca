"""Stepping through a stored game, with all the queries of a running one."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from accessible_games.dialogue import keys
from accessible_games.dialogue.commands import Command, command_for, run_from_help
from accessible_games.dialogue.focus import can_join
from accessible_games.dialogue.menu import BACK_KEYS, HELP_KEYS, browse
from accessible_games.dialogue.narrator import Topics
from accessible_games.engine.rules import LISTENER
from accessible_games.screens.context import Context
from accessible_games.screens.hindsight import in_hindsight
from accessible_games.screens.play.keymap import query_bindings
from accessible_games.screens.play.perspective import Perspective
from accessible_games.screens.play.presenter import Presenter
from accessible_games.screens.play.queries import Queries
from accessible_games.screens.play.results import result_line
from accessible_games.screens.play.screen import play_here
from accessible_games.screens.review.reading import review
from accessible_games.storage.guest_game import StoredGame

_FAR = 10
STEPS: Sequence[tuple[Sequence[str], str, Callable[[int], int]]] = (
    ((keys.ENTER, keys.RIGHT), "replay-next", lambda number: number + 1),
    (("z", keys.LEFT), "replay-back", lambda number: number - 1),
    (("a", keys.HOME), "replay-start", lambda _: 0),
    (("e", keys.END), "replay-end", lambda _: sys.maxsize),
    ((keys.PAGE_DOWN,), "replay-far-on", lambda number: number + _FAR),
    ((keys.PAGE_UP,), "replay-far-back", lambda number: number - _FAR),
)
"""Each with its keys, its help and the move that it leads to."""
REVIEW_KEY = "i"


async def step_through(context: Context, stored: StoredGame) -> None:
    await _Replay(context, stored).run()


class _Replay:
    """Each step is told as the person at this keyboard who acted next, or last, knew it."""

    def __init__(self, context: Context, stored: StoredGame) -> None:
        self._context = context
        self._dialogue = context.dialogue
        seen = self._seen = in_hindsight(stored)
        self._words = context.words.for_table([player.name for player in seen.players], seen.you)
        self._perspective = Perspective(seen.game.narrator(self._words), seen.seats)
        for updates in zip(*seen.logs, strict=True):
            self._perspective.add(updates)
        self._queries = Queries(self._perspective)

    async def run(self) -> None:
        commands = self._commands()
        self._go_to(lambda _: 0)
        while (key := await self._dialogue.key()).folded not in BACK_KEYS:
            cursor = self._dialogue.display.cursor
            turns_page = key.name == keys.ENTER and cursor.on_more
            in_a_list = turns_page or (cursor.topic and key.name in keys.JUMPS)
            if key.folded in HELP_KEYS:
                await self._help(commands)
            elif not in_a_list and (command := command_for(key, commands)):
                await command()
            elif not self._dialogue.navigate(key):
                self._dialogue.refuse_key(key, self._words.line("play-way-help"))

    def _commands(self) -> list[Command]:
        say = self._words.line
        commands = [Command(row, say(text), partial(self._go_to, to)) for row, text, to in STEPS]
        commands += [
            Command(binding.keys, say(binding.help), partial(self._query, binding.keys[0]))
            for binding in query_bindings(self._perspective.narrator)
        ]
        if not (self._seen.game.rules.has_secrets and LISTENER in self._seen.seats):
            commands.append(Command((REVIEW_KEY,), say("play-review"), self._review))
        return commands

    async def _query(self, key: str) -> None:
        answer = self._queries.answer(key, self._dialogue.display.cursor, self._seen.tally)
        if isinstance(answer, Topics):
            await browse(self._dialogue, answer.title, answer.answers)
            self._go_to(lambda number: number)
        else:
            Presenter(self._dialogue).present(answer)

    def _go_to(self, choose_number: Callable[[int], int]) -> None:
        perspective, display, say = self._perspective, self._dialogue.display, self._words.line
        last = len(perspective.log) - 1
        number = max(0, min(choose_number(perspective.current.number), last))
        perspective.skip_to(number + 1)
        lines = perspective.lines_of(perspective.current)
        place = say("replay-place", number=number, last=last)
        if outcome := perspective.view.outcome:
            lines.append(result_line(self._words, outcome))
            place = say("common-way-back")
        if number and not can_join(self._words, lines[-1], place):
            # The move matters more than its number, which is then only spoken.
            display.tell([*lines[:-1], replace(lines[-1], full=f"{lines[-1].full} {place.full}")])
        else:
            display.tell(display.with_focus(lines, place if number else say("replay-how")))

    async def _review(self) -> None:
        await review(self._context, self._seen, play_here)
        self._go_to(lambda number: number)

    async def _help(self, commands: list[Command]) -> None:
        if not await run_from_help(self._dialogue, self._words.line("play-help"), commands):
            self._go_to(lambda number: number)
