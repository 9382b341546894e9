"""404.html. A host sends it for an address at any depth, so it holds all that it shows."""

from bundler.config import Config
from bundler.files import BUILD, Files
from bundler.languages import translators
from bundler.markup import as_json, one_script, rendered
from bundler.page_words import NOT_FOUND_WORDS
from bundler.pages import MARK
from game.player.languages import LANGUAGES


def files(config: Config, loading_screen: dict[str, str]) -> Files:
    """It has the look of the loading screen, whose parts it is given."""
    words = {
        translate.code: {name: translate(phrase) for name, phrase in NOT_FOUND_WORDS.items()}
        | {"name": LANGUAGES[translate.code].name}
        for translate in translators(config.site)
    }
    code, first = next(iter(words.items()))
    page = rendered(
        "pages/404.html",
        mark=MARK,
        site=config.site,
        url=config.url,
        code=code,
        words=first,
        all_words=as_json({"words": words, "preferred": config.site.language}),
        loading_screen=loading_screen,
        script=one_script(BUILD / "templates/pages/404.js"),
    )
    return {"404.html": page.encode()}
