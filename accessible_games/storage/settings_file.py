"""Reads and changes settings.toml, which belongs to the player as much as to the program."""

from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Literal

from accessible_games.dialogue.names import printable
from accessible_games.dialogue.ports import Fault, Report
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.storage.files import cause_of, move_aside, place, write_over
from accessible_games.storage.locks import PATIENCE_SECONDS, Lock
from accessible_games.storage.settings_keys import KEYS, SettingValue
from accessible_games.storage.settings_text import SettingLine, SettingsText
from accessible_games.storage.worker import Worker

_LARGEST_BYTES = 100_000
_MOST_COMPLAINTS = len(KEYS)
_LONGEST_QUOTE = 30
_KEY_OF_FIELD = {key.field: name for name, key in KEYS.items()}


class SettingsFile:
    def __init__(self, folder: Path, report: Report) -> None:
        self.path = folder / "settings.toml"
        self._refusal: Literal["large", "closed", "foreign"] | None = None
        self._report = report
        self._worker = Worker()
        self._unsaved: dict[str, SettingValue] = {}
        self._told_failure = False
        self._missing = False
        """There was no file to load."""

    @property
    def unreadable(self) -> bool:
        """Whether the file, when last looked at, was no settings at all. See `replace`."""
        return self._refusal is not None

    def load(self) -> Settings:
        """Defaults stand in for whatever is missing or bad. Nothing is written."""
        text = self._read()
        self._missing = not (text or self._refusal)
        settings = Settings(first_questions=self._missing)
        if self._refusal:
            values = {"why": self._refusal, "most": _LARGEST_BYTES // 1000, **place(self.path)}
            self._report(Fault("storage-settings-unreadable", values))
        elif text and (faults := _apply(text.entries(), settings)):
            self._report(Fault("storage-settings-flawed", place(self.path)))
            for fault in faults[:_MOST_COMPLAINTS]:
                self._report(fault)
        return settings

    def save_soon(self, settings: Settings, *fields: str) -> Future[bool]:
        """Write these fields as they are now, any that could not be written before, and no others.

        False if the file is `unreadable`, or if writing failed, which is reported once an outage.
        """
        values = {_KEY_OF_FIELD[field]: settings.value(field) for field in fields}
        return self._worker.soon(partial(self._save, values))

    def replace(self, settings: Settings) -> bool:
        """Keep an unreadable file aside. The new one gets what could not be saved, or all."""
        values = {name: settings.value(key.field) for name, key in KEYS.items()}
        return self._worker.now(lambda: self._save(self._unsaved or values, set_aside=True))

    def close(self) -> None:
        """Blocks until all is written that can be."""
        self._worker.now(lambda: self._unsaved and self._save({}))

    def _save(self, values: dict[str, SettingValue], set_aside: bool = False) -> bool:
        self._unsaved |= values
        try:
            with closing(Lock(self.path.parent, "settings", PATIENCE_SECONDS)):
                text = self._read()
                if self.unreadable and not set_aside:
                    return False
                if self.unreadable:
                    self._report(Fault("storage-settings-aside", place(move_aside(self.path))))
                    self._refusal = None
                text = text or self._new_text()
                for key, value in self._unsaved.items():
                    text.set(key, value)
                write_over(self.path, text.encode())
        except OSError as error:
            if not self._told_failure:
                self._told_failure = True
                why = {"cause": cause_of(error), **place(self.path)}
                self._report(Fault("storage-settings-unsaved", why))
            return False
        self._unsaved.clear()
        self._told_failure = False
        return True

    def _new_text(self) -> SettingsText:
        """A newcomer's file says that questions are open, or it would pass for an earlier one."""
        text = SettingsText(Texts().format("storage-settings-preface"))
        if self._missing:
            text.set(_KEY_OF_FIELD["first_questions"], True)
        return text

    def _read(self) -> SettingsText | None:
        """None if there is no file, or if it is `unreadable`."""
        self._refusal = None
        try:
            with self.path.open("rb") as file:
                content = file.read(_LARGEST_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            self._refusal = "closed"
            return None
        if len(content) > _LARGEST_BYTES:
            self._refusal = "large"
            return None
        if text := SettingsText.decode(content):
            keys = {entry.key for entry in text.entries()}
            if None not in keys or not keys.isdisjoint(KEYS):
                return text
        self._refusal = "foreign"
        return None


def _apply(entries: Iterable[SettingLine], settings: Settings) -> list[Fault]:
    """Take the good entries into `settings`, and return what is wrong with the others."""
    faults = []
    seen: dict[str, SettingValue] = {}
    for line, name, text in entries:
        where: dict[str, str | int] = {"line": str(line), "key": _quoted(name or "")}
        if name is None:
            faults.append(Fault("storage-bad-line", where))
        elif name not in KEYS:
            faults.append(Fault("storage-bad-key", {**where, "keys": ", ".join(KEYS)}))
        elif (value := KEYS[name].read(text)) is None:
            key = KEYS[name]
            default = settings.value(key.field)
            shown = str(default).lower() if isinstance(default, bool) else str(default)
            values = {**where, **dict(key.valid), "value": _quoted(text), "default": shown}
            faults.append(Fault(key.advice, values))
        else:
            if seen.get(name, value) != value:
                faults.append(Fault("storage-bad-twice", where))
            seen[name] = value
            settings.change(KEYS[name].field, value)
    return faults


def _quoted(text: str) -> str:
    return printable(text)[:_LONGEST_QUOTE]
