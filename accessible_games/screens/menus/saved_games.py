"""Weiterspielen: the unfinished games, to be continued or deleted."""

from functools import partial

from accessible_games.dialogue.lines import joined
from accessible_games.dialogue.menu import Entry, choose, confirm, read
from accessible_games.games.sitting import Sitting
from accessible_games.screens.context import Context
from accessible_games.screens.menus.game_list import GameList, details
from accessible_games.screens.storing import from_disk
from accessible_games.storage.journal import Journal
from accessible_games.storage.summary import GameUnavailable, Summary


async def choose_saved_game(context: Context) -> tuple[Sitting, Journal] | None:
    """The game to continue, claimed for this copy of the program; None to go back."""
    dialogue, say = context.dialogue, context.words.line
    games = GameList(dialogue, context.archive.unfinished)
    prompts = plain = [say("saved-title"), say("saved-none")]
    while game := await games.choose(*prompts):
        prompts = plain
        name, about = say(f"common-game-{game.game}"), details(context.words, game)
        # Deleting comes third and its "yes" second, so a key held down deletes nothing.
        entries = [
            Entry(say("saved-continue"), "continue"),
            Entry(say("saved-back"), "back"),
            Entry(say("saved-delete"), "delete"),
        ]
        action = await choose(dialogue, say("saved-what", game=name), entries, lead=about)
        try:
            if action == "continue":
                return await from_disk(dialogue, partial(context.archive.claim, game.id))
            if action == "delete" and await _delete(context, game):
                # On the cursor's line, where a braille reader meets it.
                prompts = [joined(say("saved-deleted"), line) for line in plain]
        except GameUnavailable as refusal:
            await read(dialogue, [*dialogue.words.fault(refusal.fault), *dialogue.take_notices()])
    return None


async def _delete(context: Context, game: Summary) -> bool:
    say = context.words.line
    question = say("saved-delete-question"), say("saved-delete-no"), say("saved-delete-yes")
    if agreed := await confirm(context.dialogue, *question):
        await from_disk(context.dialogue, partial(context.archive.delete, game.id))
    return agreed
