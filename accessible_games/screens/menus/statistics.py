"""Statistik: each person's figures, and the finished games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import Entry, choose, read
from accessible_games.dialogue.wording import Wording
from accessible_games.screens.context import Context
from accessible_games.screens.hindsight import in_hindsight
from accessible_games.screens.menus.game_list import GameList, details
from accessible_games.screens.replay import step_through
from accessible_games.screens.storing import export, from_disk, spreadsheet
from accessible_games.screens.strength import strength_lines
from accessible_games.screens.transcript import ending, transcript
from accessible_games.storage.guest_game import StoredGame
from accessible_games.storage.ledger import Form
from accessible_games.storage.statistics import Figures
from accessible_games.storage.summary import GameUnavailable, Summary

_Row = TypeVar("_Row", bound=Figures | Form)


async def statistics_menu(context: Context) -> None:
    say = context.words.line
    entries = [
        Entry(say("stats-figures"), _figures),
        Entry(say("stats-games"), _finished_games),
        Entry(say("stats-strength"), _strengths),
    ]
    while screen := await choose(context.dialogue, say("stats-title"), entries):
        await screen(context)


async def _figures(context: Context) -> None:
    rows = await from_disk(context.dialogue, context.archive.statistics)
    await _by_person(context, rows, figure_lines, "stats-whose", "stats-none-counted")


async def _strengths(context: Context) -> None:
    forms = (await from_disk(context.dialogue, context.archive.ledger)).forms
    await _by_person(context, forms, strength_lines, "stats-whose-strength", "stats-none-rated")


async def _by_person(
    context: Context,
    rows: Sequence[_Row],
    lines_of: Callable[[Wording, _Row], list[Line]],
    question: str,
    if_none_counts: str,
) -> None:
    dialogue, words = context.dialogue, context.words
    own = context.settings.name.casefold()
    people: dict[str, list[_Row]] = {}
    for row in sorted(rows, key=lambda row: row.name.casefold() != own):
        people.setdefault(row.name, []).append(row)

    if len(people) <= 1:
        lines = [line for row in rows for line in lines_of(words, row)]
        if not lines:
            latest = await from_disk(dialogue, lambda: next(context.archive.finished(), None))
            lines = [words.line(if_none_counts if latest else "stats-none")]
        await read(dialogue, [*dialogue.take_notices(), *lines])
        return
    entries = [Entry(words.line("saved-person", name=name), name) for name in people]
    while name := await choose(dialogue, words.line(question), entries):
        await read(dialogue, [line for row in people[name] for line in lines_of(words, row)])


def figure_lines(words: Wording, row: Figures) -> list[Line]:
    say = words.line
    level = say(f"setup-level-{row.level}") if row.level else say("stats-people-only")
    lines = [
        say("stats-heading", name=row.name, game=say(f"common-game-{row.game}"), level=level),
        say("stats-played", played=row.played, won=row.won),
    ]
    if row.drawn:
        lines.append(say("stats-drawn", count=row.drawn))
    if row.won:
        lines.append(say("stats-streak", now=row.streak, best=row.best_streak))
    if row.undone:
        lines.append(say("stats-undone", count=row.undone))
    if row.hinted:
        lines.append(say("stats-hinted", count=row.hinted))
    return lines


async def _finished_games(context: Context) -> None:
    dialogue, say = context.dialogue, context.words.line
    games = GameList(dialogue, context.archive.finished)
    while game := await games.choose(say("stats-which"), say("stats-none")):
        try:
            stored = await from_disk(dialogue, partial(context.archive.load, game.id))
        except GameUnavailable as refusal:
            await read(dialogue, dialogue.words.fault(refusal.fault))
            continue
        if stored.outcome:  # Otherwise another copy has just taken back the last move.
            await _finished_game(context, game, stored)


async def _finished_game(context: Context, game: Summary, stored: StoredGame) -> None:
    dialogue = context.dialogue
    words = context.words.for_table([player.name for player in stored.players], None)
    result, *marks = ending(words, stored)
    lead = [*details(words, game), *marks]
    entries = [Entry(words.line("stats-step"), "step"), Entry(words.line("stats-export"), "txt")]
    hindsight = in_hindsight(stored)
    if sheet := hindsight.game.narrator(words).sheet(hindsight.logs[0][-1].view):
        entries.append(Entry(words.line("stats-sheet"), "csv"))
    while action := await choose(dialogue, result, entries, lead=lead):
        if action == "step":
            await step_through(context, stored)
        else:
            is_text = action == "txt"
            text = transcript(context.words, game, stored) if is_text else spreadsheet(sheet)
            name = f"{game.game}-{game.time:%Y-%m-%d}.{action}"
            await export(dialogue, context.archive, name, text)
