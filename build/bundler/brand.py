"""Carries an owner's name, logo and colours into the game's assets, the icons and the manifest."""

import json
from collections.abc import Mapping

from PIL import Image, ImageDraw, ImageOps

from bundler import app, lettering
from bundler.config import Config
from bundler.files import BUILD, Files
from bundler.images import css, encoded
from bundler.languages import translators
from bundler.page_words import description
from game.host.site import Site
from game.ui.render.art.palettes import themes_for
from game.ui.render.art.surfaces import mix
from game.ui.render.art.themes import Theme

LOGO_SIZE = 560, 224  # twice its largest place on the loading screen
# An icon's side; the radius of its corners and the share of it that a logo takes. iOS rounds the 180 itself,
# and every mask keeps the middle of the maskable one.
_ICONS = {
    "app-32": (32, 0.19, 0.9),
    "app-180": (180, 0, 0.74),
    "app-192": (192, 0.22, 0.74),
    "app-512": (512, 0.22, 0.74),
    "app-maskable-512": (512, 0, 0.6),
}


def themes(site: Site) -> Mapping[str, Theme]:
    return themes_for(site.felt, site.accent)


def main_theme(site: Site) -> Theme:
    """What a newcomer sees."""
    return themes(site).get(site.table) or next(iter(themes(site).values()))


def assets(config: Config) -> Files:
    site, files = config.site, Files()
    if site.name != Site().name:
        site = site._replace(title=lettering.drawable(site.name), title_font="names/site")
        files["assets/fonts/names/site.ttf"] = lettering.title_font(site.name)
    if config.logo:
        site = site._replace(logo="logo.png")
        files["assets/logo.png"] = encoded(ImageOps.contain(config.logo, LOGO_SIZE), "png")
    return files if site == Site() else files | {"assets/site.json": json.dumps(site._asdict()).encode()}


def icons(config: Config) -> Files:
    theme = main_theme(config.site)
    if not config.logo and theme.lit == main_theme(Site()).lit:
        return app.icons()
    mark = config.logo or Image.open(BUILD / "templates/icon-cards.webp")
    return {f"icons/{name}.png": encoded(_icon(theme, mark, *shape), "png") for name, shape in _ICONS.items()}


def manifest(site: Site) -> bytes:
    translate, colour = translators(site)[0], bar_colour(site)
    sizes = {name: f"{side}x{side}" for name, (side, _, _) in _ICONS.items() if side >= 192}
    fields = {
        "name": site.name,
        "short_name": "Solitaire" if site.name == Site().name else site.name,
        "description": translate(description(site)),
        "lang": translate.code,
        "categories": ["games"],
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [
            {"src": f"icons/{name}.png", "sizes": size, "type": "image/png"}
            | ({"purpose": "maskable"} if "maskable" in name else {})
            for name, size in sizes.items()
        ],
    }
    return json.dumps(fields, indent=2).encode()


def bar_colour(site: Site) -> str:
    """For the browser's own bars: the felt near the screen's edge."""
    theme = main_theme(site)
    return css(mix(theme.lit, theme.shaded, 0.8))


def _icon(theme: Theme, mark: Image.Image, side: int, corner: float, share: float) -> Image.Image:
    large = 1024  # and then scaled down, which smooths the corners
    fade = Image.linear_gradient("L").resize((large, large))
    icon = ImageOps.colorize(fade, css(theme.lit), css(mix(theme.lit, theme.shaded, 0.7))).convert("RGBA")
    mark = ImageOps.contain(mark, (round(large * share), round(large * share)))
    icon.alpha_composite(mark, ((large - mark.width) // 2, (large - mark.height) // 2))
    shape = Image.new("L", icon.size)
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, large, large), large * corner, fill=255)
    icon.putalpha(shape)
    return icon.resize((side, side), Image.Resampling.LANCZOS)
