"""A deal's result, its arithmetic, and the list."""

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.cards.words.phrases import flowed, listed, signed
from accessible_games.games.skat.rules.contracts import ALL_EYES
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.scoring import DECLARER_POINTS, Reckoning, Result, staked
from accessible_games.games.skat.words.phrases import game_lines, game_name


def result_line(words: Wording, result: Result) -> Line:
    contract, seat = result.contract, result.declarer
    if contract is None:
        return words.line("skat-passed-out")
    if seat is None:
        worst = max(result.points, key=abs)
        seats = [seat for seat, points in enumerate(result.points) if points == worst]
        key = "skat-ramsch-tied" if seats[1:] else f"skat-ramsch-{'won' if worst > 0 else 'lost'}"
        names = words.series([Person(seat) for seat in seats])
        return words.line(key, who=Person(seats[0]), names=names, points=abs(worst))
    how = "overbid" if result.overbid else "won" if result.won else "lost"
    return words.line(
        f"skat-result-{how}",
        who=Person(seat),
        kind=contract.kind,
        eyes=result.eyes[seat],
        points=str(abs(result.points[seat])),  # "1.490" would not fit 20 cells.
    )


def arithmetic(words: Wording, result: Result) -> list[Line]:
    say, seat, reckoning = words.line, result.declarer, result.reckoning
    skat = flowed(
        words, [say("skat-in-skat"), say("skat-sentence", text=listed(words, result.skat))]
    )
    if result.contract is None:
        return skat
    if seat is None or reckoning is None:
        doubled = -min(result.points) > max(result.eyes)
        return [*eyes_lines(words, dict(enumerate(result.eyes))), *skat] + [
            say("skat-virgin")
        ] * doubled
    lines = game_lines(words, seat, result.contract, result.bid)
    if result.contract.kind != "null":
        own, count = result.eyes[seat], result.tricks[seat]
        lines.append(say("skat-taken", own=own, theirs=ALL_EYES - own, count=count))
    lines += [*skat, *value_lines(words, reckoning)]
    if result.overbid:
        lines.append(say("skat-sum-overbid", value=staked(reckoning, result.bid)))
    if not result.won:
        lines.append(say("skat-sum-lost", value=-result.value >> result.doublings))
    if result.doublings:
        lines.append(
            say("skat-sum-doubled", count=result.doublings, value=signed(words, result.value))
        )
    total = abs(result.points[seat])
    lines.append(say("skat-sum-points", won=result.won, bonus=DECLARER_POINTS, points=total))
    return lines if result.won else [*lines, say("skat-sum-others", points=max(result.points))]


def value_lines(words: Wording, reckoning: Reckoning) -> list[Line]:
    """As it is counted aloud: "Mit 2, Spiel 3, Hand 4. 4 mal 10 ist 40."."""
    if not reckoning.levels:
        return [words.line("skat-sum-fixed", value=reckoning.value)]
    levels = [
        words.line("skat-level", level=level, count=count)
        for count, level in enumerate(reckoning.levels, abs(reckoning.matadors) + 1)
    ]
    product = words.line(
        "skat-sum-product", times=reckoning.times, base=reckoning.base, value=reckoning.value
    )
    return [*words.packed("skat-sum-levels", [matadors(words, reckoning), *levels]), product]


def matadors(words: Wording, reckoning: Reckoning) -> Line:
    return words.line("skat-matadors", held=reckoning.matadors > 0, count=abs(reckoning.matadors))


def eyes_lines(words: Wording, eyes: dict[int, int]) -> list[Line]:
    parts = [words.line("card-total", who=Person(seat), total=own) for seat, own in eyes.items()]
    return words.packed("skat-eyes", parts)


def list_lines(words: Wording, view: SkatView) -> list[Line]:
    """Each deal, and then how many games each player has won and lost."""
    lines = []
    for number, result in enumerate(view.results, 1):
        lines += flowed(words, [words.line("skat-list-deal", number=number), _entry(words, result)])
    for seat in range(view.seats):
        own = [result.won for result in view.results if result.declarer == seat]
        counts = [
            words.line("skat-list-count", won=won, count=own.count(won)) for won in (True, False)
        ]
        lines += words.packed("skat-list-player", counts, who=Person(seat))
    return lines


def sheet(words: Wording, view: SkatView) -> list[list[str | int]]:
    """The list as a table: a row for each deal, with everyone's running total."""
    rows: list[list[str | int]] = [[*words.text("skat-sheet-columns").split(), *words.names]]
    totals = [0] * view.seats
    for number, result in enumerate(view.results, 1):
        totals = [total + points for total, points in zip(totals, result.points, strict=True)]
        contract, seat = result.contract, result.declarer
        game = game_name(words, contract).short if contract else words.text("skat-sheet-passed")
        if seat is None:
            rows.append([number, "", game, "", "", "", *totals])
        else:
            facts = result.bid, result.eyes[seat], result.value
            rows.append([number, words.names[seat], game, *facts, *totals])
    return rows


def _entry(words: Wording, result: Result) -> Line:
    if result.contract is None or result.declarer is None:
        return result_line(words, result)
    return words.line(
        "skat-list-entry",
        who=Person(result.declarer),
        game=game_name(words, result.contract),
        kind=result.contract.kind,
        points=signed(words, result.points[result.declarer]),
    )
