"""The menus that a game opens by itself, and the other set phrases around it."""

from collections.abc import Sequence
from enum import Enum, auto

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.lines import Line, joined
from accessible_games.dialogue.menu import Entry
from accessible_games.dialogue.wording import Person
from accessible_games.games.sitting import Tally
from accessible_games.screens.play.circle import Circle
from accessible_games.screens.play.effects import Ask
from accessible_games.screens.play.phases import Pace, Voting
from accessible_games.screens.play.results import result_line, tally_lines


class Decision(Enum):
    """What the menus around a game come back with, beside a `Pace` or a `Command`."""

    AGREE = auto()
    DECLINE = auto()
    REMATCH = auto()
    REVIEW = auto()
    RESIGN = auto()
    LEAVE = auto()
    TAKE_OVER = auto()
    """The display has shown that it can be read."""
    REVEAL = auto()
    """It has not, and secrets may be printed instead."""


def opening(circle: Circle) -> list[Line]:
    """The game's name and who plays, in the order of their turns."""
    words = circle.words
    title = words.line(f"common-game-{circle.game.rules.name}")
    players = [words.line("play-player", who=Person(s)) for s in range(len(circle.players))]
    return [*words.packed("play-opening", players, game=title), *words.numbered_names()]


def resumption(circle: Circle) -> list[Line]:
    reader, say = circle.reader, circle.words.line
    title = say("play-resumed", game=say(f"common-game-{circle.game.rules.name}"))
    return [title, *circle.narrator.score(reader.view), *reader.lines_of(reader.current)]


def undo_question(circle: Circle, voting: Voting) -> Ask:
    say = circle.words.line
    title = say("play-undo-question", who=Person(voting.voters[0]), asker=Person(voting.asker))
    entries: list[Entry[object]] = [
        Entry(say("play-undo-no"), Decision.DECLINE),
        Entry(say("play-undo-yes"), Decision.AGREE),
    ]
    return Ask((), title, entries, back=Decision.DECLINE)


def undo_refusal(circle: Circle, reason: str) -> Line:
    """A game words its own barriers. A distant table could name any."""
    words = circle.words
    for message in (f"{circle.game.texts}-undo-{reason}", f"play-no-undo-{reason}"):
        if words.texts.has(message):
            return words.line(message)
    return words.line("play-no-undo-other")


def pace_question(circle: Circle, lead: Sequence[Line]) -> Ask:
    say = circle.words.line
    gave_up = set(circle.own) <= set(circle.resigned)
    entries: list[Entry[object]] = [
        Entry(say("play-follow"), Pace.FOLLOWING),
        Entry(say("play-skip"), Pace.SKIPPING),
    ]
    return Ask(lead, say("play-gave-up" if gave_up else "play-out"), entries, back=Pace.FOLLOWING)


def last_menu(
    circle: Circle, lead: Sequence[Line], tally: Tally, endings: Sequence[Command]
) -> Ask:
    words, say, outcome = circle.words, circle.words.line, circle.latest.view.outcome
    lead = list(lead)
    if len(outcome.winners) > 1 and outcome.credited not in outcome.sides:
        names = [say("play-player", who=Person(seat)) for seat in outcome.winners]
        lead += words.packed("play-winners", names)
    lead += tally_lines(words, tally.after(outcome))
    entries: list[Entry[object]] = [
        Entry(say("play-rematch-yes"), Decision.REMATCH),
        Entry(say("play-rematch-no"), Decision.LEAVE),
    ]
    if circle.game.review:
        entries.append(Entry(say("play-review"), Decision.REVIEW))
    entries += [Entry(ending.help, ending) for ending in endings]
    title = joined(result_line(words, outcome), say("play-rematch"))
    return Ask(lead, title, entries, back=Decision.LEAVE)
