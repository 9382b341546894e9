"""Other languages in Chromium: what is downloaded, what is on the page, and a whole game."""

import re

import pytest
from playwright.sync_api import expect

from game.engine.cards import DECK, card_name
from game.engine.phrases import say
from game.player.languages import LANGUAGES
from game.ui.translator import Translator
from tests.support.browser import Tab, link_to
from tests.support.fit import english_in
from tests.support.screen import wait_for
from tests.support.site import static_host


def translator(code):
    return Translator.load(code, LANGUAGES[code].fonts)


def packs_asked_for(profile):
    asked = []
    profile.on("request", lambda request: asked.extend(re.findall(r"/(\w\w(?:-\w\w)?)\.zip", request.url)))
    return asked


def english_on(tab, code):
    """In all that the page shows, names or has announced."""
    script = """() => [document.title, document.body.innerText, ...testing.said,
        ...[...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel)]"""
    return english_in(" ".join(tab.frame.evaluate(script)), code)


@pytest.mark.parametrize(
    ("code", "locale", "link"),
    [
        ("ru", "ru-RU", link_to("westcliff-strict", 57)),
        ("ja", "de-DE", link_to("klondike1", 55) + "&lang=JA"),
    ],
    ids=["ru", "ja"],
)
def test_a_game_is_won_by_touch_with_no_english_and_only_that_language_is_fetched(
    visitors, code, locale, link
):
    translate, profile = translator(code), visitors.profile(locale=locale)
    asked = packs_asked_for(profile)
    tab = visitors.open(link, profile)
    hint, finish = (tab.button(translate(say(words))) for words in ("Hint", "Finish"))
    assert tab.violations() == []
    for _ in range(100):
        if finish.count():
            break
        tab.tap(hint)
        move = tab.said()[-1].split("." if code == "ru" else "\u3002")[0]
        named = [card for card in DECK if translate(card_name(card)) in move]
        assert english_on(tab, code) == []
        tab.tap(tab.card(named[0]) if named else tab.pile("stock"))
    tab.tap(finish)
    tab.is_on(translate(say("You won")))
    assert tab.session().won and english_on(tab, code) == [] and tab.violations() == []
    assert asked == [code] and tab.frame.get_attribute("html", "lang") == code


def test_english_fetches_no_language_and_a_choice_is_fetched_tried_again_and_kept_offline(visitors, site):
    visitors.expect_error("Failed to (load resource|fetch)")
    profile = visitors.profile(locale="it-IT", service_workers="allow")
    asked, russian = packs_asked_for(profile), translator("ru")
    with static_host(site) as address:
        tab = visitors.open(profile=profile, address=address)
        tab.press("Settings", "Language: English")
        assert asked == [] and tab.violations() == []
        tab.frame.evaluate(
            "() => { testing.fetch = fetch; window.fetch = async () => new Response('Log in') }"
        )
        tab.tap(tab.named("radio", "Русский"))
        tab.is_told("could not be downloaded")
        tab.frame.evaluate("() => { window.fetch = testing.fetch }")
        tab.press("Language: English")
        tab.tap(tab.named("radio", "Русский"))
        tab.is_on(russian(say("Settings")))
        url = tab.frame.evaluate("JSON.parse(files.textContent).languages.ru")
        wait_for(lambda: tab.frame.evaluate("async (url) => Boolean(await caches.match(url))", url))
    tab = visitors.open("lang=de", profile, address)
    expect(tab.button(russian(say("Settings")))).to_be_visible()
    assert set(asked) == {"ru"}


def test_a_failed_load_is_told_in_the_links_language_which_outlasts_a_reload(visitors):
    visitors.expect_error("Failed to (load resource|fetch)")
    page, french = visitors.profile(locale="tr").new_page(), translator("fr")
    page.route("**/game.zip", lambda route: route.abort())
    page.goto(f"{visitors.address}#lang=fr_CA.UTF-8")
    expect(
        page.get_by_text(french(say("The game could not be loaded. Check your connection.")))
    ).to_be_visible()
    assert Tab(page).violations() == []
    page.unroute("**/game.zip")
    page.evaluate("history.replaceState(null, '', location.pathname)")  # as the game does with a link
    expect(Tab(page).reload().button(french(say("Settings")))).to_be_visible()
