"""Writes the folder by which later versions prove that they still read today's format."""

import json
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from shutil import rmtree

import msgspec

from accessible_games.dialogue.settings import Settings
from accessible_games.engine.match import Match
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.games.registry import GAMES, load_game
from accessible_games.games.sitting import Tally
from accessible_games.storage.schema import MIGRATIONS
from accessible_games.storage.settings_file import SettingsFile
from tests.storage.stored import Copy, computer, played, sitting_of

PLAYERS = (Player("Jörg"), computer("schwer"), Player("Zoë", Kind.GUEST))


def facts_of(home):
    """All that a folder holds, with the last position of each game as its seats see it."""
    with closing(Copy(home)) as archive:
        games = [*archive.unfinished(), *archive.finished()]
        facts = {
            "settings": _settings(SettingsFile(home, archive.reports).load()),
            "setups": {game: archive.last_setup(game) for game in GAMES},
            "offered": {game: archive.was_offered(game) for game in GAMES},
            "statistics": archive.statistics(),
            "games": [_game(archive.load(game.id)) for game in games],
        }
    assert not archive.reports, archive.reports.text
    return json.loads(msgspec.json.encode(facts))


def _settings(settings):
    """Format 1 recorded the first aid under a name of its own."""
    return {**asdict(settings), "threat_warning": settings.value("warnung")}


def _game(sitting):
    match = Match.replay(load_game(sitting.record.game).rules, sitting.record)
    return {
        "game": sitting.record.game,
        **{key: value for key, value in msgspec.structs.asdict(sitting).items() if key != "record"},
        "moves": " ".join(step.move for step in match.steps),
        "views": [match.view(seat) for seat in range(match.seats)],
    }


def main():
    home = Path(__file__).parent / f"version-{len(MIGRATIONS)}"
    home.mkdir()  # Fails for a version that has its folder: that one must never change.
    with closing(Copy(home)) as archive:
        for game in GAMES:
            seats = min(3, load_game(game).rules.seats[-1])
            players, tally = PLAYERS[:seats], Tally((2, 0, 1)[:seats], 1)
            whole = played(game, 1, seats=seats)
            part = played(game, 1, min(whole.number - 2, 14), seats)
            archive.store(sitting_of(whole, players, hinted=True))
            archive.store(sitting_of(part, players, tally=tally, undone=True, braille_secrets=True))
            archive.remember(Setup(game, players, starter=None))
        archive.note_offered("skull")
    settings = Settings(
        "Jörg", "speechd", 7, 3, "de+f1", "brlapi", 80, "xo.", True, True, False, True
    )
    SettingsFile(home, print).save(settings, *asdict(settings))
    recorded = json.dumps(facts_of(home), ensure_ascii=False).replace('{"game"', '\n{"game"')
    (home / "facts.json").write_text(recorded + "\n", encoding="utf-8")
    rmtree(home / "sperren")


if __name__ == "__main__":
    main()
