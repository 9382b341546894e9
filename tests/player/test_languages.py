import pytest

from game.engine.errors import BadInput
from game.player.languages import LANGUAGES, find_language, parse_language
from tests.support.cli import complaint
from tests.support.games import mutations


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *(("pt-PT", "pt-BR"), ("pt_br", "pt-BR"), ("de_AT.UTF-8", "de"), ("ES", "es"), (" es-419 ", "es")),
        *(("de@euro", "de"), ("deutsch", "de"), ("РУССКИЙ", "ru"), ("en-GB", "en"), ("ja-Jpan-JP", "ja")),
    ],
)
def test_a_language_is_found_as_people_and_systems_write_it(typed, code):
    assert parse_language(typed).code == code


@pytest.mark.parametrize("typed", ["", "C", "POSIX", "it", "del", "../de", "-", "x" * 100_000])
def test_anything_else_is_no_language(typed):
    assert find_language(typed) is None


def test_a_damaged_code_gives_a_language_or_one_short_line():
    for text in mutations("pt_BR.UTF-8", seed=1, count=500):
        try:
            assert parse_language(text) in LANGUAGES.values()
        except BadInput as error:
            assert str(error).isprintable() and len(str(error)) < 120


def test_an_unknown_flag_lists_the_languages():
    assert 'no translation for "it": choose en, de, es' in complaint("--lang", "it")
