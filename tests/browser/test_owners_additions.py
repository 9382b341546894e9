"""A site with its owner's head, Google's ads and a privacy policy; and one with none of them."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from bundler.config import read_config
from tests.support.browser import DESKTOP, PHONE, Tab, centre, link_to
from tests.support.site import WITH_ADS, built_site, static_host
from tests.support.third_parties import COUNTER, GOOGLE, ThirdParties

PRIVACY = read_config(WITH_ADS / "site.toml").site.privacy_url
DEAL = link_to("westcliff-strict", 17)
AGREED = "if (location.host) localStorage.setItem('consent', 'yes');"


@pytest.fixture(scope="module")
def owners_site(tmp_path_factory):
    return built_site(tmp_path_factory, "pyodide", has_ads=True)


@pytest.fixture(scope="module")
def owners(owners_site):
    with static_host(owners_site) as address:
        yield address


@pytest.fixture(autouse=True)
def _requests_may_fail(visitors):
    visitors.expect_error("Failed to load resource")


def visit(visitors, device=PHONE, script=AGREED, **options):
    profile = visitors.profile(device, script, **options)
    return profile, ThirdParties(profile)


def rescues(tab):
    tab.is_on("Westcliff Strict")
    return [action.kind for action in tab.settle().session().actions].count("rescue")


def offer(tab):
    tab.ask_rescue("This game can be won")
    tab.skip(1)  # the time that it takes to read
    return tab


def test_with_none_of_them_set_no_page_asks_anyone_else_for_anything(visitors):
    profile, asked = visitors.profile(), []
    profile.on("request", lambda request: asked.append(request.url))
    tab = visitors.open(DEAL, profile)
    offer(tab).press("Rescue me", "Close the tip", "Menu", "Settings")
    assert not tab.button("Privacy policy").count()
    for path in ("en/klondike1.html", "404.html", "example.html"):
        tab.page.goto(visitors.address + path)
    own = (urljoin(visitors.address, "/"), "blob:", "data:")
    assert len(asked) > 10 and [url for url in asked if not url.startswith(own)] == []


def test_the_ad_is_asked_for_before_the_offer_shown_in_the_press_and_stops_the_game(visitors, owners):
    profile, others = visit(visitors)
    tab = visitors.open(DEAL, profile, owners)
    page = tab.page
    page.wait_for_function("() => window.google")
    assert sorted(others.asked) == sorted([COUNTER, GOOGLE])
    tag = page.locator(f"script[src='{GOOGLE}?client=ca-pub-1234567890123456']")
    assert tag.get_attribute("data-adbreak-test") == "on"
    tab.tap(tab.pile("stock"))
    offer(tab).press("Play on")
    offer(tab).sees("Watch a short ad")
    assert page.evaluate("google.log") == ["asked for reward", "ignored", "asked for reward"]

    tab.press("Watch the ad")
    assert page.evaluate("google.log.at(-1)") == "shown in pointerup, pressed"
    seconds = tab.session().seconds
    tab.skip(600)
    page.keyboard.press("Escape")
    page.set_viewport_size({"width": 360, "height": 600})  # which gives the game a frame
    page.wait_for_function("() => canvas.height === 600")
    tab.settle().sees("Waiting for the ad")
    assert page.url.endswith("#goog_rewarded")
    tab.button("viewed").tap()
    assert rescues(tab) == 1 and tab.session().seconds < seconds + 100

    offer(tab).button("Watch the ad").press("Enter")
    assert page.evaluate("google.log.at(-1)") == "shown in keydown, pressed"
    tab.button("dismissed").tap()
    tab.is_told("The ad was closed early")
    assert rescues(tab) == 1
    page.wait_for_function("() => !location.hash")
    page.go_back()  # the ads have left the phone's Back as it was
    tab.is_on("Pocket Solitaire")

    tab.follow(link_to("westcliff-strict", 5))
    offer(tab).press("Watch the ad")
    tab.button("viewed").evaluate("button => button.parentNode.remove()")  # it goes, and never says so
    tab.tap(tab.text("Waiting for the ad"))
    tab.skip(121)
    page.keyboard.press("x")
    assert rescues(tab) == 1


def test_an_ad_that_is_blocked_missing_or_fails_gives_the_moves(visitors, owners):
    profile, others = visit(visitors)
    others.are_blocked = True
    tab = visitors.open(DEAL, profile, owners)
    expect(tab.page.locator(f"script[src^='{GOOGLE}']")).to_have_count(0)
    others.are_blocked = False  # as when the network is back: this Rescue fetches the script for the next
    offer(tab).press("Rescue me")
    assert rescues(tab) == 1
    tab.page.wait_for_function("() => window.google")
    for before, after_offer, button in [
        ("frequencyCapped", "", "Rescue me"),
        ("silence", "", "Rescue me"),
        ("an ad", "google.dropWaiting('other')", "Watch the ad"),
        ("an ad that never starts", "", "Watch the ad"),
    ]:
        tab.press("Undo")
        tab.page.evaluate("next => { google.next = next }", before)
        offer(tab).page.evaluate(after_offer or "0")
        tab.press(button)
        assert rescues(tab) == 1


def test_a_banner_lies_above_the_game_and_takes_its_own_touches_and_keys(visitors, owners):
    profile, _ = visit(visitors, script="")
    tab = visitors.open(DEAL, profile, owners)
    page, banner, field = tab.page, tab.page.locator("aside"), tab.named("textbox", "Why not?")
    expect(banner).to_have_css("color", "rgb(0, 0, 0)")
    field.tap()
    page.keyboard.type("d u hh")
    page.keyboard.press("Backspace")
    expect(field).to_have_value("d u h")
    expect(banner).to_have_attribute("data-last-key", "Backspace")
    tab.named("link", "Choices").tap()
    x, y = centre(banner)
    tab.touch("Start", (x, y + 40))
    for step in range(1, 5):
        tab.touch("Move", (x, y + 40 - 20 * step))
    tab.touch("End")
    page.wait_for_function("() => document.querySelector('aside').scrollTop > 0")
    tab.settle().tap(tab.pile("stock"))
    assert tab.moves() == ["D"]
    tab.button("Agree").press("Enter")
    expect(banner).to_have_count(0)
    page.keyboard.press("d")
    assert tab.settle().moves() == ["D", "D"]

    tab.press("Menu", "Settings")
    page.wait_for_function("() => window.google")
    for sound in ("off", "on"):
        tab.named("switch", "Sound").press("Space")
        page.wait_for_function("sound => google.config.sound === sound", arg=sound)
    with profile.expect_page() as opened:
        tab.button("Privacy policy").press("Enter")
    expect(opened.value).to_have_url(PRIVACY)


def test_a_games_page_runs_the_head_once_and_has_the_ad_beside_the_canvas(visitors, owners):
    profile, others = visit(visitors, DESKTOP, script="")
    outer = Tab(profile.new_page())
    outer.page.goto(f"{owners}en/westcliff-strict.html")
    expect(outer.named("link", "Privacy policy")).to_have_attribute("href", PRIVACY)
    outer.button("Agree").click()
    outer.page.evaluate("document.querySelector('pocket-solitaire').setAttribute('deal', 17)")
    assert others.asked == [COUNTER]
    outer.button("Play Westcliff Strict").click()
    tab = Tab(outer.page, outer.page.locator("iframe").element_handle().content_frame()).started()
    tab.frame.wait_for_function("() => window.google")
    assert others.asked == [COUNTER, GOOGLE]
    tab.click(tab.button("Rescue"))
    tab.click(tab.button("Watch the ad"))
    tab.button("viewed").click()
    assert rescues(tab) == 1


def test_on_someone_elses_page_neither_the_head_nor_the_ads_are_loaded(visitors, owners, tmp_path):
    (tmp_path / "index.html").write_text(
        f"""<!DOCTYPE html><script src="{owners}embed.js"></script>
        <pocket-solitaire game="westcliff-strict" deal="17"></pocket-solitaire>"""
    )
    script = "navigator.share = async ({ url }) => { testing.shared = url };"
    profile, others = visit(visitors, DESKTOP, script)
    with static_host(tmp_path) as host:
        page = profile.new_page()
        page.goto(host)
        tab = Tab(page, page.locator("iframe").element_handle().content_frame()).started()
    for name in ("Rescue", "Rescue me", "Close the tip", "Menu", "Share position"):
        tab.click(tab.button(name))
    assert others.asked == [] and tab.frame.evaluate("testing.shared").startswith(f"{owners}index.html#game=")


def test_offline_the_site_starts_with_its_head_and_rescue_is_free(visitors, owners_site):
    profile, others = visit(visitors, script="", service_workers="allow")
    with static_host(owners_site) as address:
        tab = visitors.open(DEAL, profile, address)
        tab.frame.wait_for_function("() => navigator.serviceWorker.controller")
    others.are_blocked = True
    tab.reload().button("Agree").tap()
    offer(tab).press("Rescue me")
    assert rescues(tab) == 1


def test_a_missing_page_at_any_depth_leads_to_the_game_in_the_visitors_language(
    visitors, owners, owners_site
):
    profile, _ = visit(visitors, script="", locale="pl")
    tab = Tab(profile.new_page())
    assert tab.page.goto(f"{owners}no/such/page").status == 404
    tab.button("Agree").tap()
    expect(tab.named("link", "Graj")).to_have_attribute("href", owners)
    assert tab.page.locator(f"a[href='{PRIVACY}']").count() == 1 and tab.violations() == []
    # As GitHub Pages sends it for a site in a sub-folder.
    profile.route("**/page", lambda route: route.fulfill(status=404, path=owners_site / "404.html"))
    tab.page.goto(f"{visitors.address}no/such/page")
    expect(tab.named("link", "Graj")).to_have_attribute("href", visitors.address)
