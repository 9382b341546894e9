"""The translations are whole and current. After any change, run `python -m tools.translations`."""

import shutil
import subprocess
import sys

import pytest

from bundler.files import read_folder
from game.resources import asset
from tests.support.shared import ROOT
from tools.translations import files
from tools.translations.check import faults
from tools.translations.compile import compiled, describe, letters_in, letters_of
from tools.translations.extract import template


@pytest.fixture(scope="module")
def english():
    return template()


@pytest.fixture(scope="module")
def catalogs():
    return files.read_all()


def test_the_template_has_what_the_game_says_and_a_note_for_each(english):
    assert files.as_text(english) == files.TEMPLATE.read_bytes()
    assert [message.id for message in english if message.id and not message.auto_comments] == []


def test_no_translation_is_missing_stale_or_ill_slotted_or_lacks_a_glyph(english, catalogs):
    assert len(catalogs) >= 8
    assert [fault for catalog in catalogs for fault in faults(catalog, english)] == []
    assert [
        each for catalog in catalogs for each in letters_of(catalog) - letters_in(describe(catalog).fonts)
    ] == []


def test_what_the_game_reads_was_compiled_from_them(catalogs):
    assert compiled(catalogs) == read_folder(asset("languages"))


@pytest.mark.parametrize(
    ("words", "translation", "fault"),
    [
        ("Undo", "", "not translated"),
        ("Drew the {card}", "Karta", "{card} is missing"),
        ("Drew the {card}", "{card} {karta}", "there is no slot {karta}"),
        ("Drew the {card}", "{card} {", "stray brace"),
        ("Drew the {card}", "{card:vocative}", "lacks the form 'vocative'"),
        ("Play {game}", "{game:acc}", "{game} has no forms"),
        ("{count} move", ("{count} a", "{count} b", "c"), "{count} is missing"),
        ("{count} move", ("{count} a", "{count} b"), "needs 3 plural forms"),
    ],
)
def test_a_fault_is_found_and_named(english, words, translation, fault):
    catalog = files.read(files.FOLDER / "pl.po")
    catalog[words].string = translation
    (found,) = faults(catalog, english)
    assert found.startswith(f"pl.po: {words!r}: ") and fault in found


def test_a_changed_or_dropped_english_message_makes_its_translation_stale(english):
    catalog = files.read(files.FOLDER / "pl.po")
    catalog["Undo"].flags.add("fuzzy")
    catalog.add("Shuffle", "Tasuj")
    assert ["fuzzy" in each or "no longer" in each for each in faults(catalog, english)] == [True, True]


def test_a_ninth_language_is_only_a_file(tmp_path):
    """Ukrainian, in the Russian file's words: another name, and no change to any code."""
    for folder in ("game", "assets", "tools", "build/bundler"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.po"))
    text = (files.FOLDER / "ru.po").read_text(encoding="utf-8").replace("Language: ru", "Language: uk")
    (tmp_path / "assets/translations/uk.po").write_text(text, encoding="utf-8")
    subprocess.run([sys.executable, "-m", "tools.translations"], cwd=tmp_path, check=True)
    play = """from tests.support.driver import Driver
from pathlib import Path
print(Driver(Path("data"), asked_language="uk-UA").tap("Настройки", "Язык").names())"""
    shutil.copytree(ROOT / "tests/support", tmp_path / "tests/support")
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", play], cwd=tmp_path, capture_output=True, check=True
    )
    assert "Українська" in done.stdout.decode() and (tmp_path / "assets/fonts/names/uk.ttf").exists()
