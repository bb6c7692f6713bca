"""The keys of the settings file, and which values each one takes."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from accessible_games.dialogue.names import LONGEST_NAME, name_problem, tidy_name
from accessible_games.dialogue.settings import (
    BRAILLE_CHANNELS,
    RATES,
    VOICES,
    VOLUMES,
    WIDTHS,
    valid_symbols,
)
from accessible_games.games.registry import AIDS

Value = str | int | bool

_SPELLINGS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "-": "_", " ": "_"})
_SWITCH = {
    **dict.fromkeys(("true", "ja", "an", "ein", "wahr", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "nein", "aus", "falsch", "no", "off", "0"), False),
}


class Key(NamedTuple):
    field: str
    """Of `Settings`."""
    read: Callable[[str], Value | None]
    """None for a bad value."""
    advice: str
    """The message that refuses a bad value and names the valid ones."""
    valid: tuple[tuple[str, str | int], ...] = ()
    """That message's values."""


def folded(word: str) -> str:
    """One spelling for "Lautstärke" and "lautstaerke", "Schritt für Schritt" and its key."""
    return " ".join(unicodedata.normalize("NFKC", word).casefold().split()).translate(_SPELLINGS)


def _choice(field: str, choices: Sequence[str]) -> Key:
    def read(text: str) -> str | None:
        return folded(text) if folded(text) in choices else None

    return Key(field, read, "storage-bad-choice", (("choices", ", ".join(choices)),))


def _number(field: str, numbers: range) -> Key:
    def read(text: str) -> int | None:
        whole = re.fullmatch(r"\+?(\d{1,9})(?:[.,]00?)?", text)
        return int(whole[1]) if whole and int(whole[1]) in numbers else None

    return Key(field, read, "storage-bad-number", (("least", numbers[0]), ("most", numbers[-1])))


def _switch(field: str) -> Key:
    return Key(field, lambda text: _SWITCH.get(folded(text)), "storage-bad-switch")


def _name(text: str) -> str | None:
    name = tidy_name(" ".join(text.split()))
    return name if name_problem(name) in (None, "empty") else None


def _speaker(text: str) -> str | None:
    return text if text.isprintable() else None


def _symbols(text: str) -> str | None:
    return text if valid_symbols(text) else None


KEYS = {
    "name": Key("name", _name, "storage-bad-name", (("most", LONGEST_NAME),)),
    "stimme": _choice("voice", VOICES),
    "braille": _choice("braille", BRAILLE_CHANNELS),
    "breite": _number("width", WIDTHS),
    "tempo": _number("rate", RATES),
    "lautstaerke": _number("volume", VOLUMES),
    "sprecher": Key("speaker", _speaker, "storage-bad-speaker"),
    "symbole": Key("symbols", _symbols, "storage-bad-symbols"),
    "ausfuehrlich": _switch("verbose"),
    "schritt_fuer_schritt": _switch("step_by_step"),
    "toene": _switch("sounds"),
    **{aid: _switch(aid) for aid in AIDS},
    "knapp": _switch("terse"),
    "still_im_hintergrund": _switch("quiet_unfocused"),
    "vermittler": Key("relays", _speaker, "storage-bad-speaker"),
    "oeffentlicher_vermittler": _switch("public_relay"),
    "letzter_tisch": Key("last_table", _speaker, "storage-bad-speaker"),
}
