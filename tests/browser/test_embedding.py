"""<pocket-solitaire> on a page of another origin, and the ads that such a page supplies."""

import re

import pytest
from playwright.sync_api import expect

from game.engine.games import GAMES
from tests.support.browser import DESKTOP, WHOLE_BROWSERS, Tab, link_before_finish
from tests.support.shared import ROOT
from tests.support.site import static_host
from tests.support.third_parties import STAND_IN

HOST_PAGE = """<!DOCTYPE html><title>Host</title><link rel="icon" href="data:,">
<style>pocket-solitaire {{ display: inline-block; width: 400px; height: 600px }}</style>
<input autofocus><br>{body}<div style="height: 2000px"></div>
<script>
  window.heard = [];
  for (const name of ["ready", "move", "won"]) {{
    addEventListener(name, ({{ target, detail }}) => heard.push({{ name, id: target.id, ...detail }}));
  }}
</script>
<script src="{site}embed.js"></script><script src="{site}ads-google.js"></script>"""
WESTCLIFF = '<pocket-solitaire id="a" game="westcliff-strict" deal="17"></pocket-solitaire>'
KLONDIKE = '<pocket-solitaire id="b" game="klondike3" deal="95"></pocket-solitaire>'
AD_BREAK = """status => { window.adBreak = (options) => {
  window.asked = options;
  if (status === "silent") return;
  if (status === "viewed" || status === "dismissed") {
    options.beforeReward(() => {
      options.beforeAd?.();
      options[status === "viewed" ? "adViewed" : "adDismissed"]();
      options.afterAd?.();
      options.adBreakDone({ breakType: "reward", breakStatus: status });
    });
  } else options.adBreakDone({ breakType: "reward", breakStatus: status });
}; }"""
NO_AD = ["notReady", "timeout", "invalid", "error", "noAdPreloaded", "frequencyCapped", "ignored", "other"]


@pytest.fixture(scope="module")
def programs():
    """The shell never blocks a frame's storage."""
    return WHOLE_BROWSERS


@pytest.fixture
def embed(visitors, tmp_path):
    with static_host(tmp_path) as address:

        def embed(body, name="127.0.0.1"):
            """Another port is another origin. Under another name too, Chromium blocks the frame's storage."""
            (tmp_path / "index.html").write_text(HOST_PAGE.format(body=body, site=visitors.address))
            page = visitors.profile(DESKTOP).new_page()
            page.goto(address.replace("127.0.0.1", name))
            return page

        yield embed


def game_in(page, selector):
    frame = page.locator(f"{selector} iframe").element_handle().content_frame()
    page.wait_for_function("id => heard.some((event) => event.id === id)", arg=selector[1:])
    return Tab(page, frame).started()


def last_heard(page, name, count=1):
    page.wait_for_function(
        "([name, count]) => heard.filter((e) => e.name === name).length >= count", arg=[name, count]
    )
    return page.evaluate("name => heard.findLast((event) => event.name === name)", name)


def test_the_elements_language_can_change_in_mid_game(embed):
    page = embed(WESTCLIFF.replace("id=", 'lang="pt-PT" id='))
    tab = game_in(page, "#a")
    tab.click(tab.pile("stock"))
    for script, undo in (
        ("", "Desfazer"),
        ("a.lang = 'pl'", "Cofnij"),
        ("a.removeAttribute('lang')", "Undo"),
    ):
        page.evaluate(f"() => {{ {script} }}")
        expect(tab.button(undo)).to_be_enabled()
    assert tab.moves() == ["D"]


def test_two_games_on_a_page_play_apart_and_take_neither_its_focus_nor_its_keys(embed):
    page = embed(WESTCLIFF + KLONDIKE)
    entries = page.evaluate("history.length")
    first, second = game_in(page, "#a"), game_in(page, "#b")
    page.keyboard.type("dud")
    expect(page.locator("input")).to_be_focused()
    expect(page.locator("input")).to_have_value("dud")

    first.click(first.pile("stock"))
    assert last_heard(page, "move") == {
        **{"name": "move", "id": "a", "game": "westcliff-strict", "deal": 17, "moves": ["D"], "seconds": 0}
    }
    page.keyboard.press("d")
    assert last_heard(page, "move", 2)["moves"] == ["D", "D"]
    second.is_on("#95")
    assert page.evaluate("heard.map(({ name, id }) => name + id).sort()") == [
        "movea",
        "movea",
        "readya",
        "readyb",
    ]
    assert page.evaluate("history.length") == entries

    page.mouse.move(600, 300)
    page.mouse.wheel(0, 200)
    page.wait_for_function("() => scrollY > 0")


