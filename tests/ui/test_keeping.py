"""Nothing is lost: damaged saves, failing storage, a second window, an error of our own."""

import json

import pytest

from game.host.base import OPEN_LINK, STORAGE_CHANGED
from game.player.saves import Slot
from tests.support.games import KLONDIKE1

DEAL = "game=klondike1&deal=1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [(b'{"version":1,"act', "damaged"), (b"\xff\x00", "damaged"), (b'{"version":2}', "newer version")],
)
def test_damaged_or_newer_save_is_set_aside_and_the_player_told(launch, tmp_path, text, cause):
    game = launch(DEAL).play("D")
    game.app.put_away()
    (tmp_path / "game-klondike1.json").write_bytes(text)
    assert game.restart(killed=True).shows(cause)
    game.tap("Play Klondike Draw 1").play("D")
    assert (tmp_path / "game-klondike1-aside-1.json").read_bytes() == text


def test_blocked_storage_leaves_the_game_playable_with_one_notice(launch, tmp_path):
    (tmp_path / "file").write_text("")
    game = launch("game=westcliff-strict&deal=42", data_dir=tmp_path / "file" / "data").play("D")
    game.tap("Undo", "Menu", "Main menu", "Continue").win()
    assert game.host.title == "You won"
    assert sum("may not be saved" in words for words in game.host.spoken) == 1


def test_table_follows_its_game_as_another_window_plays_it(launch):
    first = launch(DEAL).play("D")
    launch().play("D 7D-7")
    first.post(STORAGE_CHANGED).frame().settle()
    assert first.session.move_count == 3 and not first.app.player.library.earlier(Slot(KLONDIKE1))


def test_two_windows_on_different_deals_keep_both(launch):
    first = launch(DEAL).play("D")
    second = launch("game=klondike1&deal=3").play("D D")
    assert first.post(STORAGE_CHANGED).frame().play("7D-7").session.deal == 1
    assert second.restart("game=klondike1&deal=3", killed=True).session.move_count >= 2
    assert first.restart(DEAL, killed=True).session.move_count == 2


def test_broken_link_gets_a_message_and_the_menu(launch):
    game = launch(DEAL).play("D").post(OPEN_LINK, fragment="game=pyramid", fresh=False).frame().settle()
    assert game.host.title == "Pocket Solitaire" and game.shows('no game called "pyramid"')
    assert game.tap("Continue").session.move_count == 1


def test_unexpected_error_shows_a_plain_message_and_the_game_is_still_there(launch, tmp_path):
    game = launch(DEAL).play("D 7D-7")
    saved = json.loads((tmp_path / "game-klondike1.json").read_text())
    game.expects_errors, game.session.actions = True, None
    game.tap("pile:stock")
    assert game.host.title == "Something went wrong" and "Traceback" in game.host.errors[0]
    assert game.tap("Go to the menu").restart().tap("Continue").session.move_count == saved["move_count"] == 2
