"""Why one move is better than another, for the hint and the review."""

from collections.abc import Sequence

from msgspec.structs import replace

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Value, Wording
from accessible_games.games.dominoes.bots.reasons import Reason
from accessible_games.games.dominoes.rules.tiles import LAYS
from accessible_games.games.dominoes.words.phrases import tile_name

_SENTENCES = {
    "block": ("block", "few-pips"),
    "blocked": ("blocked", "many-pips"),
    "lacked": ("lacked", "hinders"),
    "scarce": ("narrows", "unseen-fits"),
    "leaning": ("leaning", "hinders"),
    "partner": ("lacked", "helps"),
    "partner-leaning": ("leaning", "helps"),
    "reserved": ("only-yours", "reserved"),
    "double": ("opportunity", "double"),
    "follow": ("follow", "own-fits"),
    "variety": ("last-of-number", "variety"),
    "way-back": ("way-back", "leading"),
    "heavy": ("heavy", "pips-count"),
}
_TENSELESS = {"few-pips", "many-pips", "unseen-fits", "double", "own-fits", "pips-count"}


def in_hindsight(words: Wording, reason: Reason) -> list[Line]:
    return _lines(words, reason, [f"domino-why-{key}" for key in _SENTENCES[reason.name]])


def as_advice(words: Wording, reason: Reason) -> Line:
    """One line, to which speech adds what lies behind it."""
    more = [f"domino-why-{key}" for key in _SENTENCES[reason.name] if key in _TENSELESS]
    lines = _lines(words, reason, [f"domino-hint-{reason.name}", *more])
    return replace(lines[0], full=" ".join(line.full for line in lines))


def _lines(words: Wording, reason: Reason, keys: Sequence[str]) -> list[Line]:
    values: dict[str, Value] = {
        "good": tile_name(words, LAYS[reason.good]),
        "bad": tile_name(words, LAYS[reason.bad]),
        "who": Person(reason.seat),
        "count": reason.counts[0],
        "instead": reason.counts[1],
    }
    if reason.numbers:
        values["numbers"] = words.series(reason.numbers, "or")
        values["first"], values["last"] = reason.numbers[0], reason.numbers[-1]
    return [words.line(key, True, **values) for key in keys]