def test_the_host_page_starts_games_resizes_the_element_and_hears_of_a_win(embed):
    page = embed('<pocket-solitaire id="a"></pocket-solitaire>')
    page.evaluate("a.newGame({ game: 'klondike3', deal: 95 })")  # before it is ready
    tab = game_in(page, "#a")
    assert last_heard(page, "ready")["game"] is None
    tab.is_on("Draw 3 \u00b7 #95")
    page.evaluate("a.newGame({ deal: 30 })")
    tab.is_on("Draw 3 \u00b7 #30")
    page.evaluate("a.newGame()")
    expect(tab.frame.get_by_role("heading", level=1)).not_to_have_text("Klondike \u00b7 Draw 3 \u00b7 #30")
    page.evaluate("a.setAttribute('game', 'westcliff-strict'); a.setAttribute('deal', '17')")
    tab.is_on("Westcliff Strict \u00b7 #17")

    for draws, (width, height) in enumerate([(740, 300), (200, 300)], 1):
        page.evaluate(
            "([w, h]) => Object.assign(a.style, { width: w + 'px', height: h + 'px' })", [width, height]
        )
        tab.frame.wait_for_function(
            "([w, h]) => canvas.width === w && canvas.height === h", arg=[width, height]
        )
        tab.settle().click(tab.pile("stock"))
        assert tab.moves() == ["D"] * draws

    tab.follow(link_before_finish("westcliff-strict", 17))
    tab.button("Finish").click()
    won = last_heard(page, "won")
    assert (won["deal"], won["moves"]) == (17, tab.moves())


def test_with_third_party_storage_blocked_the_page_keeps_the_game_and_a_plain_frame_plays_on(embed, visitors):
    page = embed(WESTCLIFF, "localhost")
    tab = game_in(page, "#a")
    tab.click(tab.pile("stock"))
    page.reload()
    assert last_heard(page, "ready")["moves"] == ["D"]
    page = embed(
        f'<iframe width="400" height="600" src="{visitors.address}#game=klondike3&deal=95"></iframe>',
        "localhost",
    )
    tab = Tab(page, page.locator("iframe").element_handle().content_frame()).started()
    tab.click(tab.pile("stock"))
    tab.is_told("blocks storage")


def test_neither_side_heeds_a_message_from_another_window(embed):
    page = embed(WESTCLIFF + '<iframe name="other" srcdoc="other"></iframe>')
    tab = game_in(page, "#a")
    page.frame("other").evaluate(
        """() => {
            const game = parent.a.shadowRoot.querySelector("iframe").contentWindow;
            game.postMessage({ solitaire: "connect" }, "*");
            game.postMessage({ solitaire: "link", fragment: "game=klondike1&deal=1", fresh: true }, "*");
            parent.postMessage({ solitaire: "event", name: "won", detail: {} }, "*");
        }"""
    )
    tab.click(tab.pile("stock"))
    assert last_heard(page, "move")["game"] == "westcliff-strict"
    assert page.evaluate("heard.map(({ name }) => name)") == ["ready", "move"]


def test_a_plain_iframe_works(embed, visitors):
    page = embed(
        f'<iframe width="400" height="600" src="{visitors.address}#game=westcliff-strict&deal=17"></iframe>'
    )
    tab = Tab(page, page.locator("iframe").element_handle().content_frame()).started()
    tab.click(tab.pile("stock"))
    assert tab.moves() == ["D"]


