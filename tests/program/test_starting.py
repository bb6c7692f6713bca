"""What keeps the start fast. tests/benchmarks/responsiveness.py has the times."""

import sys

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from accessible_games.dialogue.texts import BrokenText, Texts, locale_folder
from tests.support.terminal import piped

NOT_FOR_THE_MENU = {
    *("fluent.runtime", "babel", "attr", "cryptography", "websockets", "spake2", "wasmtime"),
    *("markdown_it", "filelock", "pyttsx3", "miniaudio", "importlib.metadata", "openskill"),
}


@pytest.mark.slow
def test_the_main_menu_needs_none_of_the_slow_libraries(tmp_path):
    (tmp_path / "settings.toml").write_text('name = "Jörg"\n', encoding="utf-8")
    result = piped(tmp_path, command=(sys.executable, "-X", "importtime", "-m", "accessible_games"))
    imported = {row.rpartition("|")[2].strip() for row in result.stderr.splitlines()}
    assert "Hauptmenü" in result.stdout
    assert "fluent.syntax" in imported
    assert imported & NOT_FOR_THE_MENU == set()


@pytest.mark.parametrize("name", ["common", "menu", "play"])
@pytest.mark.parametrize("value", ["{ $x } ä", 1, 1234])
def test_texts_come_out_as_from_fluent_itself(name, value):
    resource = FluentResource((locale_folder() / f"{name}.ftl").read_text(encoding="utf-8"))
    bundle, texts, compared = FluentBundle(["de"], use_isolating=False), Texts(), 0
    bundle.add_resource(resource)
    values = dict.fromkeys(("who", "key", "text", "first", "second", "item", "last"), value)
    for key in (entry.id.name for entry in resource.body if isinstance(entry, ast.Message)):
        message = bundle.get_message(key)
        for attribute, pattern in {None: message.value, **message.attributes}.items():
            expected, errors = bundle.format_pattern(pattern, values)
            if errors:
                with pytest.raises(BrokenText):
                    texts.format(key, values, attribute)
            else:
                assert texts.format(key, values, attribute) == expected
                compared += 1
    assert compared > 10
