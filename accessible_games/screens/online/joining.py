"""An evening at someone else's table."""

from functools import partial

from msgspec.structs import replace

from accessible_games.dialogue.addresses import parse_address
from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.ports import Fault
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import Resigned
from accessible_games.games.registry import load_game
from accessible_games.network.guest.link import Guest
from accessible_games.screens.context import Context
from accessible_games.screens.online.arrival import Arrival
from accessible_games.screens.online.evening import Evening
from accessible_games.screens.online.memberships import forget
from accessible_games.screens.online.roster import table_line
from accessible_games.screens.online.waiting import GaveUp, hold_last_word
from accessible_games.storage.archive import Archive
from accessible_games.storage.club import Membership, Standings
from accessible_games.storage.crash_log import log_exception
from accessible_games.table.news import Seated


async def join_table(
    context: Context, table: str | None, name: str | None, listening: bool = False
) -> None:
    """Ask for what is missing, join, and stay until the player leaves or the table closes."""
    dialogue = context.dialogue
    try:
        admission, membership = await Arrival(context, table, name, listening).enter()
    except GaveUp:
        await hold_last_word(dialogue)
        return
    context.archive.keys.keep(membership)
    evening, keep = Evening(context, hosting=False), partial(_keep, context.archive, membership)
    guest = evening.chat.gathering = Guest(admission, evening.inbox, evening.chat.hear, keep)
    try:
        await _stay(context, guest, evening, membership)
        unwillingly = bool(guest.dismissal)
    except Exception as error:
        # A view can have the right shape and yet describe no game. All else is our own bug.
        if guest.game is None or _can_be_told(context.words, guest.game):
            raise
        log_exception(context.archive.folder, error)
        dialogue.report(Fault("net-untellable"))
        unwillingly = True
    finally:
        if guest.dismissal in ("removed", "moved"):
            forget(context, membership)
        await guest.close()
    if unwillingly:
        await hold_last_word(dialogue)


async def _stay(context: Context, guest: Guest, evening: Evening, membership: Membership) -> None:
    dialogue, words, say = context.dialogue, context.words, context.words.line

    async def menu() -> None:
        where = table_line(words, parse_address(membership.address) or membership.number)
        about = [say("net-title", table=guest.standings.table), where]
        await evening.menu([], [], about if guest.connected else [*about, say("net-cut")])

    def take_seat_back() -> None:
        if evening.is_replaced(guest.name):
            guest.rest(False)
        else:
            dialogue.display.refuse(say("net-not-replaced"))

    roster = guest.roster
    listening = any(each.listening and each.name == guest.name for each in roster.attendees)
    welcome = say("net-welcome", table=guest.standings.table)
    if roster.game:
        game = say(f"common-game-{roster.game}")
        welcome = say("net-listening" if listening else "net-seated", game=game)
    greeting = [*dialogue.take_notices(), welcome, say("net-seated-keys")]
    if roster.started:  # The game follows at once, and may be far along.
        dialogue.display.tell(greeting)
    else:
        dialogue.notify(greeting)
    commands = [
        Command(("g",), say("net-key-guest"), menu),
        Command(("n",), say("net-key-take-back"), take_seat_back),
    ]
    await evening.spend(guest, commands, is_over=lambda: guest.dismissal)


def _keep(archive: Archive, membership: Membership, news: Seated | Standings) -> None:
    if isinstance(news, Standings):
        archive.keys.keep(replace(membership, standings=news))
    else:
        archive.keep_guest_game(
            news.game_id,
            news.game,
            news.players,
            news.tally,
            news.logs[0],
            news.undone,
            news.hinted,
            news.strengths,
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
