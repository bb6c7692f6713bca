"""Who is at a shared table and how the evening stands, in words for host and guest alike."""

from collections.abc import Sequence

from accessible_games.dialogue.addresses import Address
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Wording
from accessible_games.network.messages import Member
from accessible_games.network.talk import Gathering


def table_line(words: Wording, table: str | Address) -> Line:
    """Its number or its address."""
    if isinstance(table, str):
        return digits_line(words, "net-number", table)
    # A voice would read the dots as thousands and the colon as a time of day.
    spoken = table.host.replace(".", f" {words.text('net-dot')} ")
    return words.line("net-address", address=str(table), host=spoken, port=str(table.port))


def digits_line(words: Wording, key: str, digits: str) -> Line:
    """Apart, a voice reads them one by one. Together they need only one number sign."""
    return words.line(key, apart=" ".join(digits), together=digits)


def member_lines(words: Wording, members: Sequence[Member]) -> list[Line]:
    lines = []
    for member in members:
        name = member.name or words.line("net-host")
        if member.listening:
            lines.append(words.line("net-listener", name=name, away=member.presence == "away"))
        else:
            lines.append(words.line(f"net-member-{member.presence}", name=name))
    return lines


def absent(members: Sequence[Member]) -> list[Member]:
    """Those for whom the first game waits."""
    states = ("open", "awaited", "away")
    return [member for member in members if member.presence in states and not member.listening]


def waiting_line(words: Wording, members: Sequence[Member]) -> Line:
    missing = absent(members)
    if len(missing) == 1 and missing[0].name:
        return words.line("net-waiting-for", name=missing[0].name)
    return words.line("net-waiting", count=len(missing))


def score_lines(words: Wording, gathering: Gathering) -> list[Line]:
    score = gathering.roster.score
    if not score.games:
        return []
    parts = [
        words.line("net-score-part", name=row.name, wins=row.wins, own=row.name == gathering.name)
        for row in score.standings
    ]
    return [words.line("net-score-games", count=score.games), *words.packed("net-score", parts)]
