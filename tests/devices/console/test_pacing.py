"""When the terminal driver writes what, and where that leaves the cursor."""

import io
from random import Random

import pytest

from accessible_games.devices.console.canvas import broken
from accessible_games.devices.console.pacing import READING_SECONDS, SCROLLING_SECONDS
from accessible_games.devices.console.screen import DumbScreen
from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import Key
from tests.support.emulator import Emulator, printed_lines
from tests.support.paced_terminal import PacedTerminal

MENU = ["Pause", "1: Weiter", "2: Ende"]


@pytest.fixture
def terminal():
    return PacedTerminal()


def answer(terminal, key, lines, cursor=0, seconds=2):
    """The writes of a key's answer: when each came, its lines, and the focus line before it."""
    start, first, focus = terminal.clock.time(), len(terminal.writes), []
    terminal.on_write = lambda: focus.append(terminal.emulator.focus)
    terminal.screen.note_key(Key(key))
    terminal.screen.write(lines, cursor, 40)
    terminal.clock.advance(seconds)
    after = [*focus[1:], terminal.emulator.focus]
    return [
        (round(when - start, 3), printed_lines(text), line)
        for (when, text), line in zip(terminal.writes[first:], after, strict=True)
    ]


def test_a_key_is_answered_at_once_and_quick_news_joins_in_one_later_write(terminal):
    assert answer(terminal, "4", ["Du: 4."], seconds=0.01) == [(0, ["Du: 4."], "Du: 4.")]
    for number, line in enumerate(["Ben: 1.", "Eva: 2."], 1):
        terminal.screen.write([line], number, 40, extend=True)
        terminal.clock.advance(0.05)
    terminal.clock.advance(1)
    (first, _), (second, text) = terminal.writes[-2:]
    assert second - first == pytest.approx(READING_SECONDS)
    assert printed_lines(text) == ["Ben: 1.", "Eva: 2."]


def test_a_key_during_a_pause_does_not_wait_and_loses_no_news(terminal):
    answer(terminal, "4", ["Du: 4."], seconds=0.01)
    terminal.screen.write(["Ben: 1."], 1, 40, extend=True)
    terminal.clock.advance(0.01)
    assert answer(terminal, "s", ["Stand."]) == [(0, ["Ben: 1.", "Stand."], "Stand.")]


def test_the_screen_scrolls_in_a_write_of_its_own_and_keeps_the_focus_line(terminal):
    answer(terminal, "b", [f"Zeile {number}" for number in range(15)], cursor=14)
    assert answer(terminal, "q", MENU) == [(0, [], "Zeile 14"), (SCROLLING_SECONDS, MENU, "Pause")]


def test_after_escape_orca_gets_text_that_ends_at_the_cursor():
    assert answer(PacedTerminal(), keys.ESCAPE, MENU) == [
        (0, MENU, "2: Ende"),
        (READING_SECONDS, [], "Pause"),
    ]
    assert answer(PacedTerminal(for_orca=False), keys.ESCAPE, MENU) == [(0, MENU, "Pause")]


def test_lines_below_a_focus_line_in_the_middle_follow_later(terminal):
    assert answer(terminal, "4", ["Ben gewinnt.", *MENU], cursor=1) == [
        (0, ["Ben gewinnt.", "Pause"], "Pause"),
        (READING_SECONDS, MENU[1:], "Pause"),
    ]


def test_an_erased_screen_stands_empty_and_never_gets_the_secret_that_waited(terminal):
    answer(terminal, "k", ["Du hast 6:6."], seconds=0.01)
    terminal.screen.write(["Du ziehst 5:5."], 0, 40)
    terminal.screen.erase()
    lines = ["Tastatur an Ben."]
    assert answer(terminal, keys.ENTER, lines) == [(0, [], ""), (READING_SECONDS, lines, lines[0])]
    assert not any("5:5" in text for _, text in terminal.writes)
    assert [row.strip() for row in terminal.emulator.rows if row.strip()] == lines


def test_closing_writes_what_still_waits(terminal):
    answer(terminal, "4", ["Du: 4."], seconds=0.01)
    terminal.screen.write(["Bis bald."], 0, 40)
    terminal.screen.close()
    emulator = terminal.emulator
    assert (emulator.row(emulator.cursor.y - 1).strip(), emulator.focus) == ("Bis bald.", "")