def test_the_example_page_shows_every_game_and_its_events(visitors):
    page = visitors.profile(DESKTOP).new_page()
    page.goto(f"{visitors.address}example.html")
    expect(page.locator("output")).to_contain_text('ready {"game":"westcliff-strict","deal":42')
    page.get_by_role("button", name="New game", exact=True).click()
    expect(page.frame_locator("iframe").get_by_role("heading", level=1)).to_contain_text("Draw 1")
    assert page.locator("option").evaluate_all("all => all.map(({ value }) => value)") == list(GAMES)
    snippets, first = page.locator("pre").all_inner_texts(), page.locator("pocket-solitaire").first
    for part in (f'src="{visitors.address}embed.js"', 'start="click"', 'felt="#b45309"', 'lang="de"'):
        assert any(part in snippet for snippet in snippets)
    assert Tab(page).violations() == []
    for name in GAMES:
        first.evaluate("(game, name) => game.setAttribute('game', name)", name)
        expect(page.locator("output")).to_contain_text(f'move {{"game":"{name}","deal":42')


def test_only_an_ad_that_was_closed_early_withholds_the_rescue(embed):
    early = "<script>a.showAd = () => new Promise((...ends) => ([window.end, window.fail] = ends))</script>"
    page = embed(WESTCLIFF + early)
    tab = game_in(page, "#a")
    endings = ["end('dismissed')", "end('viewed')", "end('unavailable')", "end(42)", "fail(new Error())"]
    for rescues, ending in enumerate(endings):
        page.evaluate("window.end = null")
        tab.click(tab.button("Rescue"))
        tab.click(tab.button("Watch the ad"))
        page.wait_for_function("() => window.end !== null")
        tab.sees("Waiting for the ad")
        page.evaluate(ending)
        tab.is_on("Westcliff Strict")
        assert [action.kind for action in tab.settle().session().actions[1:]] == ["rescue"] * rescues
    assert not any(words.startswith("Tip: ") for words in tab.said())


def test_googles_adapter_answers_for_every_break_status(embed):
    page = embed("")
    assert page.evaluate("showGoogleAd()") == "unavailable"
    for status, outcome in {
        "viewed": "viewed",
        "dismissed": "dismissed",
        **dict.fromkeys(NO_AD, "unavailable"),
    }.items():
        page.evaluate(AD_BREAK, status)
        assert page.evaluate("showGoogleAd()") == outcome
    assert page.evaluate("asked.type") == "reward"


def test_the_documented_snippet_asks_google_before_the_offer_and_shows_the_ad_at_the_press(embed, visitors):
    blocks = re.findall(r"```html\n(.*?)```", (ROOT / "docs/embedding.md").read_text("utf-8"), re.DOTALL)
    (snippet,) = (block for block in blocks if "showGoogleAd" in block)
    page = embed(WESTCLIFF + snippet.replace("https://example.org/solitaire/", visitors.address))
    asked = page.evaluate("() => (a.showAd(), adsbygoogle.map((each) => each.type ?? each))")
    assert asked == [{"preloadAdBreaks": "on"}, "reward"]
    page.evaluate("adsbygoogle.pop()")
    page.add_script_tag(content=STAND_IN)
    tab = game_in(page, "#a")
    tab.click(tab.button("Full screen"))
    tab.frame.wait_for_function("() => canvas.width === 900")
    tab.click(tab.button("Rescue"))
    tab.sees("Watch a short ad")
    assert page.evaluate("google.log") == ["asked for reward"]
    tab.click(tab.button("Watch the ad"))
    page.get_by_role("button", name="viewed").click()
    assert page.evaluate("google.log") == ["asked for reward", "shown in message, pressed", "viewed"]
    tab.is_on("Westcliff Strict")
    page.evaluate("google.next = 'frequencyCapped'")
    for name in ("Rescue", "Rescue me"):
        tab.click(tab.button(name))
    assert [action.kind for action in tab.session().actions[1:]] == ["rescue"] * 2


def test_googles_adapter_gives_up_on_silence_but_waits_for_an_ad_that_has_begun(embed):
    page = embed("")
    page.clock.install()
    page.evaluate(AD_BREAK, "silent")
    page.evaluate("() => { window.outcome = showGoogleAd() }")
    page.clock.run_for(6000)
    assert page.evaluate("outcome") == "unavailable"
    assert (
        page.evaluate("() => { let shown = false; asked.beforeReward(() => (shown = true)); return shown }")
        is False
    )

    page.evaluate("() => { window.outcome = showGoogleAd(); asked.beforeReward(asked.beforeAd) }")
    page.clock.run_for(60_000)
    page.evaluate("asked.adBreakDone({ breakStatus: 'viewed' })")
    assert page.evaluate("outcome") == "viewed"
