"""How the command line is refused."""

from accessible_games.dialogue.ports import Fault

_LONGEST_QUOTE = 40


class BadArgument(Exception):
    def __init__(self, message: str, **values: str | int) -> None:
        if "given" in values:
            values["given"] = str(values["given"])[:_LONGEST_QUOTE]
        self.fault = Fault(message, values)
