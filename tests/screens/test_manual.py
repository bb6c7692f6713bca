"""The manual's HTML, its page of keys, and the help menu's way to it."""

import re
import shlex
import shutil
import sys
from html.parser import HTMLParser
from itertools import pairwise

import pytest
from prompt_toolkit.keys import Keys

from accessible_games.devices.console import key_names
from accessible_games.dialogue.commands import help_entries
from accessible_games.dialogue.keys import ESCAPE
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts, locale_folder, shipped
from accessible_games.dialogue.wording import Wording
from accessible_games.games.registry import GAMES, load_game
from accessible_games.screens.manual.document import manual_html
from accessible_games.screens.menus.help import help_menu
from accessible_games.screens.play.keymap import TABLE_KEYS, key_table
from tests.support.waiting import eventually

WORDS = Wording(Texts(), Settings())
SOURCES = [
    file
    for pattern in ("anleitung.md", "anleitung/*.md", "einrichtung/*.md", "checkliste.md")
    for file in shipped("docs").glob(pattern)
]
SPELLED = {
    **{Keys.ControlM: "Eingabe", Keys.ControlJ: "Eingabe", Keys.ControlH: "Rücktaste"},
    **{Keys.Up: "Pfeil hoch", Keys.Down: "Pfeil runter", Keys.Delete: "Entfernen"},
    **{Keys.Left: "Pfeil links", Keys.Right: "Pfeil rechts", Keys.Home: "Pos1", Keys.End: "Ende"},
    **{Keys.PageUp: "Bild hoch", Keys.PageDown: "Bild runter"},
    **{Keys.Escape: "Escape", Keys.F1: "F1"},
}


class Element:
    def __init__(self, tag, attributes, within):
        self.tag, self.attributes, self.within, self.text = tag, dict(attributes), within, ""


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(html)
        assert self._open == []

    def handle_starttag(self, tag, attributes):
        self.elements.append(Element(tag, attributes, [outer.tag for outer in self._open]))
        if tag != "meta":
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        assert self._open.pop().tag == tag

    def handle_data(self, data):
        for element in self._open:
            element.text += data

    def all(self, pattern):
        return [element for element in self.elements if re.fullmatch(pattern, element.tag)]

    def broken_links(self):
        targets = {f"#{element.attributes.get('id')}" for element in self.elements}
        links = [link.attributes["href"] for link in self.all("a")]
        return [link for link in links if link not in targets and not link.startswith("https://")]


@pytest.fixture(scope="module")
def page():
    return Page(manual_html(WORDS))


@pytest.fixture(scope="module")
def keys(page):
    """The rows of the page of keys, by their heading."""
    sections, rows = {}, None
    for element in page.all("h.|li"):
        if element.tag != "li":
            ours = element.attributes["id"].startswith("tasten-")
            rows = sections.setdefault(element.text, []) if ours else None
        elif rows is not None:
            rows.append(element.text)
    return sections


def test_it_names_its_language_and_loads_nothing(page):
    assert page.all("html")[0].attributes == {"lang": "de"}
    assert page.all("meta")[0].attributes == {"charset": "utf-8"}
    assert "Anleitung" in page.all("title")[0].text
    assert page.all("script|link|img|iframe") == []


def test_its_headings_skip_no_level_and_each_has_its_own_id(page):
    headings = page.all(r"h\d")
    levels = [int(heading.tag[1]) for heading in headings]
    assert (levels[0], levels.count(1)) == (1, 1)
    assert all(level <= before + 1 for before, level in pairwise(levels))
    assert len({heading.attributes["id"] for heading in headings}) == len(headings)


def test_its_contents_lead_to_every_chapter_in_order(page):
    chapters = [heading for heading in page.all("h2") if "nav" not in heading.within]
    contents = [link for link in page.all("a") if "nav" in link.within]
    assert [(link.text, link.attributes["href"]) for link in contents] == [
        (heading.text, f"#{heading.attributes['id']}") for heading in chapters
    ]
    titles = {file.read_text("utf-8").partition("\n")[0].removeprefix("# ") for file in SOURCES}
    assert titles - {heading.text for heading in chapters} == {page.all("h1")[0].text}


def test_it_starts_with_the_download(page):
    assert page.all("h2")[1].attributes["id"] == "herunterladen-und-installieren"


