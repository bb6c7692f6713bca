"""A finished game as a text, to be kept or passed on."""

from collections.abc import Iterator, Sequence

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.match import Match
from accessible_games.games.lineup import Kind
from accessible_games.games.registry import load_game
from accessible_games.games.sitting import Sitting
from accessible_games.screens.play.perspective import announce
from accessible_games.screens.play.results import result_line, tally_lines
from accessible_games.table.table import log_of


def transcript(words: Wording, sitting: Sitting, heading: Sequence[Line]) -> str:
    """Full sentences, one a line, with names in place of "du"."""
    words = words.for_table([player.name for player in sitting.players], None)
    paragraphs = [[*heading, *ending(words, sitting)], *_accounts(words, sitting)]
    return "\n".join("".join(f"{line.full}\n" for line in lines) for lines in paragraphs)


def ending(words: Wording, sitting: Sitting) -> list[Line]:
    """The result, and what helped. `words` must know the players."""
    assert sitting.outcome
    lines = [result_line(words, sitting.outcome)]
    if len(winners := sitting.outcome.winners) > 1:
        names = [words.line("play-player", who=Person(seat)) for seat in winners]
        lines += words.packed("play-winners", names)
    if any(sitting.tally.wins) or sitting.tally.draws:
        lines += tally_lines(words, sitting.tally.after(sitting.outcome))
    if sitting.undone:
        lines.append(words.line("stats-with-undo"))
    if sitting.hinted:
        lines.append(words.line("stats-with-hints"))
    return lines


def _accounts(words: Wording, sitting: Sitting) -> Iterator[list[Line]]:
    """With secrets, the game as each person at this keyboard knew it, and no guest's cards."""
    game = load_game(sitting.record.game)
    match, narrator = Match.replay(game.rules, sitting.record), game.narrator(words)
    own = [seat for seat, player in enumerate(sitting.players) if player.kind is Kind.PERSON]
    for seat in own if game.rules.has_secrets and own else [0]:
        heading = "stats-account-of" if game.rules.has_secrets else "stats-account"
        lines = [words.line(heading, who=Person(seat))]
        for update in log_of(match, seat):
            for event in update.events:
                lines += announce(narrator, event, update.view).lines
        yield lines
    yield [words.line("stats-last-position"), *narrator.board(match.view(seat))[0]]
