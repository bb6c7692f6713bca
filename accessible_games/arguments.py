"""Reads the command line. argparse is left aside because it complains in English."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from accessible_games.dialogue.names import LONGEST_NAME, name_problem, tidy_name
from accessible_games.dialogue.ports import Fault
from accessible_games.dialogue.settings import BRAILLE_CHANNELS, VOICES, WIDTHS
from accessible_games.engine.rules import IllegalMove, MalformedMove
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import DEFAULT_LEVEL, GAMES, load_game, new_match

_SWITCHES = ("--weiter", "--help", "--version")
_EVERYWHERE = ("--stimme", "--braille", "--breite", "--zufall")
_FLAGS = {
    "": ("--weiter", "--adresse", "--port"),
    "game": ("--spieler", "--stellung"),
    "tisch": ("--spieler", "--stellung", "--adresse", "--port", "--weiter"),
    "beitreten": ("--name",),
    "diagnose": (),
}
_KNOWN = {*_SWITCHES, *_EVERYWHERE, *(flag for flags in _FLAGS.values() for flag in flags)}
_LONGEST_QUOTE = 40


class BadArgument(Exception):
    def __init__(self, message: str, **values: str | int) -> None:
        if "given" in values:
            values["given"] = str(values["given"])[:_LONGEST_QUOTE]
        self.fault = Fault(message, values)


@dataclass
class Arguments:
    command: str = ""
    """Empty for the main menu; else "game", "tisch", "beitreten", "diagnose" or a switch."""
    game: str = ""
    players: tuple[Player, ...] = ()
    options: dict[str, object] = field(default_factory=dict)
    resume: bool = False
    seed: int | None = None
    address: str | None = None
    port: int | None = None
    name: str | None = None
    settings: dict[str, object] = field(default_factory=dict)
    """Fields of `Settings` that hold for this run only."""


def parse(argv: Sequence[str]) -> Arguments:
    words, flags = _split(argv)
    for switch in ("--help", "--version"):
        if switch in flags:
            return Arguments(switch)
    arguments = _command(words, resume="--weiter" in flags)
    for flag, value in flags.items():
        if flag not in (*_EVERYWHERE, *_FLAGS[arguments.command]):
            raise BadArgument("cli-misplaced", flag=flag)
        _apply(arguments, flag, value)
    if not arguments.command and not arguments.resume and (arguments.address or "--port" in flags):
        raise BadArgument("cli-misplaced", flag="--adresse" if arguments.address else "--port")
    return arguments


def _split(argv: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    words, flags, rest = [], {}, iter(argv)
    for item in rest:
        if not item.startswith("-"):
            words.append(item)
            continue
        flag, equals, value = item.partition("=")
        flag = "--help" if flag in ("-h", "--hilfe") else flag.lower()
        if flag not in _KNOWN or (equals and flag in _SWITCHES):
            raise BadArgument("cli-unknown-flag", given=item)
        if flag not in _SWITCHES and not equals:
            value = next(rest, "--")
            if value.startswith("--"):
                raise BadArgument("cli-no-value", flag=flag)
        flags[flag] = value
    return words, flags


def _command(words: list[str], resume: bool) -> Arguments:
    arguments = Arguments()
    if words and words[0].lower() in ("tisch", "beitreten", "diagnose"):
        arguments.command = words.pop(0).lower()
    if arguments.command == "beitreten":
        arguments.address = _host(words.pop(0)) if words else None
    elif arguments.command != "diagnose" and words:
        given = words.pop(0)
        if given.lower() not in GAMES:
            raise BadArgument("cli-unknown-game", given=given, choices=", ".join(GAMES))
        if resume:
            raise BadArgument("cli-resume-alone")
        arguments.command, arguments.game = arguments.command or "game", given.lower()
    elif arguments.command == "tisch" and not resume:
        raise BadArgument("cli-no-game", choices=", ".join(GAMES))
    if words:
        raise BadArgument("cli-too-many", given=words[0])
    return arguments


def _apply(arguments: Arguments, flag: str, value: str) -> None:
    if flag in ("--spieler", "--stellung") and not arguments.game:
        raise BadArgument("cli-resume-alone")
    match flag:
        case "--weiter":
            arguments.resume = True
        case "--stimme":
            if (voice := _choice(flag, value, VOICES)) != "auto":
                arguments.settings["voice"] = voice
        case "--braille":
            arguments.settings["braille"] = _choice(flag, value, BRAILLE_CHANNELS)
        case "--breite":
            arguments.settings["width"] = _number(flag, value, WIDTHS)
        case "--port":
            arguments.port = _number(flag, value, range(65536))
        case "--zufall":
            try:
                arguments.seed = int(value)
            except ValueError:
                raise BadArgument("cli-bad-seed", given=value) from None
        case "--adresse":
            arguments.address = value
        case "--name":
            arguments.name = _name(value, [])
        case "--spieler":
            arguments.players = _players(arguments, value)
        case "--stellung":
            arguments.options = {"position": _position(arguments.game, value.strip())}


def _choice(flag: str, value: str, choices: Sequence[str]) -> str:
    if (choice := value.strip().lower()) not in choices:
        raise BadArgument("cli-bad-choice", flag=flag, given=value, choices=", ".join(choices))
    return choice


def _number(flag: str, value: str, numbers: range) -> int:
    if not (value.isdecimal() and len(value) < 10 and int(value) in numbers):
        least, most = str(numbers[0]), str(numbers[-1])
        raise BadArgument("cli-bad-number", flag=flag, given=value, least=least, most=most)
    return int(value)


def _name(value: str, taken: Sequence[str]) -> str:
    name = tidy_name(value)
    if problem := name_problem(name, taken):
        raise BadArgument(f"cli-name-{problem}", given=name, longest=LONGEST_NAME)
    return name


def _host(value: str) -> str:
    from accessible_games.network.address import parse_address

    if parse_address(value) is None:
        raise BadArgument("cli-bad-address", given=value)
    return value


def _players(arguments: Arguments, value: str) -> tuple[Player, ...]:
    game = load_game(arguments.game)
    players: list[Player] = []
    for item in value.split(","):
        word, colon, level = (part.strip() for part in item.lower().partition(":"))
        if word == "computer":
            if colon and level not in game.bots:
                raise BadArgument("cli-bad-level", given=level, choices=", ".join(game.bots))
            players.append(Player("", Kind.COMPUTER, level or DEFAULT_LEVEL))
        elif level in game.bots:
            raise BadArgument("cli-level-for-person", given=item)
        elif word == "gast" and not colon:
            players.append(Player("", Kind.GUEST))
        else:
            players.append(Player(_name(item, [player.name for player in players])))
    seats = game.rules.seats
    if len(players) not in seats:
        raise BadArgument("cli-seat-count", least=seats[0], most=seats[-1], count=len(players))
    has_guests = any(player.kind is Kind.GUEST for player in players)
    if has_guests != (arguments.command == "tisch"):
        raise BadArgument("cli-guest-needs-table" if has_guests else "cli-table-needs-guest")
    return tuple(players)


def _position(game: str, moves: str) -> str:
    if "position" not in load_game(game).rules.options_type.__struct_fields__:
        raise BadArgument("cli-misplaced", flag="--stellung")
    match = new_match(game)
    for number, move in enumerate(moves, 1):
        try:
            match.play(move)
        except MalformedMove:
            raise BadArgument("cli-position-malformed", number=number, given=move) from None
        except IllegalMove:
            raise BadArgument("cli-position-illegal", number=number, given=move) from None
        if match.outcome:
            raise BadArgument("cli-position-over", number=number)
    return moves
