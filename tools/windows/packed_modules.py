"""Goes into the download, and serves the modules of the start from one file.

Opening them one by one is most of the start's time wherever files are slow. They keep their
places on disk, so that they find their data, and so that child processes need none of this.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType

FILE_NAME = "packed_modules.bin"
"""A marshalled dictionary: by module, its source's path below this folder, and its .pyc file."""

_PYC_HEADER = 16


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, compiled: bytes) -> None:
        super().__init__(name, path)
        self._compiled = compiled

    def get_code(self, fullname: str) -> CodeType:
        code: CodeType = marshal.loads(self._compiled[_PYC_HEADER:])
        return code


class _Finder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        packed = (folder / FILE_NAME).read_bytes()
        self._modules: dict[str, tuple[str, bytes]] = marshal.loads(packed)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        source, compiled = self._modules[name]
        origin = self._folder / source
        spec = ModuleSpec(name, _Loader(name, str(origin), compiled), origin=str(origin))
        spec.has_location = True
        if origin.stem == "__init__":
            spec.submodule_search_locations = [str(origin.parent)]
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder(Path(__file__).parent))
