"""Stepping through a stored game, with all the queries of a running one."""

from collections.abc import Callable

from accessible_games.dialogue import keys
from accessible_games.dialogue.commands import Command, command_for, press_from_help
from accessible_games.dialogue.menu import BACK_KEYS, HELP_KEYS
from accessible_games.engine.match import Match
from accessible_games.games.lineup import Kind
from accessible_games.games.registry import load_game
from accessible_games.games.sitting import Sitting
from accessible_games.screens.context import Context
from accessible_games.screens.play.coaching import review
from accessible_games.screens.play.perspective import Perspective
from accessible_games.screens.play.queries import Queries
from accessible_games.screens.play.results import result_line
from accessible_games.table.table import log_of


async def step_through(context: Context, sitting: Sitting) -> None:
    await _Replay(context, sitting).run()


class _Replay:
    """Each step is told as the person at this keyboard who acted next, or last, knew it."""

    def __init__(self, context: Context, sitting: Sitting) -> None:
        self._dialogue = context.dialogue
        self._game = load_game(sitting.record.game)
        match = Match.replay(self._game.rules, sitting.record)
        people = [seat for seat, p in enumerate(sitting.players) if p.kind is Kind.PERSON]
        names = [player.name for player in sitting.players]
        self._words = context.words.for_table(names, people[0] if len(people) == 1 else None)
        self._perspective = Perspective(self._game.narrator(self._words), people or [0])
        for updates in zip(*(log_of(match, s) for s in self._perspective.seats), strict=True):
            self._perspective.add(updates)
        self._queries = Queries(self._dialogue.display, self._perspective, sitting.tally)

    async def run(self) -> None:
        commands = self._commands()
        self._go_to(lambda _: 0)
        while (key := await self._dialogue.key()).folded not in BACK_KEYS:
            if key.folded in HELP_KEYS:
                await self._help(commands)
            elif command := command_for(key, commands):
                await command()
            elif not self._dialogue.navigate(key):
                self._dialogue.refuse_key(key, self._words.line("play-way-help"))

    def _commands(self) -> list[Command]:
        say, last = self._words.line, len(self._perspective.log) - 1
        commands = [
            Command(
                (keys.ENTER, keys.RIGHT), say("replay-next"), lambda: self._go_to(lambda n: n + 1)
            ),
            Command(("z", keys.LEFT), say("replay-back"), lambda: self._go_to(lambda n: n - 1)),
            Command(("a",), say("replay-start"), lambda: self._go_to(lambda _: 0)),
            Command(("e",), say("replay-end"), lambda: self._go_to(lambda _: last)),
            *self._queries.commands(),
        ]
        if self._game.review:
            commands.append(Command(("i",), say("play-review"), self._review))
        return commands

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
        display.tell(display.with_focus(lines, place if number else say("replay-how"), number > 0))

    async def _review(self) -> None:
        await review(self._dialogue, self._game, self._words, self._perspective.log[-1].view)
        self._go_to(lambda number: number)

    async def _help(self, commands: list[Command]) -> None:
        if not await press_from_help(self._dialogue, self._words.line("play-help"), commands):
            self._go_to(lambda number: number)
