"""Playing on from a moment of the review. The game is not stored, and counts for nothing."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from random import Random
from typing import Any

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.dialogue import ToMainMenu
from accessible_games.dialogue.lines import Line, joined
from accessible_games.dialogue.menu import Entry, choose
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.imagined import ImaginedMatch
from accessible_games.games.game import Game
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.games.registry import DEFAULT_LEVEL
from accessible_games.screens.context import Context
from accessible_games.screens.hindsight import Hindsight
from accessible_games.screens.play.extras import Extras
from accessible_games.screens.play.guide import Guide
from accessible_games.screens.play.perspective import Perspective
from accessible_games.screens.play.results import result_line
from accessible_games.table.news import Update
from accessible_games.table.table import Table

PlayHere = Callable[[Context, Table, Extras, Guide], Awaitable[None]]


async def practise(
    context: Context, play: PlayHere, seen: Hindsight, past: Sequence[Update], at_table: bool
) -> None:
    """Returns to the review, or raises `ToMainMenu`, which it never does `at_table`."""
    say, choice = context.words.line, "again"
    entries = [Entry(say("review-practice-again"), "again"), Entry(say("review-return"), "review")]
    if not at_table:
        entries.insert(1, Entry(say("play-to-main"), "leave"))
    extras = Extras([Command(("n",), say("review-return"), _stop)])
    extras = replace(extras, way_out="review-return") if at_table else extras
    with suppress(_Stopped), context.dialogue.display.afresh():
        while choice == "again":
            choice, guide = "leave", _PracticeGuide(seen.game, past[-1])
            with closing(_table(context, seen, past)) as table:
                await play(context, table, extras, guide)
            if guide.ending:
                *lead, title = guide.ending
                choice = (
                    await choose(context.dialogue, title, entries, lead=lead, unasked=True) or ""
                )
        if choice == "leave" and not at_table:
            raise ToMainMenu


def _table(context: Context, seen: Hindsight, past: Sequence[Update]) -> Table:
    """The computer takes every other seat."""
    game, view, seed = seen.game, past[-1].view, context.seed
    players = [
        player
        if player.kind is Kind.COMPUTER
        else Player(player.name, Kind.COMPUTER, DEFAULT_LEVEL)
        for player in seen.players
    ]
    players[view.seat] = Player(players[view.seat].name)
    table = Table.set_up(Setup(game.rules.name, tuple(players)), context.archive.no_journal, seed)
    table.match = ImaginedMatch(game.rules, past, game.coach.imagine(view, Random(seed)), seed)
    return table


class _Stopped(Exception):
    pass


def _stop() -> None:
    raise _Stopped


class _PracticeGuide(Guide):
    def __init__(self, game: Game, last: Update) -> None:
        self._game, self._last = game, last
        self.ending: list[Line] = []

    def opening(self, words: Wording, view: Any) -> Sequence[Line]:
        """It ends on the last move, to which the prompt may refer."""
        keys = ["begins", *["redealt"] * self._game.rules.has_secrets, "way-back"]
        last = Perspective(self._game.narrator(words), [view.seat]).lines_of(self._last)
        return [*(words.line(f"review-practice-{key}") for key in keys), *last]

    def finish(self, words: Wording, view: Any, last_lines: Sequence[Line]) -> None:
        title = joined(result_line(words, view.outcome), words.line("review-practice-over"))
        self.ending = [*last_lines, title]
