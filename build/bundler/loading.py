"""What the page shows before any runtime is fetched. It is all put in the page, so it needs no request."""

import base64
import re

from PIL import ImageOps

from bundler import brand, lettering
from bundler.config import Config
from bundler.files import BUILD, Files, read_folder
from bundler.images import css, encoded
from bundler.languages import translators
from bundler.markup import as_html, as_json, one_script
from bundler.page_words import PAGE_WORDS, description
from game.host.site import Site
from game.player.languages import LANGUAGES
from game.ui.render.art.surfaces import mix
from game.ui.render.art.themes import Theme

_LOADING = BUILD / "templates/loading"
_MEDIA_TYPES = {"png": "image/png", "webp": "image/webp", "woff": "font/woff", "woff2": "font/woff2"}
_LAMP = (
    "84% 75% at 50% 40%"  # of the felt in themes.py: where it is, and how far off the felt is wholly shaded
)
_LONG_NAME = 18  # characters that fill a phone's width


def parts(config: Config) -> dict[str, str]:
    """For the placeholders of index.html."""
    site, art = config.site, read_folder(_LOADING)
    art["title.woff"] = lettering.title_font(site.name, "woff")
    if config.logo:
        art["aces.webp"] = encoded(ImageOps.contain(config.logo, brand.LOGO_SIZE), "webp")
    # They are all in the page because they are needed when nothing else loads.
    phrases = PAGE_WORDS | {"description": description(site)}
    words = {
        translate.code: {name: translate(phrase) for name, phrase in phrases.items()}
        | {"name": LANGUAGES[translate.code].name}
        for translate in translators(site)
    }
    code, first = next(iter(words.items()))
    return {name: as_html(text) for name, text in first.items()} | {
        "name": as_html(site.name),
        "name_class": "long" if len(site.name) > _LONG_NAME else "",
        "lang": code,
        "bar_colour": brand.bar_colour(site),
        "words": as_json({"words": words, "preferred": site.language}),
        "style": _themes(site) + _style((_LOADING.parent / "page.css").read_bytes(), art),
        "art": _style(art["art.css"], art),
        "early": one_script(_LOADING / "early-picture.js"),
    }


def theme_rule(selector: str, theme: Theme) -> str:
    stops = (css(mix(theme.lit, theme.shaded, (step / 5) ** 2)) for step in range(6))
    names = ("lit", "shaded", "ink", "muted", "accent", "on_accent")
    colours = " ".join(f"--{name.replace('_', '-')}: {css(getattr(theme, name))};" for name in names)
    return f"{selector} {{ {colours} --felt: radial-gradient({_LAMP}, {', '.join(stops)}); }}\n"


def _themes(site: Site) -> str:
    chosen = (theme_rule(f'[data-theme="{name}"]', theme) for name, theme in brand.themes(site).items())
    return theme_rule(":root", brand.main_theme(site)) + "".join(chosen)


def _style(sheet: bytes, art: Files) -> str:
    def data_url(found: re.Match[str]) -> str:
        kind = _MEDIA_TYPES[found[1].rpartition(".")[2]]
        return f"url(data:{kind};base64,{base64.b64encode(art[found[1]]).decode()})"

    return re.sub(r"url\((.+?)\)", data_url, re.sub(r"/\*.*?\*/", "", sheet.decode(), flags=re.DOTALL))
