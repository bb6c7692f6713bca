"""What a Windows program has asked of NVDA."""


class Nvda:
    """The log of tests/windows/nvda_stand_in.c."""

    def __init__(self, path):
        self.path = path
        path.touch()

    @property
    def calls(self):
        """In order, each as its kind ("speak", "braille" or "cancel") and its text."""
        rows = self.path.read_text(encoding="utf-16-le").splitlines()
        return [tuple(row.split("\t", 1)) for row in rows]

    def _texts(self, kind):
        return [text for called, text in self.calls if called == kind]

    @property
    def spoken(self):
        return self._texts("speak")

    @property
    def brailled(self):
        return self._texts("braille")

    @property
    def heard(self):
        return " ".join(self.spoken)

    def quit(self):
        self.path.unlink()
