"""embed.js, the ad adapter and the example page, with the site's name, colours, games and languages."""

from bundler import brand
from bundler.files import BUILD, Files
from bundler.images import css
from bundler.languages import translators
from bundler.markup import as_json, one_script, rendered
from bundler.page_words import GAME_PAGE_WORDS
from game.host.site import Site
from game.player.languages import LANGUAGES

_FIRST_EXAMPLE = "westcliff-strict"


def files(site: Site) -> Files:
    theme, languages = brand.main_theme(site), translators(site)
    games = [rules.name for rules in site.games]
    words = {
        translate.code: {"name": LANGUAGES[translate.code].name, "play": translate(GAME_PAGE_WORDS["play"])}
        | {rules.name: translate(rules.title) for rules in site.games}
        for translate in languages
    }
    colours = {"felt": css(theme.lit), "accent": css(theme.accent), "onAccent": css(theme.on_accent)}
    facts = {
        "name": site.name,
        "games": games,
        "preferred": site.language,
        "words": words,
        **colours,
    }
    # A script is read in the encoding of the page that loads it, which need not be UTF-8.
    script = one_script(BUILD / "site/embed.js").replace('JSON.parse("$site")', as_json(facts, is_ascii=True))
    game = _FIRST_EXAMPLE if _FIRST_EXAMPLE in games else games[0]
    other = next((each.code for each in languages if each.code != "en"), "en")
    example = rendered("example.html", site=site, game=game, language=other)
    adapter = one_script(BUILD / "site/ads-google.js")
    return {"embed.js": script.encode(), "ads-google.js": adapter.encode(), "example.html": example.encode()}
