"""The conversations that a player opens during a game. They change nothing in the session."""

import asyncio
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from random import SystemRandom

from msgspec.structs import replace

from accessible_games.dialogue import keys
from accessible_games.dialogue.background import in_background
from accessible_games.dialogue.commands import help_entries
from accessible_games.dialogue.dialogue import Dialogue, Quit
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import Entry, choose, confirm
from accessible_games.dialogue.names import name_problem
from accessible_games.dialogue.narrator import Play
from accessible_games.dialogue.wording import Person
from accessible_games.engine.rules import LISTENER
from accessible_games.games.lineup import Kind
from accessible_games.screens.context import Context
from accessible_games.screens.hindsight import Hindsight
from accessible_games.screens.menus.rules import rule_pages
from accessible_games.screens.menus.settings import settings_menu
from accessible_games.screens.play.effects import Detour
from accessible_games.screens.play.inputs import Chose, Input, Judged, Pressed
from accessible_games.screens.play.keymap import Action
from accessible_games.screens.play.phases import Pace
from accessible_games.screens.play.questions import Resolve
from accessible_games.screens.play.session import Session
from accessible_games.screens.review.practice import PlayHere
from accessible_games.screens.review.reading import review
from accessible_games.screens.storing import may_quit
from accessible_games.table.news import Link
from accessible_games.table.table import Table

_AT_ONCE_SECONDS = 0.05
_SOON_SECONDS = 0.5
_TEST_WORDS = 4


class _Elsewhere(Enum):
    """What a menu can ask for that is none of the game's business."""

    SETTINGS = auto()
    RULES = auto()
    QUIT = auto()