def test_a_held_arrow_in_a_diagram_leaves_it_on_the_screen_with_one_caption(terminal):
    answer(terminal, "p", ["2 ...", "1 .%."], cursor=1)
    for step in range(60):
        terminal.screen.note_key(Key(keys.RIGHT))
        terminal.screen.point(1, 2 + step % 3, 40, f"Feld {step}")
        terminal.clock.advance(0.03)
    terminal.clock.advance(1)
    shown = [row.strip() for row in terminal.emulator.rows if row.strip()]
    assert shown[-3:] == ["2 ...", "1 .%.", "Feld 59"]
    assert (terminal.emulator.focus, terminal.emulator.cursor.x) == ("1 .%.", 4)


def test_without_a_reader_a_diagram_that_is_entered_by_an_arrow_is_printed_whole(terminal):
    terminal.screen.note_key(Key(keys.RIGHT))
    terminal.screen.land(["2 ...", "1 .%."], 1, 40)
    terminal.screen.point(1, 3, 40)
    terminal.clock.advance(1)
    assert printed_lines("".join(text for _, text in terminal.writes)) == ["2 ...", "1 .%."]
    assert (terminal.emulator.focus, terminal.emulator.cursor.x) == ("1 .%.", 3)


def test_a_held_key_does_not_print_the_same_answer_again(terminal):
    answer(terminal, keys.BACKSPACE, ["Nichts zu löschen."])
    writes = len(terminal.writes)
    terminal.screen.note_key(Key(keys.BACKSPACE, held=True))
    terminal.screen.write(["Nichts zu löschen."], 0, 40)
    terminal.clock.advance(1)
    assert len(terminal.writes) == writes


def test_keys_that_outrun_the_pacing_leave_no_backlog_and_lose_no_line(terminal):
    pages = [[f"{page}.{line}" for line in range(12)] for page in range(100)]
    for page in pages:
        terminal.screen.note_key(Key("w"))
        terminal.screen.write(page, 0, 40)
        terminal.clock.advance(0.01)
    answer(terminal, "x", ["Falsch."], seconds=0.5)
    printed = printed_lines("".join(text for _, text in terminal.writes))
    assert printed == [*(line for page in pages for line in page), "Falsch."]


@pytest.mark.parametrize(("told", "written"), [(2.5, 2.5), (2.7, 3.4), (3.5, 3.5)])
def test_news_waits_while_it_is_unsure_whether_jaws_still_looks(told, written):
    terminal = PacedTerminal(for_orca=False, gap=(2.6, 3.4))
    start = terminal.clock.time()
    answer(terminal, "4", ["Du: 4."], seconds=told)
    terminal.screen.write(["Ben: 1."], 1, 40, extend=True)
    terminal.clock.advance(2)
    assert terminal.writes[-1][0] - start == pytest.approx(written)


@pytest.mark.parametrize("columns", [8, 12, 13, 30])
def test_lines_break_between_words_and_the_cursor_finds_each_character(columns):
    terminal = PacedTerminal(columns, 24)
    line = "Wer als nächste dran ist,  legt 6:3 an die 6 an, oder er zieht."
    answer(terminal, "h", [line])
    assert " ".join(terminal.emulator.rows).split()[-len(line.split()) :] == line.split()
    for index, character in enumerate(line):
        terminal.screen.point(0, index, 40)
        terminal.clock.advance(1)
        assert text_from_cursor(terminal.emulator, 0)[0] == character


def test_a_word_that_is_longer_than_a_row_gets_no_space():
    assert broken("Im Hauptmenü da", 6) == "Im    Hauptmenü   da"


def text_from_cursor(emulator, start):
    """What stands on the screen from `start` cells before the cursor on."""
    place = emulator.cursor.y * emulator.columns + min(emulator.cursor.x, emulator.columns - 1)
    return "".join(emulator.rows)[place - start :]


