"""An archive for each language, which only its players download, and the page's own words in all of them."""

import json

from bundler.files import ROOT, Files, read_folder, under, zipped
from bundler.page_words import PAGE_WORDS
from game.player.languages import LANGUAGES, Language
from game.ui.translator import ENGLISH, Translator

_TRANSLATED = [each for each in LANGUAGES.values() if each.code != ENGLISH.code]


def packs() -> Files:
    """By the language's code. Each unpacks into the assets."""
    return {language.code: zipped(_files_of(language)) for language in _TRANSLATED}


def is_packed_apart(asset: str) -> bool:
    folder = asset.rpartition("/")[0]
    if folder == "languages":
        return asset != "languages/index.json"
    return folder == "translations" or (folder.startswith("fonts/") and folder != "fonts/names")


def page_words() -> str:
    """As JSON for a script element. They are in the page because they are needed when nothing else loads."""
    translators = [ENGLISH, *(Translator.load(each.code, each.fonts) for each in _TRANSLATED)]
    words = {
        translate.code: {"name": LANGUAGES[translate.code].name}
        | {name: translate(phrase) for name, phrase in PAGE_WORDS.items()}
        for translate in translators
    }
    return json.dumps(words, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _files_of(language: Language) -> Files:
    files = under("languages/", read_folder(ROOT / "assets/languages", f"{language.code}.*"))
    if language.fonts:
        files |= under(f"fonts/{language.fonts}/", read_folder(ROOT / "assets/fonts" / language.fonts))
    return files
