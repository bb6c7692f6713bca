"""What the installer, the launcher and the notices say. It is put into them at build time."""

from functools import cache

from accessible_games.dialogue.texts import Texts, locale_folder


def text(key: str, **values: str) -> str:
    return _texts().format(f"download-{key}", values)


@cache
def _texts() -> Texts:
    return Texts(locale_folder() / "windows")
