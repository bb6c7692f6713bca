"""The manual's page with every key, made from the tables that the program itself obeys."""

import re
from collections.abc import Sequence

from accessible_games.dialogue.commands import help_entries
from accessible_games.dialogue.wording import Wording
from accessible_games.games.registry import GAMES, load_game
from accessible_games.screens import replay
from accessible_games.screens.play.keymap import TABLE_KEYS, key_table
from accessible_games.screens.review import reading

Rows = Sequence[tuple[Sequence[str], str]]
"""Keys, each with the message that says what they do."""


def key_page(words: Wording) -> str:
    """As Markdown. Lists, since a screen reader gets through them faster than through tables."""
    tables = {name: key_table(load_game(name).narrator) for name in GAMES}
    shared = [row for row in next(iter(tables.values())) if all(row in t for t in tables.values())]
    sections = {
        "manual-keys-menus": _prose(words, "manual-keys-in-menus"),
        "manual-keys-typing": _prose(words, "manual-keys-in-entries"),
        "manual-keys-games": _listed(words, [(row.keys, row.help) for row in shared]),
    }
    for name, table in tables.items():
        own = [(row.keys, row.help) for row in table if row not in shared]
        sections[f"common-game-{name}"] = _listed(words, own)
    at_tables = [((key,), f"manual-keys-table-{key}") for key in TABLE_KEYS]
    sections["manual-keys-tables"] = _listed(words, at_tables)
    steps = [*(step[:2] for step in replay.STEPS), ((replay.REVIEW_KEY,), "play-review")]
    sections["manual-keys-replay"] = _listed(words, steps)
    sections["manual-keys-review"] = _listed(words, reading.STEPS)
    in_puzzles = [(("i",), "manual-keys-puzzle-hint"), (("n",), "puzzle-key-next")]
    sections["manual-keys-puzzles"] = _listed(words, in_puzzles)
    sections["manual-keys-display"] = _prose(words, "manual-keys-on-display")

    parts = [f"# {words.text('manual-keys-title')}", words.text("manual-keys-introduction")]
    for title, rows in sections.items():
        parts.append(f"## {_literal(words.text(title))}")
        parts.append("\n".join(f"- {_literal(row)}" for row in rows))
    return "\n\n".join(parts)


def _listed(words: Wording, rows: Rows) -> list[str]:
    """As the help words them. A shortcut's short wording names its keys, so it gets both."""
    entries = help_entries(words, [(keys, words.line(message)) for keys, message in rows])
    texts = []
    for (keys, _), entry in zip(rows, entries, strict=True):
        line = entry.line
        texts.append(line.full if keys or line.full == line.short else f"{line.short}. {line.full}")
    return texts


def _prose(words: Wording, key: str) -> list[str]:
    return [line.full for line in words.prose(key)]


def _literal(text: str) -> str:
    """Markdown would take "1." for a list and "*" for emphasis."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)
