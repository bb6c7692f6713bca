"""Names for the players of a set-up.

A person without a name is whoever the settings name, so that a remembered set-up follows a
change of name. A computer without one gets the next free first name.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from accessible_games.dialogue.entry import ask_text
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.names import LONGEST_NAME, name_problem, tidy_name
from accessible_games.dialogue.wording import Wording
from accessible_games.games.lineup import Kind, Player
from accessible_games.screens.context import Context

_CODE_DIGITS = 6


def named(words: Wording, players: Sequence[Player]) -> tuple[Player, ...]:
    """The players, each with a name of their own; only guests may still lack one."""
    taken = {player.name.casefold() for player in players}

    def first_free(*candidates: str) -> str:
        name = next(name for name in candidates if name and name.casefold() not in taken)
        taken.add(name.casefold())
        return name

    first_names = words.text("setup-computer-names").split()
    own_names = [words.settings.name, words.text("setup-own-name"), *first_names]
    result = list(players)
    for kind, candidates in ((Kind.PERSON, own_names), (Kind.COMPUTER, first_names)):
        for seat, player in enumerate(result):
            if player.kind is kind and not player.name:
                result[seat] = replace(player, name=first_free(*candidates))
    return tuple(result)


async def own_name(context: Context) -> str:
    """Asked once, and then kept in the settings. Empty if the player goes back."""
    if not context.settings.name and (name := await ask_name_for_table(context)):
        await context.change(name=name)
    return context.settings.name


async def ask_name_for_table(
    context: Context, question: str = "net-ask-name", *, may_skip: bool = False
) -> str:
    """It lasts, so a number or a code that was typed too early must not become one."""
    say = context.words.line

    def problem(text: str) -> Line | None:
        if may_skip and not text:
            return None
        if kind := name_problem(tidy_name(text)):
            return say(f"entry-name-{kind}", longest=LONGEST_NAME)
        is_name = any(map(str.isalpha, text)) and sum(map(str.isdigit, text)) < _CODE_DIGITS
        return None if is_name else say("net-no-name")

    text = await ask_text(context.dialogue, say(question), say("entry-label-name"), problem)
    return tidy_name(text or "")
