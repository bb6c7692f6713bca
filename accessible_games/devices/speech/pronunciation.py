"""Prepares a line for our own voices. A screen reader has its user's dictionary instead."""

import re

from accessible_games.dialogue.texts import Texts


class Pronunciation:
    def __init__(self, texts: Texts) -> None:
        entries = (row.partition("=") for row in texts.format("pronunciation-list").splitlines())
        self._spoken = {written.strip(): spoken.strip() for written, _, spoken in entries if spoken}
        longest_first = sorted(self._spoken, key=len, reverse=True)
        self._written = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def __call__(self, text: str) -> str:
        return self._written.sub(lambda found: self._spoken.get(found[0], found[0]), text)
