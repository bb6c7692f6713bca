"""Fluent drops broken entries silently, so these tests look for it."""

import ast
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest
from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Transformer, Visitor

import accessible_games
from accessible_games.dialogue.keys import ENTER, ESCAPE
from accessible_games.dialogue.lines import cells
from accessible_games.dialogue.texts import Texts, locale_folder
from accessible_games.games.registry import GAMES, load_game
from accessible_games.screens.menus.main import main_menu
from accessible_games.screens.menus.rules import PARTS
from tests.support.blind_player import play_to_the_end

FILES = sorted(locale_folder().glob("*.ftl"))
FORMS = {"full", "brief", "you", "you-full", "you-brief", "terse", "you-terse", "tiny", "you-tiny"}
SAMPLES = {"other": "Ben", "game": "Domino", "together": "481207", "typed": "192.168.1.20"}
SAMPLES |= {"level": "mittel", "count": 2, "seat": 2, "won": 2, "of": 2, "least": 1, "most": 48}
SAMPLES |= {"longest": 20, "points": 14}
NO_LINE = re.compile(r"-why|-facts|-releases|-key-place|-rank-(columns|evening|points)")
"""Prose, parts of other messages, and what only a file holds."""
RETIRED = re.compile(
    r"\b(?:am Zug|Passend:|Wertung|Tipps?|Hinweis|Abfragen?|Rückblick|Rätsel|Adaptation|Zuschauer"
    r"|Vertretung|einspringen|abgelöst|Rechnern?|Eingabetaste|Strg"
    r"|(?:Steuerung|Alt) und \w\d?)(?!\w)"
)


@cache
def parsed(file):
    return FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8"))


def messages(file):
    return [entry for entry in parsed(file).body if isinstance(entry, ftl.Message)]


def nodes(tree, kind):
    found = []

    class Collector(Visitor):
        def generic_visit(self, node):
            if isinstance(node, kind):
                found.append(node)
            super().generic_visit(node)

    Collector().visit(tree)
    return found


def variant_keys(message):
    """Values that reach all its variants."""
    keys = [variant.key for variant in nodes(message, ftl.Variant)]
    return {0, 1, 2, *(k.name if hasattr(k, "name") else int(k.value) for k in keys)}


@cache
def source_strings():
    """The source's string literals, and a pattern for each f-string that could build an id."""
    literals, patterns = set(), []
    for file in Path(accessible_games.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                literals.add(node.value)
            elif isinstance(node, ast.JoinedStr):
                fixed = [p.value if isinstance(p, ast.Constant) else "\0" for p in node.values]
                if re.fullmatch(r"([a-z]+-[a-z]+|\0-[a-z]+)-.*", text := "".join(fixed)):
                    patterns.append(re.escape(text).replace("\0", ".+"))
    return literals, re.compile("|".join(patterns))


every_file = pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)


@every_file
def test_every_entry_parses_and_is_found_once(file):
    assert not nodes(parsed(file), ftl.Junk)
    ids = [message.id.name for message in messages(file)]
    assert len(set(ids)) == len(ids)
    for key in ids:
        homes = [other for other in FILES if key.startswith(f"{other.stem}-")]
        assert max(homes, key=lambda other: len(other.stem)) == file, key


@every_file
def test_every_message_formats_alone_in_every_variant(file):
    """With a fresh `Texts`, as a reference into a file not yet loaded would fail."""
    texts = Texts()
    family = [parsed(other) for other in FILES if file.stem.startswith(other.stem)]
    used = {v.id.name for tree in family for v in nodes(tree, ftl.VariableReference)}
    for message in messages(file):
        assert {attribute.id.name for attribute in message.attributes} <= FORMS
        for attribute in (None, *(attribute.id.name for attribute in message.attributes)):
            for sample in variant_keys(message):
                text = texts.format(message.id.name, dict.fromkeys(used, sample), attribute)
                assert re.fullmatch(r"[ -~\näöüÄÖÜß]*", text), text


@every_file
def test_every_message_is_used(file):
    literals, built = source_strings()
    family = [parsed(other) for other in FILES if other.stem.startswith(file.stem)]
    referenced = {r.id.name for tree in family for r in nodes(tree, ftl.MessageReference)}
    ids = {message.id.name for message in messages(file)}
    assert {key for key in ids - literals - referenced if not built.fullmatch(key)} == set()


