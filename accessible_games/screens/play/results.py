"""Words for who won, alike in every game."""

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import Outcome
from accessible_games.games.sitting import Tally


def result_line(words: Wording, outcome: Outcome) -> Line:
    winners = outcome.winners
    if len(winners) == 1:
        return words.line(
            "play-won" if outcome.credited else "play-won-for", who=Person(winners[0])
        )
    if winners in outcome.sides and winners == outcome.credited:
        own_first = sorted(winners, key=lambda seat: seat != words.you)
        side = words.series([words.line("play-partner", who=Person(seat)) for seat in own_first])
        return words.line("play-side-won", side=side, own=words.you in winners)
    if winners:
        return words.line("play-shared-win", count=len(winners), own=words.you in outcome.credited)
    if outcome.losers:
        return words.line("play-lost", who=Person(outcome.losers[0]))
    return words.line("play-draw")


def tally_lines(words: Wording, tally: Tally) -> list[Line]:
    seats = sorted(range(len(tally.wins)), key=lambda seat: (-tally.wins[seat], seat != words.you))
    parts = [words.line("play-tally-part", who=Person(s), wins=tally.wins[s]) for s in seats]
    lines = words.packed("play-tally", parts)
    if tally.draws:
        lines.append(words.line("play-tally-draws", count=tally.draws))
    return lines
