"""The review's moments, one at a time, each with its position."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from accessible_games.dialogue import keys
from accessible_games.dialogue.answer import Answer
from accessible_games.dialogue.background import in_background
from accessible_games.dialogue.commands import help_entries
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import BACK_KEYS, HELP_KEYS, Entry, browse, choose, read
from accessible_games.dialogue.narrator import Topics
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import LISTENER
from accessible_games.games.review import Moment, Review
from accessible_games.games.sitting import Tally
from accessible_games.screens.context import Context
from accessible_games.screens.hindsight import Hindsight
from accessible_games.screens.play.keymap import query_bindings
from accessible_games.screens.play.perspective import Perspective
from accessible_games.screens.play.presenter import Presenter
from accessible_games.screens.play.queries import Queries, enters_diagram
from accessible_games.screens.review.pages import pages_of
from accessible_games.screens.review.practice import PlayHere, practise
from accessible_games.table.news import Update

_PROGRESS_SECONDS = 2.5
STEPS = (
    ((keys.ENTER,), "review-key-next"),
    (("z",), "review-key-back"),
    (("n",), "review-key-practise"),
)
"""The review's own keys, each with its help."""


async def review(context: Context, seen: Hindsight, play: PlayHere, at_table: bool = False) -> None:
    """`at_table`: leaving a practice game must not leave a shared table, or close it."""
    dialogue, game = context.dialogue, seen.game
    names = [player.name for player in seen.players]
    if (seat := await _whose(dialogue, context.words.for_table(names, None), seen)) is None:
        return
    words, log = context.words.for_table(names, seat), _log_of(seen, seat)
    examined = Review(game.coach, words, log)
    if (moments := await _examine(dialogue, examined)) is None:
        return
    pages = pages_of(words, game.coach, log, examined, moments)
    if not moments:
        await read(dialogue, pages[0])
        return
    position = Perspective(game.narrator(words), [seat])
    for update in log:
        position.add([update])
    reader, at = _Reader(dialogue, position), 0
    while at < len(moments):
        number = moments[at].number
        position.skip_to(number)
        way_on = words.line("review-way-on", last=at == len(moments) - 1)
        match await reader.read([*pages[at], way_on]):
            case "n":
                await practise(context, play, seen, log[:number], at_table)
            case "z":
                at = max(0, at - 1)
            case keys.ENTER:
                at += 1
            case _:
                return


async def _whose(dialogue: Dialogue, words: Wording, seen: Hindsight) -> int | None:
    """Where nothing is secret, a listener may look at anyone's game."""
    seats = range(len(seen.players)) if LISTENER in seen.seats else seen.seats
    if len(seats) == 1:
        return seats[0]
    entries = [Entry(words.line("play-player", who=Person(seat)), seat) for seat in seats]
    return await choose(dialogue, words.line("review-whose"), entries)


def _log_of(seen: Hindsight, seat: int) -> list[Update]:
    rules, coach = seen.game.rules, seen.game.coach
    if rules.has_secrets:
        return list(next(log for log in seen.logs if log[0].view.seat == seat))

    def own(view: Any) -> Any:
        view = replace(view, seat=seat, moves=())
        if view.to_move != seat:
            return view
        return replace(view, moves=rules.legal_moves(coach.imagine(view, Random(0))))

    return [u if u.view.seat == seat else replace(u, view=own(u.view)) for u in seen.logs[0]]


async def _examine(dialogue: Dialogue, examined: Review) -> list[Moment] | None:
    """None if the player breaks it off."""
    say, work = dialogue.words.line, in_background(examined.moments)
    dialogue.display.tell([say("review-start")])
    try:
        while not await dialogue.finishes(work, _PROGRESS_SECONDS):
            key = await dialogue.key() if dialogue.has_key else None
            if key and key.folded in BACK_KEYS:
                work.cancel()
                return None
            progress = say("review-progress", done=examined.done, total=examined.total)
            dialogue.display.tell([progress], later=key is None)
    finally:
        examined.stop.set()
    return work.result()


class _Reader:
    """Queries answer for the position before the moment's move."""

    def __init__(self, dialogue: Dialogue, position: Perspective) -> None:
        self._dialogue, self._display = dialogue, dialogue.display
        self._queries, self._tally = Queries(position), Tally((0,) * position.view.seats)
        self._words = position.narrator.words
        bindings = query_bindings(position.narrator)
        self._query_keys = [binding.keys[0] for binding in bindings]
        rows = (*STEPS, *((binding.keys, binding.help) for binding in bindings))
        self._help = [(row_keys, self._words.line(text)) for row_keys, text in rows]

    async def read(self, lines: Sequence[Line]) -> str | None:
        """The key of one of `STEPS`, or None if the player goes back."""
        dialogue, display = self._dialogue, self._display
        with display.anchored(lines) as text:
            while True:
                key = await dialogue.key()
                if key.folded in HELP_KEYS:
                    key = await self._key_from_help() or Key(keys.ESCAPE)
                    if key.name == keys.ESCAPE:
                        display.present(text, whole_page=False)
                        continue
                    if key.name == keys.ENTER:
                        return key.name
                enter, aside = key.name == keys.ENTER, display.answer is not text
                if enter and display.cursor.on_more:
                    display.turn_page()
                elif aside and (enter or key.folded in BACK_KEYS):
                    display.present(text, whole_page=False)
                elif key.folded in BACK_KEYS:
                    return None
                elif enter and self._words.settings.step_by_step and text.cursor < len(lines) - 1:
                    display.go_to(text, text.cursor + 1)
                elif any(key.folded in row_keys for row_keys, _ in STEPS):
                    return key.folded
                elif key.folded in self._query_keys or enters_diagram(key, display.cursor):
                    await self._query(key, text)
                elif not dialogue.navigate(key):
                    dialogue.refuse_key(key, self._words.line("play-way-help"))

    async def _key_from_help(self) -> Key | None:
        entries, title = help_entries(self._words, self._help), self._words.line("review-help")
        name = await choose(self._dialogue, title, entries, numbered=False)
        return Key(name) if name else None

    async def _query(self, key: Key, text: Answer) -> None:
        answer = self._queries.answer(key.folded, self._display.cursor, self._tally)
        if isinstance(answer, Topics):
            await browse(self._dialogue, answer.title, answer.answers)
            self._display.present(text, whole_page=False)
        else:
            Presenter(self._dialogue).present(answer)
