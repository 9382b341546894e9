"""A Polish and English site from one site.toml: its pages, and a polite embed on another origin."""

import pytest
from playwright.sync_api import expect

from bundler.config import read_config
from tests.support.browser import DESKTOP, WHOLE_BROWSERS, Tab
from tests.support.site import BRAND, built_site, static_host

NAME = read_config(BRAND / "site.toml").site.name
# As early as on a later visit: before the page's modules have loaded.
OFFER = """addEventListener("DOMContentLoaded", () => dispatchEvent(Object.assign(
    new Event("beforeinstallprompt"),
    { prompt: async () => { testing.prompted = navigator.userActivation.isActive } })));"""


@pytest.fixture(scope="module")
def programs():
    """The shell has no full screen."""
    return WHOLE_BROWSERS


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    site = built_site(tmp_path_factory, "pyodide", is_branded=True)
    with static_host(site.parent) as root:
        yield f"{root}{site.name}/"


def open_page(visitors, address, **options):
    page, asked = visitors.profile(**options).new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    return Tab(page), asked


def game_in(page):
    return Tab(page, page.locator("iframe").element_handle().content_frame()).started()


def test_a_games_page_is_clean_fetches_no_runtime_until_play_and_then_plays(visitors):
    outer, asked = open_page(visitors, f"{visitors.address}en/easthaven.html")
    assert outer.violations() == []
    with outer.page.expect_navigation():
        outer.named("link", "Polski").tap()
    assert outer.violations() == [] and not [url for url in asked if "release/" in url]
    assert outer.page.evaluate("document.documentElement.scrollWidth") == 360
    outer.page.evaluate(
        "document.querySelector('pocket-solitaire').setAttribute('deal', 17)"
    )  # rated quickly
    outer.button("Graj Easthaven").tap()
    tab = game_in(outer.page)
    tab.tap(tab.pile("stock"))
    assert "D" in tab.moves() and tab.frame.title() == f"Easthaven · {NAME}"
    undo, menu = (tab.button(name).bounding_box()["x"] for name in ("Cofnij", "Menu"))
    assert undo < menu  # left-handed, by the site's default


def test_the_pages_read_well_with_no_javascript(visitors):
    page = visitors.browser.new_context(java_script_enabled=False).new_page()
    page.goto(visitors.address)
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()
    page.get_by_role("link", name="Easthaven").click()
    expect(page.locator("pocket-solitaire img")).to_be_visible()
    assert len(page.locator("article").inner_text().split()) > 400
    page.context.close()


def test_a_click_to_start_embed_waits_and_then_has_its_felt_its_language_and_a_full_screen(
    visitors, tmp_path
):
    (tmp_path / "index.html").write_text(
        f"""<!DOCTYPE html><html lang="en"><title>Host</title><link rel="icon" href="data:,">
        <script src="{visitors.address}embed.js"></script><main><h1>Host</h1>
        <pocket-solitaire start="click" felt="Navy" lang="pl" game="klondike3"
        deal="95" style="width: 400px">"""
    )
    with static_host(tmp_path) as host:
        outer, asked = open_page(visitors, host, device=DESKTOP)
        outer.page.evaluate("document.querySelector('pocket-solitaire').lang = 'en'")
        assert outer.violations() == []
        assert {url.rpartition("/")[2] for url in asked} == {"", "embed.js", "klondike3.webp"}
        outer.button("Play Klondike Draw 3").press("Enter")
        tab = game_in(outer.page)
    outer.page.keyboard.press("d")
    assert tab.settle().moves() == ["D"] and tab.session().deal == 95
    red, green, blue, _ = tab.frame.evaluate("[...canvas.getContext('2d').getImageData(200, 2, 1, 1).data]")
    assert blue > 50 > red + green
    for name, width in (("Full screen", 900), ("Leave full screen", 400)):
        tab.click(tab.button(name))
        tab.frame.wait_for_function("width => canvas.width === width", arg=width)


def test_old_links_open_in_the_sites_first_language_and_two_games_bring_the_offer_to_install(visitors):
    tab = visitors.open("game=easthaven&deal=17", locale="de", script=OFFER)
    tab.tap(tab.pile("stock"))
    tab.follow("game=klondike3&deal=95")
    tab.tap(tab.pile("stock"))
    tab.press("Menu", "Menu główne", "Zainstaluj")
    assert tab.frame.evaluate("testing.prompted") is True
    tab.is_on(NAME)