class Detours:
    """For all games at one table."""

    def __init__(self, context: Context, link: Link, play_here: PlayHere) -> None:
        self._context = context
        self._dialogue = context.dialogue
        self._link = link
        self._play_here = play_here
        self._display_felt = False
        self._hinted_view: object = None

    async def converse(self, detour: Detour, session: Session) -> Input | None:
        """None if nothing came of it."""
        match detour:
            case Detour.HELP:
                return await self._follow(await self._help(session), session)
            case Detour.PAUSE:
                return await self._follow(await self._pause(session), session)
            case Detour.REVIEW:
                await self._review(session)
                return None
            case Detour.BRAILLE_CHECK:
                return await self._check_display()
        assert detour is Detour.LEAVE
        return Chose(Resolve.LEAVE) if await session.extras.may_leave() else None

    async def judge(self, play: Play, session: Session) -> Judged:
        """The next key must wait for it."""
        here, dialogue = session.here, self._dialogue
        assert session.guide is not None
        work = in_background(partial(session.guide.judge, here.words, here.reader.view, play))
        await asyncio.wait([work], timeout=_SOON_SECONDS)
        if dialogue.interactive and not work.done():
            dialogue.display.show([dialogue.words.line("play-hint-wait")])
        return Judged(play, await work)

    async def hint(self, session: Session) -> None:
        """Any key stops it."""
        dialogue, here, guide = self._dialogue, session.here, session.guide
        view = here.reader.view

        def advice() -> Sequence[Line]:
            guided = guide.hint(here.words, view, view is self._hinted_view) if guide else ()
            return guided or here.game.hint(here.words, view)

        work = in_background(advice)
        if not await dialogue.finishes(work, _AT_ONCE_SECONDS):
            dialogue.display.show([dialogue.words.line("play-hint-wait")])
        if await dialogue.finishes(work):
            dialogue.display.show(work.result())
            self._hinted_view = view
            self._link.note_hint()
        work.cancel()

    async def _help(self, session: Session) -> object:
        words, bindings = session.here.words, session.bindings()
        rows = [(binding.keys, words.line(binding.help)) for binding in bindings]
        own = [binding.action for binding in bindings].index(Action.HELP)
        rows[own:own] = [(command.keys, command.help) for command in session.extras.commands]
        entries: list[Entry[object]] = [Entry(words.line("play-rules"), _Elsewhere.RULES)]
        entries += [Entry(e.line, e.value, e.keys) for e in help_entries(words, rows)]
        with self._dialogue.display.detour():
            return await choose(self._dialogue, words.line("play-help"), entries, numbered=False)

    async def _pause(self, session: Session) -> object:
        say, extras = session.here.words.line, session.extras
        entries: list[Entry[object]] = [
            Entry(say("play-go-on"), None),
            Entry(say("menu-settings"), _Elsewhere.SETTINGS),
        ]
        if session.may_resign:
            entries.append(Entry(say("play-resign"), Resolve.RESIGN))
        elif session.may_skip:
            entries.append(Entry(say("play-skip"), Pace.SKIPPING))
        entries.append(Entry(say(extras.way_out or "play-to-main"), Detour.LEAVE))
        entries.append(Entry(say("menu-quit"), _Elsewhere.QUIT))
        entries += [Entry(command.help, command.keys[0]) for command in extras.commands]
        choice = await choose(self._dialogue, say("play-pause"), entries)
        if choice is not Resolve.RESIGN:
            return choice
        question = say("play-resign-question", who=Person(session.here.reader.view.seat))
        answers = say("play-resign-no"), say("play-resign-yes")
        return choice if await confirm(self._dialogue, question, *answers) else None

    async def _follow(self, choice: object, session: Session) -> Input | None:
        match choice:
            case keys.ASK_VOICE:
                await self._dialogue.interrupt_for_voice()
            case str(key):  # An entry that stands for a key.
                return Pressed(Key(key), replace(self._dialogue.display.cursor, entry=None))
            case _Elsewhere.RULES:
                await rule_pages(self._dialogue, session.here.game)
            case _Elsewhere.SETTINGS:
                await self._settings(session)
            case _Elsewhere.QUIT:
                saved = await may_quit(self._dialogue, self._context.archive)
                if saved and await session.extras.may_leave():
                    raise Quit
            case Resolve() | Pace() | Detour():
                return Chose(choice)
        return None

    async def _settings(self, session: Session) -> None:
        """A lone player's new name counts in this game too, if the table is here."""
        settings, words = self._context.settings, session.here.words
        before = settings.name
        await settings_menu(self._context)
        if settings.name == before or name_problem(settings.name, words.names) or session.guide:
            return
        if words.you is not None and isinstance(self._link, Table):
            self._link.rename(words.you, settings.name)

    async def _review(self, session: Session) -> None:
        here = session.here
        logs = tuple(tuple(perspective.log) for perspective in here.perspectives)
        seats = tuple(here.own) or (LISTENER,)
        seen = Hindsight(here.game, here.players, here.tally, seats, logs, here.words.you)
        at_table = bool(session.extras.commands) or any(p.kind is Kind.GUEST for p in here.players)
        await review(self._context, seen, self._play_here, at_table)

    async def _check_display(self) -> Input | None:
        """Secrets meant for the display alone are printed only if the players say so."""
        dialogue, say = self._dialogue, self._dialogue.words.line
        reachable = await dialogue.outputs.find_braille()
        self._display_felt = reachable and (self._display_felt or await _feels_test_word(dialogue))
        if self._display_felt:
            return Chose(Resolve.TAKE_OVER)
        why = say("play-test-failed" if reachable else "play-no-braille-why")
        question = say("play-no-braille"), say("play-no-braille-no"), say("play-no-braille-yes")
        return Chose(Resolve.REVEAL) if await confirm(dialogue, *question, lead=[why]) else None


async def _feels_test_word(dialogue: Dialogue) -> bool:
    """A running screen reader proves no display, but a word that only the display shows does."""
    words, random = dialogue.words, SystemRandom()
    offered = random.sample(words.text("play-test-words").split(), _TEST_WORDS)
    word = random.choice(offered)
    title = words.line("play-test-word", True, word=word)
    entries = [Entry(words.line("play-test-none"), "")]
    entries += [Entry(words.line("play-test-choice", word=each), each) for each in offered]
    covered = replace(title, cover=words.line("play-test-question"))
    return await choose(dialogue, covered, entries) == word
