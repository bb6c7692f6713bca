"""Commands and flags, and which of them go together."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from accessible_games.arguments.games import find_game, read_position
from accessible_games.arguments.players import read_name, read_players
from accessible_games.arguments.refusal import BadArgument
from accessible_games.dialogue.settings import BRAILLE_CHANNELS, VOICES, WIDTHS
from accessible_games.dialogue.texts import Texts
from accessible_games.games.lineup import Player
from accessible_games.games.registry import GAMES

LONGEST_COMMAND_LINE = 4000
"""Characters. Eight relays with the longest names that a host can have take half of that."""

_SWITCHES = ("--weiter", "--internet", "--zuschauen", "--fenster", "--help", "--version")
_EVERYWHERE = ("--stimme", "--braille", "--breite", "--zufall", "--fenster")
_HOSTING = ("--adresse", "--port", "--internet")
_FLAGS = {
    "": ("--weiter", "--vermittler", *_HOSTING),
    "game": ("--spieler", "--stellung"),
    "tisch": ("--spieler", "--stellung", "--weiter", "--vermittler", *_HOSTING),
    "beitreten": ("--name", "--vermittler", "--zuschauen"),
    "aufgaben": (),
    "heute": ("--name",),
    "diagnose": (),
}
_COMMANDS = ("tisch", "beitreten", "aufgaben", "heute", "diagnose")
_KNOWN = {*_SWITCHES, *_EVERYWHERE, *(flag for flags in _FLAGS.values() for flag in flags)}
_SEVERAL_WORDS = ("--spieler", "--stellung", "--name", "--vermittler")
_HELP = ("--h", "--?", "--hilfe")
_DASHES = "-\N{EN DASH}\N{EM DASH}"
"""Word processors and mail programs turn two hyphens into a dash."""
_QUOTES = ("''", '""', "„“", "“”")
"""Windows' command prompt passes on all but the straight double ones."""


@dataclass
class Arguments:
    command: str = ""
    """Empty for the main menu; else "game", one of `_COMMANDS`, "--help" or "--version"."""
    game: str = ""
    players: tuple[Player, ...] = ()
    options: dict[str, object] = field(default_factory=dict)
    resume: bool = False
    seed: int | None = None
    address: str | None = None
    """Where to wait for guests. For joining: a table's number, an invitation or an address."""
    port: int | None = None
    internet: bool = False
    watch: bool = False
    name: str | None = None
    settings: dict[str, object] = field(default_factory=dict)
    """Fields of `Settings` that hold for this run only."""


def parse(argv: Sequence[str], texts: Texts | None = None) -> Arguments:
    if len(" ".join(argv)) > LONGEST_COMMAND_LINE:
        raise BadArgument("cli-too-long", longest=str(LONGEST_COMMAND_LINE))
    texts = texts or Texts()
    words, flags = _split(argv)
    if "--help" in flags or [word.lower() for word in words] in (["hilfe"], ["help"], ["/?"]):
        return Arguments("--help")
    if "--version" in flags:
        return Arguments("--version")
    arguments = _command(words, "--weiter" in flags, texts)
    for flag, value in flags.items():
        nothing_to_host = flag in _HOSTING and not arguments.command and "--weiter" not in flags
        if nothing_to_host or flag not in (*_EVERYWHERE, *_FLAGS[arguments.command]):
            raise BadArgument(_misplaced(flag), flag=flag)
        _apply(arguments, flag, _unquoted(value), texts)
    return arguments


def wants_window(argv: Sequence[str]) -> bool:
    """Known before anything else, since a complaint about the rest has to appear there."""
    return any(_flag(item) == "--fenster" for item in argv)


def _flag(item: str) -> str | None:
    """Its usual spelling, if the item is a flag."""
    if item.lstrip(_DASHES) in ("", item):
        return None
    flag = f"--{item.lstrip(_DASHES).partition('=')[0].lower()}"
    return "--help" if flag in _HELP else flag


def _misplaced(flag: str) -> str:
    hints = {"--internet": "cli-needs-table", "--zuschauen": "cli-needs-joining"}
    return hints.get(flag, "cli-misplaced")


