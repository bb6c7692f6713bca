"""Finds and formats the Fluent messages in locales/.

A message lives in the file with the longest name that starts its id: `domino-rules-intro`
in domino-rules.ftl, `domino-laid` in domino.ftl. The first may refer to the second. Parsing
is slow, so a file is read when its first message is needed.
"""

import os
from collections.abc import Mapping
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


class BrokenText(LookupError):
    """A message is missing or was given the wrong values. Fluent alone would hide that."""


def locale_folder(language: str = "de") -> Path:
    """Inside the package when installed from a wheel, beside it in a checkout."""
    packaged = _PACKAGE / "locales"
    return (packaged if packaged.is_dir() else _PACKAGE.parent / "locales") / language


class Texts:
    def __init__(self, folder: Path | None = None, language: str = "de") -> None:
        # Otherwise pytz, which comes with Fluent, opens 600 files at each start on Windows.
        os.environ.setdefault("PYTZ_SKIPEXISTSCHECK", "1")
        from fluent.runtime import FluentBundle

        self._bundle = FluentBundle([language], use_isolating=False)
        self._files = list((folder or locale_folder(language)).glob("*.ftl"))
        self._loaded: set[Path] = set()

    def has(self, key: str, attribute: str | None = None) -> bool:
        if not self._bundle.has_message(key):
            self._load(key)
        if not self._bundle.has_message(key):
            return False
        return attribute is None or attribute in self._bundle.get_message(key).attributes

    def format(
        self, key: str, values: Mapping[str, str | int] | None = None, attribute: str | None = None
    ) -> str:
        """Pass counts as numbers, but ports, years and codes as strings: 1234 becomes 1.234."""
        if not self.has(key, attribute):
            raise BrokenText(f"no message {key} with attribute {attribute}")
        message = self._bundle.get_message(key)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise BrokenText(f"message {key} has no value")
        text, errors = self._bundle.format_pattern(pattern, dict(values or {}))
        if errors:
            raise BrokenText(f"message {key}: {errors[0]}")
        return str(text)

    def _load(self, key: str) -> None:
        from fluent.runtime import FluentResource

        for file in self._files:
            if key.startswith(f"{file.stem}-") and file not in self._loaded:
                self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
                self._loaded.add(file)
