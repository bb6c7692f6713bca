"""The menus that a game opens by itself, and the other set phrases around it."""

from collections.abc import Sequence
from enum import Enum, auto

from accessible_games.dialogue.lines import Line, joined
from accessible_games.dialogue.menu import Entry, labelled
from accessible_games.dialogue.wording import Person
from accessible_games.screens.play.effects import Ask, Detour
from accessible_games.screens.play.extras import Extras
from accessible_games.screens.play.local_players import LocalPlayers
from accessible_games.screens.play.phases import Pace, Voting
from accessible_games.screens.play.results import result_line, tally_lines


class Resolve(Enum):
    """What the menus around a game come back with, beside a `Pace`, `Detour` or `Command`."""

    AGREE = auto()
    DECLINE = auto()
    REMATCH = auto()
    RESIGN = auto()
    LEAVE = auto()
    TAKE_OVER = auto()
    """The display has shown that it can be read."""
    REVEAL = auto()
    """It has not, and secrets may be printed instead."""


def opening(here: LocalPlayers) -> list[Line]:
    """The game's name and who plays, in the order of their turns."""
    words = here.words
    title = words.line(f"common-game-{here.game.rules.name}")
    players = [words.line("play-player", who=Person(s)) for s in range(len(here.players))]
    return [*words.packed("play-opening", players, game=title), *words.numbered_names()]


def resumption(here: LocalPlayers) -> list[Line]:
    reader, say = here.reader, here.words.line
    title = say("play-resumed", game=say(f"common-game-{here.game.rules.name}"))
    return [title, *here.narrator.score(reader.view), *reader.lines_of(reader.current)]


def undo_question(here: LocalPlayers, voting: Voting) -> Ask:
    say = here.words.line
    title = say("play-undo-question", who=Person(voting.voters[0]), asker=Person(voting.asker))
    entries: list[Entry[object]] = [
        Entry(say("play-undo-no"), Resolve.DECLINE),
        Entry(say("play-undo-yes"), Resolve.AGREE),
    ]
    return _unasked(here, title, entries, Resolve.DECLINE)


def undo_refusal(here: LocalPlayers, reason: str) -> Line:
    """A game words its own barriers. A distant table could name any."""
    words = here.words
    for message in (f"{here.game.texts}-undo-{reason}", f"play-no-undo-{reason}"):
        if words.texts.has(message):
            return words.line(message)
    return words.line("play-no-undo-other")


def pace_question(here: LocalPlayers, lead: Sequence[Line]) -> Ask:
    say = here.words.line
    gave_up = set(here.own) <= set(here.resigned)
    entries: list[Entry[object]] = [
        Entry(say("play-follow"), Pace.FOLLOWING),
        Entry(say("play-skip"), Pace.SKIPPING),
    ]
    return _unasked(
        here, say("play-gave-up" if gave_up else "play-out"), entries, Pace.FOLLOWING, lead
    )


def last_menu(here: LocalPlayers, lead: Sequence[Line], extras: Extras) -> Ask:
    words, say, outcome = here.words, here.words.line, here.latest.view.outcome
    lead, tally = list(lead), here.tally
    if len(outcome.winners) > 1 and outcome.credited not in outcome.sides:
        names = [say("play-player", who=Person(seat)) for seat in outcome.winners]
        lead += words.packed("play-winners", names)
    lead += (
        [say("saved-not-counted")] if tally.practice else tally_lines(words, tally.after(outcome))
    )
    entries: list[Entry[object]] = [
        Entry(say("play-rematch-yes"), Resolve.REMATCH),
        Entry(say(extras.way_out or "play-rematch-no"), Detour.LEAVE),
    ]
    if here.own or not here.game.rules.has_secrets:
        entries.append(Entry(say("play-review"), Detour.REVIEW))
    entries += [Entry(ending.help, ending) for ending in extras.endings]
    title = joined(result_line(words, outcome), say("play-rematch"))
    return _unasked(here, title, entries, Detour.LEAVE, lead)


def _unasked(
    here: LocalPlayers,
    title: Line,
    entries: Sequence[Entry[object]],
    back: object,
    lead: Sequence[Line] = (),
) -> Ask:
    return Ask(title, labelled(here.words, entries), back, lead, unasked=True)
