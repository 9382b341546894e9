"""Touches as a real browser delivers them."""

import pytest
from playwright.sync_api import expect

from game.engine.games import GAMES
from game.engine.moves import DRAW
from tests.support.browser import DESKTOP, centre, link_to

RULES = GAMES["westcliff-strict"]
LINK = link_to(RULES.name, 17)
MOVE = next(move for move in RULES.legal_moves(RULES.deal(17)) if move != DRAW)


def test_each_way_of_pressing_is_one_action(visitors):
    tab = visitors.open(LINK)
    deck = tab.pile("stock")
    ways = [
        deck.tap,
        deck.click,
        lambda: deck.evaluate("element => element.click()"),
        lambda: deck.press("Enter"),
        lambda: deck.press("Space"),
    ]
    for count, press in enumerate(ways, 1):
        press()
        assert tab.settle().moves() == ["D"] * count


def test_a_tap_is_one_action_however_late_its_click_would_come(visitors):
    script = """const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
      Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return stamp.call(this) + (this.type === "click" ? 750 : 0); } });"""
    tab = visitors.open(LINK, script=script)
    for _ in range(2):
        tab.tap(tab.pile("stock"))
    assert tab.moves() == ["D"] * 2

    # A screen reader's press is made up, and only its click acts.
    tab.frame.evaluate(
        """() => { for (const side of ["width", "height"])
            Object.defineProperty(PointerEvent.prototype, side, { value: 0 }) }"""
    )
    tab.tap(tab.pile("stock"))
    expect(tab.pile("waste")).to_have_accessible_name("Discard pile, 3 cards")


def test_ten_quick_taps_on_the_stock_are_ten_draws_and_do_not_zoom(visitors):
    tab = visitors.open(LINK, reduced_motion="no-preference")
    place = centre(tab.pile("stock"))
    for _ in range(10):
        tab.page.touchscreen.tap(*place)
    assert tab.settle().moves() == ["D"] * 10
    assert tab.frame.evaluate("visualViewport.scale") == 1


def test_a_tap_that_wobbles_is_a_tap(visitors):
    tab = visitors.open(LINK)
    x, y = centre(tab.card(MOVE.card))
    tab.touch("Start", (x, y))
    tab.touch("Move", (x + 4, y - 5))
    tab.touch("End")
    assert [move.card for move in tab.settle().session().moves] == [MOVE.card]


def test_a_drag_goes_on_with_the_first_finger_while_a_second_rests_on_the_stock(visitors):
    tab = visitors.open(LINK)
    first, second = tab.carry(*MOVE), centre(tab.pile("stock"))
    tab.touch("Start", first, second)
    tab.touch("Move", (first[0] + 2, first[1] + 2), second)
    tab.touch("End")
    assert tab.settle().moves() == [str(MOVE)]


@pytest.mark.parametrize("interruption", ["cancel", "hiding"])
def test_the_cards_go_back_when_a_drag_is_interrupted(visitors, interruption):
    tab = visitors.open(LINK)
    tab.carry(*MOVE)
    if interruption == "cancel":
        tab.touch("Cancel")
    else:
        tab.set_hidden(True)
        tab.set_hidden(False)
        tab.touch("End")
    assert tab.settle().moves() == []
    tab.drag(*MOVE)
    assert tab.moves() == [str(MOVE)]


def test_the_mouse_drags_but_not_once_it_has_left_the_window(visitors):
    tab = visitors.open(LINK, device=DESKTOP)
    mouse = tab.page.mouse
    for detour, moves in [((-30, 300), []), ((30, 300), [str(MOVE)])]:
        mouse.move(*centre(tab.card(MOVE.card)))
        mouse.down()
        mouse.move(*detour, steps=2)
        mouse.move(*centre(tab.pile(MOVE.target)), steps=2)
        mouse.up()
        assert tab.settle().moves() == moves


def test_a_pinch_a_long_press_and_a_pull_do_nothing_to_the_page(visitors):
    script = "addEventListener('contextmenu', (event) => (testing.menu = !event.defaultPrevented));"
    tab = visitors.open(LINK, script=script)
    tab.touch("Start", (170, 480), (190, 480))
    for spread in (30, 60, 120):
        tab.touch("Move", (170 - spread, 480), (190 + spread, 480))
    tab.touch("End")
    heading = tab.frame.get_by_role("heading", level=1)
    heading.dblclick(force=True)
    heading.click(button="right", force=True)
    state = "[visualViewport.scale, scrollY, String(getSelection()), testing.menu]"
    assert tab.frame.evaluate(state) == [1, 0, "", False]
    expect(tab.frame.locator("html")).to_have_css("overscroll-behavior-y", "none")


def test_controls_keep_clear_of_a_notch_and_the_home_bar(visitors):
    tab = visitors.open(LINK)
    insets = {"top": 47, "bottom": 34, "left": 0, "right": 0}
    tab.page.context.new_cdp_session(tab.page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    tab.frame.wait_for_function(
        """() => [...overlay.children].map((element) => element.getBoundingClientRect())
            .every((box) => box.top >= 47 && box.bottom <= innerHeight - 34 + 0.5)"""
    )
    tab.settle().tap(tab.pile("stock"))
    assert tab.moves() == ["D"]


def test_a_home_screen_app_is_not_drawn_under_the_status_bar_which_leaves_a_strip_at_its_foot(visitors):
    page = visitors.profile(java_script_enabled=False).new_page()
    page.goto(visitors.address)
    expect(page.locator("meta[name=theme-color]")).to_have_count(1)
    assert page.locator("meta[content=black-translucent]").count() == 0


def test_a_list_scrolls_by_touch_and_by_wheel_while_the_page_stays(visitors):
    tab = visitors.open()
    tab.press("Settings")
    row, heights = tab.named("switch", "Left-handed"), []
    heights.append(centre(row)[1])
    tab.page.mouse.move(180, 300)
    tab.page.mouse.wheel(0, 60)
    tab.frame.wait_for_function(
        "([row, y]) => row.getBoundingClientRect().y < y - 50", arg=[row.element_handle(), heights[0]]
    )
    heights.append(centre(row)[1])
    tab.touch("Start", (180, 500))
    for y in (450, 400):
        tab.touch("Move", (180, y))
    tab.touch("End")
    tab.settle()
    assert centre(row)[1] < heights[1] - 50
    assert tab.frame.evaluate("[scrollY, overlay.scrollTop]") == [0, 0]
