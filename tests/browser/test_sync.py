"""Two browsers and a desktop window, paired and played as a player would, against a real server."""

import io
import re
import shutil

import pygame
import zxingcpp
from PIL import Image

from tests.support.browser import DESKTOP, QUICK_DEAL, Tab, link_to
from tests.support.screen import wait_for
from tests.support.server import running_server
from tests.support.site import static_host

SYNC = "Play on another device"
NOSY_PAGE = """<link rel="icon" href="data:,">
<script>
heard = [];
onmessage = ({ data, source }) => { heard.push(data); source.postMessage({ solitaire: "connect" }, "*") };
</script>
<iframe name="pocket-solitaire" src="LINK" width="340" height="600"></iframe>"""


def open_sync(tab):
    tab.press("Settings")
    tab.page.mouse.move(180, 300)
    tab.page.mouse.wheel(0, 5000)
    tab.frame.wait_for_function(
        "(e) => e.getBoundingClientRect().bottom < innerHeight", arg=tab.button(SYNC).element_handle()
    )
    tab.settle().press(SYNC)
    tab.skip(1)


def scan(tab):
    [found] = zxingcpp.read_barcodes(Image.open(io.BytesIO(tab.page.screenshot())))
    return found.text


def draw(tab, times):
    for _ in range(times):
        tab.tap(tab.pile("stock"))


def leave(tab):
    with tab.page.expect_response("**/api/sync"):
        tab.set_hidden(True)


def test_games_follow_between_two_browsers_and_a_window_and_come_back_to_a_wiped_one(
    visitors, site, launch, tmp_path
):
    """The phone has the site from the server itself, and the tablet from a static host that names it."""
    visitors.expect_error("Failed to load resource")
    elsewhere = shutil.copytree(site, tmp_path / "static")
    with running_server(site) as server, static_host(elsewhere) as static:
        (elsewhere / "server.json").write_text(f'{{"server": "{server.url}"}}')
        phone, addresses = visitors.open(address=f"{server.url}/"), []
        phone.page.on("request", lambda request: addresses.append(request.url))
        open_sync(phone)
        phone.press("Show a code")
        phone.is_on("Your code")
        assert phone.violations() == []
        tablet = visitors.open(scan(phone).partition("#")[2], address=static)
        tablet.press("Connect")
        tablet.sees("Last synced just now")
        phone.is_told("Your other device has taken the code")

        phone.press("Show a code")
        code = phone.text(re.compile("^[A-Z]{4}-")).text_content()
        desk = launch(server=server.url, finger=False, data_dir=tmp_path / "desk", size=(1280, 800))
        desk.tap("Settings", SYNC, "Enter a code").type(code.lower()).key("return")
        desk.until("Last synced just now").tap("Close", "Back")

        # A game is begun on the phone, carried on at the desk, and is there again on the phone.
        phone.follow(link_to("klondike3", QUICK_DEAL["klondike3"]))
        phone.press("Got it")
        draw(phone, 2)
        leave(phone)
        desk.post(pygame.WINDOWFOCUSGAINED).until("Continue").tap("Continue")
        assert list(map(str, desk.session.moves)) == phone.moves()
        moves = list(map(str, desk.begin().session.moves))
        desk.tap("Menu", "Settings", SYNC).until("Last synced just now")
        wait_for(lambda: not desk.frame().app.wiring.sync.client.has_unsent())
        phone.stop_time()
        phone.set_hidden(False)
        phone.is_told("This is where you left off on another device")
        phone.start_time()
        assert phone.moves() == moves

        # The tablet wins a game offline.
        tablet.page.route("**/api/**", lambda route: route.abort())
        tablet.follow(link_to("westcliff", QUICK_DEAL["westcliff"]))
        tablet.press("Got it")
        tablet.win(tablet.play_by_touch)
        tablet.finish()
        assert not any("server" in words for words in tablet.said())
        tablet.page.unroute("**/api/**")
        tablet.set_hidden(True), tablet.set_hidden(False)
        tablet.press("Main menu")
        open_sync(tablet)
        tablet.frame.wait_for_function(
            "() => localStorage['pocket-solitaire:sync'].includes('\"unsent\":[]')"
        )
        tablet.press("Recovery link")
        link = scan(tablet)

        page = visitors.profile(DESKTOP).new_page()
        page.goto(link)
        (wiped := Tab(page).started()).click(wiped.button("Connect"))
        wiped.sees("Last synced just now")
        games = [(row.id.game, row.won) for row in wiped.device().attempts()]
        assert games == [("westcliff", True), ("klondike3", False)] and wiped.moves() == moves
        assert "#" not in page.url and not any(link[-32:] in each or "?" in each for each in addresses)


def test_a_page_that_embeds_the_game_is_offered_no_sync_and_sees_no_secret(visitors, site, tmp_path):
    with running_server(site) as server:
        profile = visitors.profile()
        own = visitors.open(profile=profile, address=f"{server.url}/")
        open_sync(own)
        own.press("Show a code")
        own.is_on("Your code")
        secret = own.stored("sync")["secret"]
        (tmp_path / "index.html").write_text(
            NOSY_PAGE.replace("LINK", f"{server.url}/#recover={secret[::-1]}")
        )
        with static_host(tmp_path) as other:
            (page := profile.new_page()).goto(other)
            framed = Tab(page, page.frames[1]).started()
            framed.is_told("Sync is not offered here")
            heard = page.evaluate("JSON.stringify(heard)")
            assert "hello" in heard and secret not in heard
