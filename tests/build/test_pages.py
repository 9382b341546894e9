"""The pages that search engines find, and how far an owner's brand reaches."""

import json
import shutil
from html.parser import HTMLParser
from urllib.parse import urldefrag
from xml.etree import ElementTree

import pytest
from PIL import Image

from bundler.config import read_config
from bundler.files import read_folder
from bundler.folder import write_site
from bundler.site import make_site
from game.engine.games import GAMES
from game.player.languages import LANGUAGES
from game.ui.render.art.themes import THEMES
from game.ui.services.manual import chapters
from tests.support.site import BRAND, WITH_ADS, built_site

URL = "https://example.org/pasjans/"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.path, self.tags, self.text = path, [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += data

    def find(self, **wanted):
        return [each for each in self.tags if wanted.items() <= each.items()]

    def meta(self, name):
        (found,) = self.find(name=name) + self.find(property=name)
        return found["content"]

    def targets(self, tag):
        addresses = (each.get("href") or each.get("src") for each in self.find(tag=tag))
        return {(self.path.parent / urldefrag(each).url).resolve() for each in addresses if each[0] != "#"}


@pytest.fixture
def plain(tmp_path_factory):
    return built_site(tmp_path_factory, "pygbag")


@pytest.fixture
def branded(tmp_path_factory):
    return built_site(tmp_path_factory, "pyodide", is_branded=True)


def test_each_game_has_a_page_in_each_language_with_words_of_its_own_and_links_that_lead_somewhere(plain):
    pages = {(code, game): Page(plain / code / f"{game}.html") for code in LANGUAGES for game in GAMES}
    for name in ("og:title", "description"):
        assert len({page.meta(name) for page in pages.values()}) == len(pages)
    for (code, game), page in pages.items():
        assert page.find(tag="html", lang=code) and page.find(tag="pocket-solitaire", game=game, lang=code)
        assert {each.path for (c, g), each in pages.items() if c == code or g == game} <= page.targets("a")
        assert len(page.targets("img")) > 3 and page.path.stat().st_size < 25_000
        assert all(path.is_file() for tag in ("a", "img", "script", "link") for path in page.targets(tag))
        assert Image.open(page.path.parent / page.meta("og:image")).size == (1200, 630)
    for chapter in chapters(GAMES["vegas3"]).values():
        assert all(block in pages["en", "vegas3"].text for block in chapter.blocks if isinstance(block, str))
    assert {plain / "en/vegas3.html", plain / "ja/klondike1.html"} <= Page(plain / "index.html").targets("a")


def test_without_an_address_nothing_claims_one(plain):
    page = Page(plain / "en/klondike1.html")
    assert (
        not page.find(rel="canonical") + page.find(rel="alternate") and not (plain / "sitemap.xml").exists()
    )


def test_with_an_address_the_pages_name_themselves_and_one_another_as_the_sitemap_does(branded):
    listed = [each.text for each in ElementTree.parse(branded / "sitemap.xml").iterfind(".//{*}loc")]
    pages = {path.relative_to(branded).as_posix(): Page(path) for path in branded.glob("*/*.html")}
    assert sorted(listed) == sorted(URL + path for path in ["", *pages]) and len(pages) == 6
    for path, page in pages.items():
        assert page.find(rel="canonical", href=URL + path) and page.meta("og:image").startswith(URL)
        others = {each["hreflang"]: each["href"] for each in page.find(rel="alternate")}
        game = page.path.name
        assert others == {"pl": f"{URL}pl/{game}", "en": f"{URL}en/{game}", "x-default": f"{URL}pl/{game}"}


def test_the_name_stays_text_and_the_colours_and_logo_reach_the_icons_and_the_manifest(branded):
    name = read_config(BRAND / "site.toml").site.name
    for path in ("index.html", "example.html", "404.html", "pl/easthaven.html"):
        page = Page(branded / path)
        assert name in page.text and not page.find(tag="b")
    assert Page(branded / "index.html").meta("application-name") == name
    assert (branded / "embed.js").read_bytes().isascii()
    manifest = json.loads((branded / "manifest.webmanifest").read_bytes())
    assert (manifest["name"], manifest["lang"]) == (name, "pl")
    assert manifest["theme_color"] == Page(branded / "index.html").meta("theme-color") != "#0b3d2c"
    for entry in manifest["icons"]:
        icon = Image.open(branded / entry["src"])
        (red, green, _, _), middle = (icon.getpixel((icon.width // 2, y)) for y in (4, icon.height // 2))
        assert (
            f"{icon.width}x{icon.height}" == entry["sizes"]
            and red > 2 * green
            and middle[:3] == (255, 247, 224)
        )
    assert [path.name for path in branded.glob("release/*/??.zip")] == ["pl.zip"]


def test_the_loading_screen_has_the_felt_of_every_theme(plain):
    page = (plain / "index.html").read_text(encoding="utf-8")
    for theme in THEMES.values():
        assert f"--lit: #{bytes(theme.lit).hex()}; --shaded: #{bytes(theme.shaded).hex()};" in page


def test_the_service_worker_stores_only_what_play_needs(branded):
    stored = json.loads((branded / "sw.js").read_text().partition("const FILES = ")[2].partition(";")[0])
    assert {path.split("/")[0] for path in stored} == {
        "release",
        "icons",
        "manifest.webmanifest",
        "server.json",
    }
    assert not [path for path in stored if path.endswith("/pl.zip")]


def test_the_head_and_the_privacy_link_are_in_every_page_but_the_head_is_not_in_the_frame(tmp_path_factory):
    site, head = built_site(tmp_path_factory, "pyodide", has_ads=True), (WITH_ADS / "head.html").read_bytes()
    pages = read_folder(site, "**/*.html")
    assert pages.pop("frame.html") == pages["index.html"].replace(head + b"\n", b"") and len(pages) == 5
    for name, page in pages.items():
        assert page.count(head + b"\n</head>\n<body") == 1
        assert Page(site / name).find(tag="a", href=read_config(WITH_ADS / "site.toml").site.privacy_url)


def test_a_new_head_is_a_new_release_and_with_ads_off_the_publisher_is_named_nowhere():
    config = read_config(WITH_ADS / "site.toml")
    config = config._replace(site=config.site._replace(ads=False, languages=("en",)))
    one, other = (
        make_site("pygbag", None, "", config._replace(head=head)) for head in ("<meta a>", "<meta b>")
    )
    assert len([name for name in one | other if name.endswith("game.zip")]) == 2
    assert not [name for name, data in one.items() if config.google_ads_client.encode() in data]


def test_the_page_for_a_missing_address_needs_no_other_file_and_gives_way_to_the_owners(branded, tmp_path):
    page = Page(branded / "404.html")
    assert {each.get("href") or each.get("src") for each in page.tags} == {None, "data:,", URL}
    assert page.text.count("url(") == page.text.count("url(data:")
    (tmp_path / "404.html").write_text("mine")
    write_site(tmp_path, read_folder(branded))
    assert (tmp_path / "404.html").read_text() == "mine"


def test_a_rebuild_removes_its_own_pages_of_what_has_gone_but_not_the_owners(branded, plain, tmp_path):
    out = shutil.copytree(branded, tmp_path / "site")
    (out / "pl/about.html").write_text("mine")
    write_site(out, {name: data for name, data in read_folder(plain).items() if name[:3] != "pl/"})
    assert (out / "404.html").read_bytes() == (plain / "404.html").read_bytes()
    assert [path.name for path in out.glob("pl/*")] == ["about.html"] and not (out / "sitemap.xml").exists()