def _split(argv: Sequence[str]) -> tuple[list[str], dict[str, list[str]]]:
    """The words of the command, and each flag with the words of its value."""
    words: list[str] = []
    flags: dict[str, list[str]] = {}
    flag, rest = "", iter(argv)
    for item in rest:
        if named := _flag(item):
            flag, (_, equals, value) = named, item.partition("=")
            if flag not in _KNOWN or (equals and flag in _SWITCHES):
                raise BadArgument("cli-unknown-flag", given=item)
            if flag not in _SWITCHES and not equals:
                value = next(rest, "--")
                if value.startswith("--"):
                    raise BadArgument("cli-no-value", flag=flag)
            flags[flag] = [value]
        elif flag in _SEVERAL_WORDS and _continues(flags[flag][-1], item, words):
            flags[flag].append(item)
        else:
            words.append(item)
            flag = ""
    return words, flags


def _continues(value: str, item: str, words: Sequence[str]) -> bool:
    """Whether `item` belongs to the value before it. The game or the table may also come last."""
    command_is_whole = any(word.lower() not in ("tisch", "beitreten") for word in words[:2])
    return command_is_whole or value.endswith(",") or item.startswith(",")


def _unquoted(words: list[str]) -> list[str]:
    whole = " ".join(words)
    for opening, closing in map(tuple, _QUOTES):
        inner = whole[1:-1]
        if whole == f"{opening}{inner}{closing}" and opening not in inner:
            return [inner]
    return words


def _command(words: Sequence[str], resume: bool, texts: Texts) -> Arguments:
    arguments = Arguments()
    if words and words[0].lower() in _COMMANDS:
        arguments.command, words = words[0].lower(), words[1:]
    if arguments.command == "beitreten":
        arguments.address = _table(" ".join(_unquoted(list(words)))) if words else None
        return arguments
    if arguments.command in ("", "tisch") and words:
        arguments.game, words = find_game(words, texts)
        arguments.command = arguments.command or "game"
        if resume:
            raise BadArgument("cli-resume-alone")
    elif arguments.command == "tisch" and not resume:
        raise BadArgument("cli-no-game", choices=", ".join(GAMES))
    if words:
        raise BadArgument("cli-too-many", given=words[0])
    return arguments


def _apply(arguments: Arguments, flag: str, words: Sequence[str], texts: Texts) -> None:
    if flag in ("--spieler", "--stellung") and not arguments.game:
        raise BadArgument("cli-resume-alone")
    value = " ".join(words).strip()
    match flag:
        case "--weiter":
            arguments.resume = True
        case "--internet":
            arguments.internet = True
        case "--zuschauen":
            arguments.watch = True
        case "--stimme":
            arguments.settings["window_voice"] = voice = _choice(flag, value, VOICES)
            if voice != "auto":
                arguments.settings["voice"] = voice
        case "--braille":
            arguments.settings["braille"] = _choice(flag, value, BRAILLE_CHANNELS)
        case "--breite":
            arguments.settings["width"] = _number(flag, value, WIDTHS)
        case "--vermittler":
            arguments.settings["relays"] = _relays(value)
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
            arguments.name = read_name(value)
        case "--spieler":
            at_table = arguments.command == "tisch"
            arguments.players = read_players(arguments.game, words, at_table, texts)
        case "--stellung":
            arguments.options = {"position": read_position(arguments.game, value)}


def _choice(flag: str, value: str, choices: Sequence[str]) -> str:
    if value.lower() not in choices:
        raise BadArgument("cli-bad-choice", flag=flag, given=value, choices=", ".join(choices))
    return value.lower()


def _number(flag: str, value: str, numbers: range) -> int:
    if not (value.isdecimal() and len(value) < 10 and int(value) in numbers):
        least, most = str(numbers[0]), str(numbers[-1])
        raise BadArgument("cli-bad-number", flag=flag, given=value, least=least, most=most)
    return int(value)


def _table(value: str) -> str:
    from accessible_games.network.invitation import parse_table

    if parse_table(value) is None:
        raise BadArgument("cli-bad-table", given=value)
    return value


def _relays(value: str) -> str:
    from accessible_games.dialogue.addresses import MOST_RELAYS, parse_relays

    if not (relays := parse_relays(value)):
        raise BadArgument("cli-bad-relays", given=value, most=MOST_RELAYS)
    return ",".join(map(str, relays))
