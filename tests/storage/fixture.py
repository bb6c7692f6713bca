"""Writes the folder by which later versions prove that they still read today's format."""

import json
from contextlib import closing
from dataclasses import asdict
from datetime import date
from pathlib import Path
from shutil import rmtree

import msgspec

from accessible_games.engine.match import Match
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.games.registry import GAMES, load_game
from accessible_games.games.sitting import Reach, Score, Sitting, Tally, Venue
from accessible_games.storage.club import Club, Member, Membership, Ranking, Standings
from accessible_games.storage.days import Attempt
from accessible_games.storage.guest_game import GuestGame
from accessible_games.storage.schema import MIGRATIONS
from accessible_games.storage.settings_file import SettingsFile
from tests.games.random_games import seats_for, values_of
from tests.storage.stored import Copy, computer, played, sitting_of, sql
from tests.storage.test_settings_file import CHANGED, VALUES
from tests.support.shapes import shapes

PLAYERS = (Player("Jörg"), computer("schwer"), Player("Zoë", Kind.GUEST), computer("leicht", "Tom"))


def facts_of(home):
    """All that a folder holds, with the last position of each game as its seats see it."""
    with closing(Copy(home)) as archive:
        games = [*archive.unfinished(), *archive.finished()]
        facts = {
            "settings": _settings(SettingsFile(home, archive.reports).load()),
            "setups": {game: archive.last_setup(game) for game in GAMES},
            "statistics": archive.statistics(),
            "days": archive.days.attempts("Jörg"),
            "puzzles": {game: archive.puzzle_progress(game, "Jörg") for game in GAMES},
            "games": [_game(archive.load(game.id)) for game in games],
            "club": archive.keys.club(),
            "memberships": archive.keys.memberships(),
        }
    assert not archive.reports, archive.reports.text
    notes = {key for (key,) in sql(home, "SELECT key FROM notes")}
    for kind in ("offered", "guided"):
        facts[kind] = {game: f"{kind} {game}" in notes for game in GAMES}
    return json.loads(msgspec.json.encode(facts))


def _settings(settings):
    """Format 1 recorded the first aid under a name of its own."""
    aids = {"aids": sorted(settings.aids), "threat_warning": settings.value("warnung")}
    return asdict(settings) | aids


def _game(stored):
    fields = msgspec.structs.asdict(stored)
    if isinstance(stored, GuestGame):
        del fields["packed_log"]
        log = stored.log()
        return {"game": stored.game, **fields, "steps": len(log), "log": [*log[:4], *log[-2:]]}
    match = Match.replay(load_game(stored.record.game).rules, fields.pop("record"))
    return {
        "game": stored.record.game,
        **fields,
        "options": stored.record.options,
        "moves": " ".join(step.move for step in match.steps),
        "views": [match.view(seat) for seat in range(match.seats)],
    }


def _fill(archive, name):
    game = load_game(name)
    seats = min(3, game.rules.seats[-1])
    players, tally = PLAYERS[:seats], Tally((2, 0, 1)[:seats], 1)
    whole = played(name, 1, seats=seats)
    part = played(name, 1, min(whole.number - 2, 14), seats)
    archive.store(sitting_of(whole, players, hinted=True))
    archive.store(sitting_of(part, players, tally=tally, undone=True, braille_secrets=True))
    archive.keep_as_guest(sitting_of(whole, players, tally=tally), 0, name, undone=True)
    options = {}
    for variant in game.variants:
        options = dict(variant.options)
        seats = seats_for(game, options)[0]
        archive.store(sitting_of(played(name, 2, seats=seats, **options), PLAYERS[:seats]))
    archive.remember(Setup(name, PLAYERS[:seats], options, starter=None))
    # Each option that no variant sets is there too, with its last value.
    options = {option.name: values_of(option)[-1] for option in game.options}
    seats = seats_for(game, options)[0]
    archive.store(sitting_of(played(name, 3, 6, seats, **options), PLAYERS[:seats]))


def _fill_tables(archive):
    """The keys are made up, and open nothing."""
    reach = Reach("0.0.0.0", "verein.example:4001")
    zoe = Member("2" * 16, "Zoë", bytes(32))
    archive.keys.keep(Club("1" * 16, "481207", b"k", b"c", "Runde", "Jörg", [zoe], [], reach, 7419))
    rankings = (Ranking("domino", 2, (("Jörg", Score(2, 1, 1, -5)),)),)
    where = "092750", "192.168.1.20:7419", "verein.example:4001"
    standings = Standings("Tisch von Zoë", "2030-01-08", rankings, rankings)
    archive.keys.keep(Membership(bytes(32), bytes(32), "Jörg", *where, standings, 1.5))
    players = PLAYERS[0], Player("Zoë", Kind.GUEST, member=zoe.id)
    venue = Venue("1" * 16, "2030-01-08", reach, "winner-stays", "3" * 16)
    archive.store(sitting_of(played("domino", 4, seats=2), players, venue=venue, stood_in=(1,)))


def stored_shapes():
    lines = [*shapes("stored", Sitting, GuestGame, Setup, Club, Membership, Attempt)]
    for name in GAMES:
        lines += shapes(name, load_game(name).rules.options_type)
    return lines


def main():
    home = Path(__file__).parent / f"version-{len(MIGRATIONS)}"
    home.mkdir()  # Fails for a version that has its folder: that one must never change.
    with closing(Copy(home)) as archive:
        for game in GAMES:
            _fill(archive, game)
        _fill_tables(archive)
        adaptive = PLAYERS[0], computer("passend")
        archive.store(sitting_of(played("mau-mau", 5), adaptive, strengths=(0.9, 0.6)))
        attempt = Attempt(date(2030, 1, 8), played("skat", 1, 6, 3).record, hinted=True)
        archive.days.save_soon("Jörg", attempt).result()
        archive.note_guided("skull")
        archive.note_puzzle("vier-gewinnt", "Jörg", "4453", solved=True)
        archive.note_puzzle("vier-gewinnt", "Jörg", "1212", solved=False)
    SettingsFile(home, print).save_soon(CHANGED, *VALUES).result()
    recorded = json.dumps(facts_of(home), ensure_ascii=False).replace('{"game"', '\n{"game"')
    (home / "facts.json").write_text(recorded + "\n", encoding="utf-8")
    (home / "shapes.txt").write_text("\n".join(stored_shapes()) + "\n", encoding="utf-8")
    rmtree(home / "sperren")


if __name__ == "__main__":
    main()
