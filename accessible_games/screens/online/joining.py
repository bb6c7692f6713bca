"""An evening at someone else's table."""

from functools import partial

from accessible_games.dialogue.addresses import Address
from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.menu import confirm
from accessible_games.dialogue.ports import Fault
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import Resigned
from accessible_games.games.registry import load_game
from accessible_games.network.guest.link import Guest
from accessible_games.screens.context import Context
from accessible_games.screens.online.arrival import Arrival
from accessible_games.screens.online.chat import Chat
from accessible_games.screens.online.roster import (
    absent,
    member_lines,
    score_lines,
    table_line,
    waiting_line,
)
from accessible_games.screens.online.waiting import GaveUp, hold_last_word
from accessible_games.screens.online.waiting_room import WaitingRoom
from accessible_games.screens.play.company import Company
from accessible_games.screens.play.screen import play
from accessible_games.storage.archive import Archive
from accessible_games.storage.crash_log import log_exception
from accessible_games.table.news import Closed, Inbox, Seated


async def join_table(
    context: Context, table: str | None, name: str | None, listening: bool = False
) -> None:
    """Ask for what is missing, join, and stay until the player leaves or the table closes."""
    dialogue = context.dialogue
    try:
        admission, where = await Arrival(context, table, name, listening).enter()
    except GaveUp:
        await hold_last_word(dialogue)
        return
    inbox, chat = Inbox(dialogue.wake), Chat(dialogue, hosting=False)
    guest = Guest(admission, inbox, chat.hear, partial(_keep, context.archive))
    try:
        await _stay(context, guest, inbox, chat, where)
        unwillingly = guest.dismissed
    except Exception as error:
        # A view can have the right shape and yet describe no game. All else is our own bug.
        if guest.game is None or _can_be_told(context.words, guest.game):
            raise
        log_exception(context.archive.folder, error)
        dialogue.report(Fault("net-untellable"))
        unwillingly = True
    finally:
        await guest.close()
    if unwillingly:
        await hold_last_word(dialogue)


async def _stay(
    context: Context, guest: Guest, inbox: Inbox, chat: Chat, where: str | Address
) -> None:
    dialogue, words, say = context.dialogue, context.words, context.words.line
    show = partial(_show_roster, dialogue, guest, where)
    commands = [chat.command(guest), Command(("g",), say("net-key-guest"), show, is_query=True)]
    company = Company(commands, partial(score_lines, words, guest))
    listening = any(m.listening and m.name == guest.name for m in guest.roster.members)
    game = say(f"common-game-{guest.first_game}")
    welcome = say("net-listening" if listening else "net-seated", game=game)
    greeting = [welcome, say("net-seated-keys")]
    if absent(guest.roster.members):
        dialogue.notify(greeting)
    else:  # The game follows at once, and may be far along.
        dialogue.display.tell(greeting)
    question = say("net-leave-question"), say("net-stay"), say("net-leave")
    before = Company(commands, may_leave=partial(confirm, dialogue, *question))
    room = WaitingRoom(dialogue, lambda: waiting_line(words, guest.roster.members), before)
    if await room.wait(lambda: inbox.news):
        if isinstance(first := inbox.news[0], Closed):
            dialogue.report(first.why)
        else:
            await play(context, guest, inbox, company)


def _show_roster(dialogue: Dialogue, guest: Guest, where: str | Address) -> None:
    words, members = dialogue.words, guest.roster.members
    lines = member_lines(words, members) if guest.connected else [words.line("net-cut")]
    dialogue.display.show([*lines, table_line(words, where)])


def _keep(archive: Archive, game: Seated) -> None:
    archive.keep_guest_game(
        game.game_id, game.game, game.players, game.tally, game.logs[0], game.undone, game.hinted
    )


def _can_be_told(words: Wording, game: Seated) -> bool:
    names = [player.name for player in game.players]
    narrator = load_game(game.game).narrator(words.for_table(names, None))
    try:
        for update in game.logs[0]:
            for event in update.events:
                if not isinstance(event, Resigned):
                    narrator.tell(event, update.view)
    except Exception:
        return False
    return True