def test_every_link_leads_somewhere(page):
    assert page.broken_links() == []
    for file in SOURCES:
        for path in re.findall(r"\]\((?!https:)([^)#]+)", file.read_text("utf-8")):
            assert (file.parent / path).exists(), (file.name, path)


def test_a_new_chapter_joins_with_its_links_and_its_text_stays_text(tmp_path):
    folder = shutil.copytree(shipped("docs"), tmp_path / "docs")
    (folder / "anleitung" / "neu.md").write_text(
        "# Neu\n\n## Töne & mehr\n\n## Töne & mehr\n\n<b>[a](#töne--mehr-1) [b](../api.md)"
        " [c](../checkliste.md) [d](domino.md#fehlt)\n\n| Taste |\n|---|\n| W |\n",
        encoding="utf-8",
    )
    html = manual_html(WORDS, folder)
    assert '&lt;b&gt;<a href="#anleitung-neu-töne--mehr-1">a</a> b <a href="#checkliste-' in html
    assert '<th scope="col">Taste</th>' in html
    assert Page(html).broken_links() == ["#fehlt"]


@pytest.mark.parametrize("name", GAMES)
def test_the_page_of_keys_has_all_that_a_game_obeys(keys, name):
    table = key_table(load_game(name).narrator)
    entries = help_entries(WORDS, [(row.keys, WORDS.line(row.help)) for row in table])
    rows = keys[WORDS.text("manual-keys-games")] + keys[WORDS.text(f"common-game-{name}")]
    assert len(rows) == len(entries)
    assert all(any(row.endswith(entry.line.full) for row in rows) for entry in entries)


def test_the_page_of_keys_has_every_key_that_the_keyboard_knows(keys):
    text = "\n".join(row.partition(": ")[0] for rows in keys.values() for row in rows)
    for key in key_names._NAMES:
        assert (SPELLED.get(key) or f"Steuerung {key.value.removeprefix('c-').upper()}") in text


def test_no_screen_has_help_for_a_key_that_the_page_lacks(keys):
    text = "\n".join(row for rows in keys.values() for row in rows)
    sources = "\n".join(file.read_text("utf-8") for file in locale_folder().glob("*.ftl"))
    helps = set(re.findall(r"^([a-z]+-key-[a-z-]+) =", sources, re.MULTILINE))
    assert len(helps) > 30
    # A table's keys are worded apart for hosts and guests. The page words each once.
    elsewhere = {key for key in helps if not key.startswith("net-")}
    assert {key for key in elsewhere if WORDS.line(key).full not in text} == set()
    assert [row[0] for row in keys[WORDS.text("manual-keys-tables")]] == list(TABLE_KEYS.upper())


@pytest.fixture
def browser(tmp_path, monkeypatch):
    """The file in which a stand-in notes what it was asked to show."""
    script, log = tmp_path / "browser.py", tmp_path / "shown"
    script.write_text(f"import sys; open({str(log)!a}, 'wb').write(sys.argv[1].encode())")
    monkeypatch.setenv("BROWSER", shlex.join([sys.executable, str(script), "%s"]))
    return log


def test_the_help_menu_opens_it_and_keeps_its_digits(sit, browser, tmp_path):
    desk = sit(help_menu)
    assert [line[:2] for line in desk.screen.lines[1:6]] == ["1:", "2:", "3:", "4:", "5:"]
    assert "Browser" in desk.press("a")[0]
    file = tmp_path / "Anleitung.html"
    shown = eventually(lambda: browser.exists() and browser.read_text("utf-8"))
    assert shown == (str(file) if sys.platform == "win32" else file.as_uri())
    assert file.read_text("utf-8") == manual_html(WORDS)
    desk.press(ESCAPE)
    assert desk.focus == WORDS.text("help-title")


def test_without_a_browser_the_file_is_named(sit, tmp_path, monkeypatch):
    monkeypatch.setattr("accessible_games.devices.browser._ANSWER_SECONDS", 60)
    monkeypatch.setattr("accessible_games.devices.browser._OPEN", "raise SystemExit(1)")
    lines = sit(help_menu).press("a")
    assert "kein Browser" in lines[0]
    assert str(tmp_path / "Anleitung.html") in lines


def test_a_folder_that_takes_no_file_is_named(sit, browser, tmp_path):
    (tmp_path / "Anleitung.html").mkdir()
    assert str(tmp_path) in sit(help_menu).press("a")
    assert not browser.exists()
