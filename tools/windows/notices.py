"""The file with the licences of all that the download holds."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tools.windows import layout
from tools.windows.commands import BuildError
from tools.windows.texts import text

COMMON_LICENCES = Path("/usr/share/common-licenses")
_PACKAGE_DOCS = Path("/usr/share/doc")


class Notice(NamedTuple):
    title: str
    text: str


def licence_texts(owner: str, files: Iterable[Path]) -> str:
    """Nothing is bundled without its licence."""
    texts = [file.read_text(encoding="utf-8-sig", errors="replace").strip() for file in files]
    if not texts:
        raise BuildError(f"found no licence for {owner}.")
    return "\n\n".join(texts)


def write(target: Path, bundled: Sequence[Notice]) -> None:
    own = licence_texts(layout.NAME, [layout.ROOT / "LICENSE"])
    notices = [Notice(f"{layout.NAME} {layout.version()}", own), *bundled, *_unlisted()]
    contents = "\n".join(notice.title for notice in notices)
    parts = [text("notices-introduction"), contents]
    parts += [f"{text('notices-heading', title=n.title)}\n\n{n.text}" for n in notices]
    target.write_text("\n\n".join(parts) + "\n", encoding="utf-8-sig", newline="\r\n")


def _unlisted() -> list[Notice]:
    """What comes along inside a package or from a tool, with no record of its own."""
    lesser_gpl = licence_texts("NVDA", [COMMON_LICENCES / "LGPL-2.1"])
    return [
        Notice("NVDA Controller Client", f"{text('notices-nvda')}\n\n{lesser_gpl}"),
        Notice("NSIS", licence_texts("NSIS", _PACKAGE_DOCS.glob("nsis-common/copyright"))),
        Notice(
            "mingw-w64",
            licence_texts("mingw-w64", _PACKAGE_DOCS.glob("mingw-w64-common/copyright")),
        ),
    ]