@pytest.mark.slow
@pytest.mark.parametrize("for_orca", [True, False])
@pytest.mark.parametrize(("columns", "rows"), [(80, 24), (20, 5)])
def test_whatever_comes_when_the_cursor_ends_where_it_was_asked(columns, rows, for_orca):
    terminal, chance = PacedTerminal(columns=columns, rows=rows, for_orca=for_orca), Random(rows)
    screen, block = terminal.screen, ["Anfang"]
    screen.write(block, 0, 18)
    for step in range(300):
        if chance.random() < 0.7:
            screen.note_key(Key(chance.choice(["a", *keys.ARROWS, keys.ESCAPE, keys.BACKSPACE])))
        lines = [f"{step}.{n}" + "x" * chance.randrange(40) for n in range(chance.randint(1, 12))]
        call = chance.choice(["write", "extend", "move", "land", "point", "erase"])
        if call in ("write", "land", "erase"):
            block = lines
        block = [*block, *lines] if call == "extend" else block
        cursor = chance.randrange(len(block))
        column = 0 if len(block[cursor]) + 2 >= 18 else len(block[cursor])
        if call == "erase":
            screen.erase()
        if call == "move":
            screen.move(cursor, 18)
        elif call == "land":
            screen.land(block, cursor, 18)
        elif call == "point":
            column = chance.randrange(len(block[cursor]))
            screen.point(cursor, column, 18, "Wort " * chance.randrange(6))
        else:
            screen.write(lines, cursor, 18, extend=call == "extend")
        seconds = chance.choice([0, 0.01, 0.1, 60])
        terminal.clock.advance(seconds)
        if seconds == 60:
            assert terminal.writes[-1][0] < terminal.clock.time() - 1
            parked = column == 0 and call != "point" and not for_orca
            starts = range(3) if parked else [column]
            found = [text_from_cursor(terminal.emulator, start) for start in starts]
            assert any(text.startswith(block[cursor]) for text in found), step


@pytest.mark.parametrize("rows", range(2, 12))
def test_a_parked_cursor_never_rests_where_it_last_stood(rows):
    """Or BRLTTY would stay where the reader had panned to."""
    terminal, chance = PacedTerminal(rows=rows, for_orca=False), Random(rows)
    cursor = terminal.emulator.cursor
    for step in range(60):
        terminal.screen.note_key(Key("a"))
        at_key = cursor.y, cursor.x
        for answer in range(chance.randint(1, 3)):
            before, lines = (cursor.y, cursor.x), [f"{step}.{answer} ist zu lang", "Du bist dran."]
            terminal.screen.write(lines[: chance.randint(1, 2)], 0, 14)
            terminal.clock.advance(5)
            assert terminal.emulator.focus == lines[0] and cursor.x < 3
            assert (cursor.y, cursor.x) not in (at_key, before)
            assert all((cursor.y, x) in (at_key, before) for x in range(cursor.x)), "needlessly far"


def edits(chance, longest):
    """An entry's line and cursor after each of many random edits."""
    text, place = "", 0
    for _ in range(300):
        kind = chance.random()
        if kind < 0.45 and len(text) < longest:
            typed = "".join(chance.choices("abö ", k=chance.choice([1, 1, 5])))
            text, place = text[:place] + typed + text[place:], place + len(typed)
        elif kind < 0.7:
            start = max(0, place - chance.choice([1, 1, 1, 14]))
            text, place = text[:start] + text[place:], start
        else:
            place = chance.choice([len(text), chance.randint(0, len(text))])
        yield f"Name: {text}", len("Name: ") + place


def test_an_entry_is_edited_in_place_even_where_it_wraps():
    terminal = PacedTerminal(columns=12, rows=10)
    terminal.screen.echo("Name: ", fresh=True)
    for line, column in edits(Random(1), longest=50):
        terminal.screen.echo(line, fresh=False, column=column)
        terminal.clock.advance(1)
        # Behind a full row there is no cell, so the cursor stays on the row's last.
        on_edge = column == len(line) and column % 12 == 0
        assert text_from_cursor(terminal.emulator, column - on_edge).rstrip() == line.rstrip()


def test_a_dumb_terminal_edits_an_entry_without_escape_sequences():
    stream, emulator = io.TextIOWrapper(io.BytesIO()), Emulator()
    screen = DumbScreen(stream)
    screen.echo("Name: ", fresh=True)
    for line, column in edits(Random(1), longest=50):
        written = len(stream.buffer.getvalue())
        screen.echo(line, fresh=False, column=column)
        emulator.feed(stream.buffer.getvalue()[written if emulator.focus else 0 :])
        assert (emulator.focus, emulator.cursor.x) == (line.rstrip(), column)
    assert b"\x1b" not in stream.buffer.getvalue()
