"""The settings file as lines of text: flat TOML, and what editors and people make of it.

A TOML library would reject the whole file for one missing quote, and lose the comments on
writing. What is written here is valid TOML.
"""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple, Self

from accessible_games.storage.settings_keys import Value, folded

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_TYPOGRAPHIC = "\u201c\u201d\u201e\u2018\u2019\u201a\u00ab\u00bb"
_QUOTES = f"\"'{_TYPOGRAPHIC}"
_BLANK = r"[\s\ufeff\u200b\x1a]"
_NOTHING = re.compile(rf"{_BLANK}*(?:[#;].*|\[[^=]*\]\s*(?:#.*)?)?")
_ENTRY = re.compile(
    rf"""
    (?P<start>{_BLANK}*+[{_QUOTES}]?(?P<key>\w[\w\s\u0308-]*+)[{_QUOTES}]?\s*+[=:]\s*+)
    (?:
        "(?P<escaped>(?:[^"\\]|\\.)*+)"
        | [{_QUOTES}](?P<quoted>.*?)[{_QUOTES}]
        | (?P<bare>[^\#]*?)
    )
    (?P<end>\s*+(?:\#.*)?)
    """,
    re.VERBOSE,
)


class NotText(ValueError):
    """The file is no text in any encoding that an editor would use."""


class SettingLine(NamedTuple):
    line: int
    """From 1."""
    key: str | None
    """Folded; None for a line that is neither a setting nor a comment."""
    value: str


class SettingsText:
    """Writes back in the encoding and with the line ends that it read."""

    def __init__(self, text: str, encoding: str = "utf-8") -> None:
        self._encoding = encoding
        self._mark = "\ufeff" if text.startswith("\ufeff") else ""
        self._newline = next((end for end in ("\r\n", "\r") if end in text), "\n")
        self._lines = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"))
        if not self._lines[-1]:
            self._lines.pop()

    @classmethod
    def decode(cls, content: bytes) -> Self:
        for encoding in _likely_encodings(content):
            try:
                text = content.decode(encoding)
            except UnicodeDecodeError:
                continue
            if "\0" not in text:
                return cls(text, encoding)
        raise NotText

    def encode(self) -> bytes:
        text = self._mark + "".join(line + self._newline for line in self._lines)
        try:
            return text.encode(self._encoding)
        except UnicodeEncodeError:  # A new name does not fit into cp1252.
            return text.encode(errors="replace")

    def entries(self) -> Iterator[SettingLine]:
        for number, line in enumerate(self._lines, 1):
            if found := _ENTRY.fullmatch(line):
                yield SettingLine(number, folded(found["key"]), _value(found).strip())
            elif not _NOTHING.fullmatch(line):
                yield SettingLine(number, None, line)

    def set(self, key: str, value: Value) -> None:
        """Change the value where the key stands, and keep the comment behind it."""
        places = [entry.line - 1 for entry in self.entries() if entry.key == key]
        for place in places:
            found = _ENTRY.fullmatch(self._lines[place])
            assert found
            self._lines[place] = f"{found['start']}{_written(value)}{found['end']}"
        if not places:
            self._lines.append(f"{key} = {_written(value)}")


def _likely_encodings(content: bytes) -> list[str]:
    if marked := [encoding for mark, encoding in _MARKS if content.startswith(mark)]:
        return marked
    if b"\0" in content:
        # UTF-16 without a mark: every other byte of Latin text is zero.
        halves = {"utf-16-le": content[1::2], "utf-16-be": content[::2]}
        return [name for name, half in halves.items() if 2 * half.count(0) > len(half)]
    return ["utf-8", "cp1252"]


def _value(found: re.Match[str]) -> str:
    text: str = found["escaped"] or found["quoted"] or found["bare"] or ""
    if found["escaped"] and "\\" in text:
        import tomllib

        try:
            return str(tomllib.loads(f'value = "{text}"')["value"])
        except tomllib.TOMLDecodeError:
            return text  # The backslashes are meant as they stand, as in a Windows voice's id.
    # A lone quote is one whose partner was forgotten.
    return text.strip(f'"{_TYPOGRAPHIC}') if found["bare"] else text


def _written(value: Value) -> str:
    if not isinstance(value, str):
        return str(value).lower()
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + "".join(c if c.isprintable() else f"\\U{ord(c):08X}" for c in escaped) + '"'
