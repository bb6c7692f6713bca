"""Who is at a shared table, in words for host and guest alike."""

from collections.abc import Sequence

from accessible_games.dialogue.addresses import DEFAULT_PORT, Address
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Wording
from accessible_games.network.messages import Attendee, Roster


def table_line(words: Wording, table: str | Address) -> Line:
    """Its number or its address."""
    if isinstance(table, str):
        return digits_line(words, "net-number", table)
    # A voice would read the dots as thousands and the colon as a time of day.
    spoken = table.host.replace(".", f" {words.text('net-dot')} ")
    typed = table.host if table.port == DEFAULT_PORT else str(table)
    return words.line(
        "net-address", address=str(table), typed=typed, host=spoken, port=str(table.port)
    )


def digits_line(words: Wording, key: str, digits: str) -> Line:
    """Apart, a voice reads them one by one. Together they need only one number sign."""
    return words.line(key, apart=" ".join(digits), together=digits)


def attendee_lines(words: Wording, attendees: Sequence[Attendee]) -> list[Line]:
    lines = []
    for attendee in attendees:
        name = attendee.name or words.line("net-host")
        if attendee.listening:
            state = (
                "away" if attendee.presence == "away" else ("willing", "resting")[attendee.resting]
            )
            lines.append(words.line("net-listener", name=name, state=state))
        else:
            lines.append(words.line(f"net-seat-{attendee.presence}", name=name))
    return lines


def absent(roster: Roster) -> list[Attendee]:
    """Those at whose seats nobody could move."""
    states = ("open", "awaited", "away")
    return [each for each in roster.attendees if each.presence in states and not each.listening]


def is_absent(roster: Roster, name: str) -> bool:
    return any(each.name == name for each in absent(roster))


def waiting_line(words: Wording, roster: Roster, hosting: bool) -> Line:
    """What the table waits for, while it has no running game."""
    if not roster.game and hosting:
        guests = sum(attendee.presence == "here" for attendee in roster.attendees)
        return words.line("net-idle-host", count=guests)
    if not roster.game:
        return words.line("net-idle-guest")
    missing = absent(roster)
    here = {each.name.casefold() for each in roster.attendees if each.presence == "here"}
    for seat in missing:
        if seat.presence == "awaited" and seat.name.casefold() in here:
            return words.line("net-claim" if hosting else "net-claim-pending", name=seat.name)
    if len(missing) == 1 and missing[0].presence != "open":
        return words.line("net-waiting-for", name=missing[0].name)
    return words.line("net-waiting", count=len(missing))


def remarks(words: Wording, roster: Roster) -> list[Line]:
    """What the game itself cannot know: whose vote is missing, who is, and who plays next."""
    say, seated = words.line, [each for each in roster.attendees if not each.listening]
    voters = [say("net-name", name=each.name) for each in seated if each.asked]
    lines = words.packed("net-votes-missing", voters)
    unusual = [*absent(roster), *(each for each in seated if each.presence == "replaced")]
    lines += attendee_lines(words, unusual)
    match roster.upcoming:
        case (name, other):
            lines.append(say("net-happened-next", name=name, other=other))
        case (name,):
            lines.append(say("net-challenger", name=name))
    return lines
