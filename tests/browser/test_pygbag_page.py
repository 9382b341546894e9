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


@pytest.fixture
def on_stand_in(visitors, site, pygbag_address):
    def open_table(shows_module):
        runtime = visitors.address + next(site.glob("**/*.wasm")).parent.relative_to(site).as_posix() + "/"
        facts = json.dumps([runtime, shows_module, STAND_IN.with_suffix(".py").read_text()])
        script = f"const [RUNTIME, SHOWS_MODULE, PRELUDE] = {facts};{STAND_IN.read_text()}"
        profile, cors = visitors.profile(), {"Access-Control-Allow-Origin": "*"}
        profile.route(
            RUNTIME, lambda route: route.fulfill(body=script, content_type="text/javascript", headers=cors)
        )
        return visitors.open(link_to("westcliff-strict", 17), profile, pygbag_address)

    return open_table


@pytest.mark.parametrize("shows_module", [True, False])
def test_the_loader_starts_the_game_which_draws_with_or_without_emscriptens_module(on_stand_in, shows_module):
    tab = on_stand_in(shows_module)
    tab.tap(tab.pile("stock"))
    assert tab.moves() == ["D"]
    assert tab.frame.evaluate(COLOURS) > 100
    assert tab.frame.evaluate("solitaire.bootLog")[0].startswith("chatter https://")


def test_the_runtimes_loop_is_paused_in_every_display_frame_that_the_game_does_not_need(on_stand_in):
    tab = on_stand_in(shows_module=True)
    passes, turns = tab.frame.evaluate(
        """async () => {
            const { rest } = solitaire;
            let turns = (testing.passes = 0);
            solitaire.rest = (seconds) => (turns++, rest(seconds));
            for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
            return [testing.passes, turns];
        }"""
    )
    assert passes == turns
    tab.tap(tab.pile("stock"))
    assert tab.moves() == ["D"]


def test_with_the_cdn_out_of_reach_the_page_says_so_and_offers_to_retry(visitors, pygbag_address):
    visitors.expect_error("Failed to load resource")
    page = visitors.profile().new_page()
    page.route(RUNTIME, lambda route: route.abort())
    page.goto(pygbag_address)
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
