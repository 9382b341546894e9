"""The pygbag site's own page, loader and source archive, on a stand-in for the runtime."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import link_to
from tests.support.site import built_site

RUNTIME = "https://pygame-web.github.io/cdn/0.9.3/pythons.js*"
STAND_IN = Path(__file__).with_name("pygbag_stand_in.js")
COLOURS = """() => new Set(new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size"""


@pytest.fixture
def pygbag_address(address, tmp_path_factory):
    return f"{address}../{built_site(tmp_path_factory, 'pygbag').name}/"


@pytest.mark.parametrize("shows_heap", [True, False])
def test_the_loader_starts_the_game_which_draws_with_or_without_the_heap(
    visitors, site, pygbag_address, shows_heap
):
    runtime = visitors.address + next(site.glob("**/*.wasm")).parent.relative_to(site).as_posix() + "/"
    script = f"const [RUNTIME, SHOWS_HEAP] = {json.dumps([runtime, shows_heap])};{STAND_IN.read_text()}"
    profile, cors = visitors.profile(), {"Access-Control-Allow-Origin": "*"}
    profile.route(
        RUNTIME, lambda route: route.fulfill(body=script, content_type="text/javascript", headers=cors)
    )
    tab = visitors.open(link_to("westcliff-strict", 17), profile, pygbag_address)
    tab.tap(tab.pile("stock"))
    assert tab.moves() == ["D"]
    assert tab.frame.evaluate(COLOURS) > 100
    assert tab.frame.evaluate("solitaire.bootLog")[0].startswith("chatter https://")


def test_with_the_cdn_out_of_reach_the_page_says_so_and_offers_to_retry(visitors, pygbag_address):
    visitors.expect_error("Failed to load resource")
    page = visitors.profile().new_page()
    page.route(RUNTIME, lambda route: route.abort())
    page.goto(pygbag_address)
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
