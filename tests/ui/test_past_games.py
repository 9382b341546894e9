"""The Past games page, and the figures that came to Statistics with it."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game.engine.games import DAILY_GAMES
from game.player.daily_deals import daily_deal
from tests.support.device import DAY, Device
from tests.support.games import KLONDIKE1, KLONDIKE3
from tests.support.storage import give_up

FIXTURES = Path(__file__).parents[1] / "player/fixtures"


@pytest.fixture
def opened(launch, tmp_path):
    def open_fixture(version, **options):
        shutil.copytree(FIXTURES / version, tmp_path, dirs_exist_ok=True)
        game = launch(date=DAY, can_share=True, **options).set(speed="off")
        return game.tap("Menu", "Main menu") if game.table else game

    return open_fixture


def test_a_game_that_was_given_up_can_be_shared_gone_on_with_and_played_again(launch):
    game = launch("game=klondike1&deal=1", can_share=True).set(speed="off").play("D D")
    assert game.tap("Menu", "Past games").shows("No past games yet")
    game.tap("Back", "Menu", "Restart", "Menu", "Past games")
    assert game.shows("Given up, Klondike Draw 1, #1, ") and game.shows("Today")
    assert game.tap("Given up").node("Share deal").share == "game=klondike1&deal=1"
    assert len(game.tap("Go on").session.actions) == 3
    assert game.tap("Menu", "Past games").shows("No past games yet")
    game.tap("Back", "Menu", "Restart", "Menu", "Past games", "Given up", "Play again")
    assert (game.session.deal, len(game.session.actions)) == (1, 1)


def test_review_opens_from_the_list_and_from_the_menu_of_a_won_game(opened):
    game = opened("v4").tap("Statistics", "Past games", "Won without help", "Review")
    assert game.host.title == "Review" and game.key("escape").settle().host.title == "Past games"
    game.restart("game=westcliff-strict&deal=42")
    assert "Review" not in game.tap("Menu").names()
    assert game.tap("Close").win().key("escape").settle().tap("Menu", "Review").host.title == "Review"


def test_an_unwon_daily_has_no_number_and_no_link_and_is_played_again_as_a_daily(opened):
    game, number = opened("v4"), str(daily_deal(DAILY_GAMES[KLONDIKE3.name], date(2026, 11, 15)))
    for name in "Statistics", "Past games", "Given up, Klondike Draw 3, Daily", "Play again":
        assert not game.tap(name).shows(number) and not any(node.share for node in game.host.nodes)
    assert str(game.session.deal) == number


def test_a_hundred_rows_scroll_by_touch_and_key_and_only_those_in_view_are_drawn(launch, tmp_path):
    for key, text in give_up(Device(), range(1, 101)).storage.texts.items():
        (tmp_path / f"{key}.json").write_text(text)
    game = launch().set(speed="off").tap("Statistics", "Past games")
    assert sum(name.startswith("Given up") for name in game.names()) == 100
    game.down((180, 560)).frame().move((180, 400)).frame().move((180, 200)).frame().up((180, 200)).frame()
    assert game.settle().app.scene.scroll.offset > 300 and len(game.app.scene.canvas.items) < 100
    game.key("end").settle().tap(f"Given up, {KLONDIKE1.title}, #1")
    assert game.shows("#1 ·") and not game.shows("Go on")


def test_statistics_show_the_new_figures_and_a_reset_leaves_the_past_games(opened):
    game = opened("v4", size=(1280, 800)).tap("Statistics")
    figures = "Easy: 1", "Hard: 0", "Rescue: 1 of 1 win", "bad luck: 1 of 1 reviewed loss", "25 Dec: 1 of 2"
    assert all(map(game.shows, figures)) and not game.shows("Since") and not game.app.scene.scroll.limit
    assert not any(map(game.tap("Reset statistics", "Reset").shows, figures))
    assert game.tap("Past games").shows("Lost to bad luck, Klondike Draw 1, #1, Hard, 0:41")


def test_old_statistics_show_no_figure_that_was_never_recorded(opened):
    game = opened("v2").tap("Statistics", "Game", "Westcliff Strict")
    assert game.shows("Won: 30") and game.shows("Counted from your next win") and not game.shows("Unrated")
    game.restart("game=westcliff-strict&deal=42").win().key("escape").settle().tap(
        "Menu", "Main menu", "Statistics"
    )
    assert game.shows("Won: 31") and game.shows("Since 25 Dec 2026") and game.shows("1 of 1 win")