def test_every_id_in_the_source_has_a_message():
    texts, stems = Texts(), "|".join(file.stem for file in FILES)
    ids = {text for text in source_strings()[0] if re.fullmatch(rf"({stems})(-[a-z0-9]+)+", text)}
    assert len(ids) > 300
    assert {key for key in ids if not texts.has(key)} == set()


@pytest.mark.parametrize("stem", ["net", "entry", "window"])
def test_the_lines_that_no_benchmark_reaches_fit_twenty_cells(stem):
    """With names of four letters. A fault of several lines is prose, unless it has a .terse."""
    texts, file, long = Texts(), locale_folder() / f"{stem}.ftl", []
    names = {variable.id.name for variable in nodes(parsed(file), ftl.VariableReference)}
    plain = {name: SAMPLES.get(name, "Anna") for name in names}
    for message in messages(file):
        key = message.id.name
        form = next((form for form in ("terse", "brief") if texts.has(key, form)), None)
        selectors = [each.selector.id.name for each in nodes(message, ftl.SelectExpression)]
        for sample in variant_keys(message) - {"other"}:
            text = texts.format(key, plain | dict.fromkeys(selectors, sample), form)
            if cells(text) > 19 and "\n" not in text and not NO_LINE.search(key):
                long.append(text)
    assert long == []


def test_what_players_read_has_none_of_the_names_that_docs_texts_rules_out():
    said = [text.value for file in FILES for text in nodes(parsed(file), ftl.TextElement)]
    docs = Path(__file__).parents[1] / "docs"
    pages = [*docs.glob("anleitung*.md"), *docs.glob("anleitung/*"), *docs.glob("einrichtung/*")]
    assert len(pages) > 20
    said += [page.read_text(encoding="utf-8") for page in pages]
    assert [found for text in said for found in RETIRED.findall(text)] == []


def test_only_the_last_menu_says_revanche():
    said = [
        message.id.name
        for file in FILES
        for message in messages(file)
        if file.stem != "pronunciation"
        and any("Revanche" in text.value for text in nodes(message, ftl.TextElement))
    ]
    assert said == ["play-rematch"]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("part", PARTS)
def test_a_rule_page_has_lines_that_a_terminal_does_not_wrap(name, part):
    lines = Texts().format(f"{load_game(name).texts}-rules-{part}").split("\n")
    assert len(lines) >= 3
    assert max(map(len, lines)) < 80


@pytest.fixture(scope="module")
def pseudo_locale(tmp_path_factory):
    """Every Latin letter of every message becomes a Cyrillic one, "Revanche" aside."""

    class Pseudo(Transformer):
        def visit_TextElement(self, node):
            return ftl.TextElement(re.sub("Revanche|[A-Za-zäöüÄÖÜß]", disguise, node.value))

    def disguise(found):
        return found[0] if len(found[0]) > 1 else chr(0x430 + ord(found[0]) % 32)

    folder = tmp_path_factory.mktemp("pseudo")
    for file in FILES:
        text = FluentSerializer().serialize(Pseudo().visit(parsed(file).clone()))
        (folder / file.name).write_text(text, encoding="utf-8")
    return Texts(folder)


@pytest.mark.parametrize(
    "digit", [each.key or str(place) for place, each in enumerate(GAMES.values(), 1)]
)
def test_a_game_in_a_pseudo_locale_shows_no_text_from_the_code(sit, pseudo_locale, digit):
    desk = sit(main_menu, texts=pseudo_locale, symbols="%#.")
    desk.press(digit, "1", *"tsbbbbpkv,.wi§", "h", ESCAPE, "q", "2", ESCAPE, ENTER, ESCAPE, "z")
    play_to_the_end(desk.press, lambda: desk.focus, Random(1))
    desk.press(*"tsbbbbpkv")
    # Single capitals are the names of keys.
    shown = " ".join(desk.screen.printed + desk.outputs.spoken).replace("Revanche", "")
    assert len(shown) > 2000
    assert set(re.findall(r"\w*[a-zäöüß]\w*|[A-Z]{2,}", shown)) == set()
