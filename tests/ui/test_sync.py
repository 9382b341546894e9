"""Sync by taps and keys, against the real server in this process. The other device has no screen."""

import pygame
import pytest
import zxingcpp

from game.engine.moves import DRAW
from game.host import base
from game.player.saves import Slot
from game.player.sync.client import SyncFailed
from game.player.sync.protocol import Invitation, parse_invitation
from game.server.database import open_database
from tests.support.device import Device
from tests.support.games import KLONDIKE1
from tests.support.storage import draw, give_up, win
from tests.support.sync import SERVER, Line, Service, client_of
from tests.support.tour import follow

SYNC = "Play on another device"


@pytest.fixture
def server(tmp_path):
    database = open_database(str(tmp_path / "server" / "sync.sqlite3"))
    yield Service(database)
    database.engine.dispose()


@pytest.fixture
def line(server):
    return Line(server)


@pytest.fixture
def game(launch, line):
    return launch(server=SERVER, request=line.request)


@pytest.fixture
def phone(game, server):
    """Paired with the window, which is at the table of a game that both have."""
    server.pair(game.app.player, phone := Device())
    follow(game, "game=klondike1&deal=42").tap("Got it").begin().restart()
    server.sync(phone)
    return phone


def table(device):
    return device.library.load(Slot(KLONDIKE1))


def come_back(game):
    return game.post(pygame.WINDOWFOCUSGAINED).frame().settle()


def read_qr_code(game):
    [found] = zxingcpp.read_barcodes(pygame.surfarray.array3d(game.host.screen).swapaxes(0, 1))
    return found.text


def test_it_is_off_until_asked_for_and_not_offered_without_a_server_or_in_another_page(game, line, launch):
    follow(game, "game=klondike1&deal=42").tap("Got it").begin().tap("Menu", "Settings").wait(4000)
    assert game.shows(SYNC) and line.calls == 0
    for host in ({}, {"server": SERVER, "embedded": True}, {"server": SERVER, "offers_sync": False}):
        other = follow(launch(request=line.request, **host), "join=BBBBBBBBBBBB")
        assert other.shows("Sync is not offered here") and not other.tap("Settings").shows(SYNC)


def test_a_code_is_shown_with_its_qr_code_until_it_is_taken_and_then_the_games_come(game, server):
    game.tap("Settings", SYNC, "Show a code")
    invitation = parse_invitation(link := read_qr_code(game))
    assert link.startswith(f"{SERVER}/#join=") and game.shows(invitation.key[:4] + "-")
    server.complete(client_of(phone := give_up(Device(), [5])).join(invitation))
    server.sync(phone)
    game.wait(4).settle()
    assert game.shows("Your other device has taken the code") and game.shows("Last synced just now")
    assert game.tap("Close").shows("Last synced just now") and game.tap("Back", "History").shows("#5")


def test_a_code_that_runs_out_is_taken_off_the_screen(game):
    now = game.app.player.now()
    game.app.player.now = lambda: now + game.host.time
    game.tap("Settings", SYNC, "Show a code").frame(601).settle()
    assert game.shows("That code can no longer be used") and game.shows("Show a code")


@pytest.mark.parametrize("how", ["tapped", "typed", "pasted"])
def test_a_code_is_taken_and_a_wrong_one_is_explained(game, server, how):
    code = server.complete(client_of(phone := Device()).invite())
    draw(phone, phone.library.start(KLONDIKE1, 7))
    server.sync(phone)
    game.tap("Settings", SYNC, "Enter a code", "B", "Connect")
    assert game.shows("A code has twelve letters")
    assert game.type("b" * 11).key("return").settle().shows("That code is wrong")
    for _ in range(12):
        game.key("backspace")
    if how == "tapped":
        game.tap(*code, "Connect")
    elif how == "typed":
        game.type(f"{code[:4].lower()} {code[4:8]}-{code[8:]}").key("return").settle()
    else:
        pygame.scrap.put_text(f"{SERVER}/#join={code}\n")
        game.key("v", pygame.KMOD_CTRL).key("return").settle()
    assert game.shows("Last synced just now")
    assert game.tap("Close", "Back", "Continue").session.deal == 7


def test_a_link_does_nothing_until_the_player_agrees_and_a_recovery_link_brings_all_back(
    game, phone, launch, line, tmp_path
):
    link = read_qr_code(game.tap("Menu", "Settings", SYNC, "Recovery link"))
    wiped, calls = launch(server=SERVER, request=line.request, data_dir=tmp_path / "wiped"), line.calls
    follow(wiped, link.partition("#")[2]).tap("Cancel")
    assert line.calls == calls
    follow(wiped, link.partition("#")[2]).wait(1).tap("Connect", "Close", "Continue")
    assert wiped.session.moves == table(phone).session.moves


@pytest.mark.parametrize("arrive", [come_back, lambda game: game.restart()])
def test_a_table_that_is_not_yet_in_hand_goes_on_from_where_the_other_device_left_it(
    game, phone, server, arrive
):
    server.sync(phone)
    moves = draw(phone, table(phone), 3).session.moves
    server.sync(phone)
    assert arrive(game.wait(60)).session.moves == moves and game.shows("where you left off on another device")
    draw(phone, phone.library.start(KLONDIKE1, 8))
    server.sync(phone)
    assert arrive(game).session.deal == 8
    assert game.tap("Menu", "Previous game").session.moves == moves


@pytest.mark.parametrize(
    "meanwhile", [lambda game: game.down("pile:stock").frame(), lambda game: game.wait(5)]
)
def test_cards_that_are_in_hand_or_being_studied_never_change_and_both_ways_are_kept(
    game, phone, server, line, meanwhile
):
    draw(phone, table(phone), 3)
    server.sync(phone)
    line.is_slow, session, moves = True, game.session, game.session.moves
    meanwhile(come_back(game))
    line.deliver()
    game.wait(0.5).post(base.POINTER_CANCEL, finger_id=None).wait(1).settle()
    assert game.session is session and session.moves == moves and game.shows("Go on from there?")
    game.tap("Stay here").play(
        [next(move for move in KLONDIKE1.legal_moves(session.position) if move != DRAW)]
    )
    game.tap("Menu", "History", "Unfinished, Klondike")
    assert game.shows("Another try")
    server.sync(phone)
    assert len(phone.tables.ways(next(phone.attempts()))) == 2 and table(phone).session.moves == session.moves


def test_news_that_comes_behind_a_menu_is_offered_at_the_table(game, phone, server):
    game.tap("Menu")
    moves = draw(phone, table(phone), 3).session.moves
    server.sync(phone)
    assert not come_back(game).shows("Go there")
    assert game.wait(1).tap("Close").wait(1).tap("Go there").session.moves == moves


def test_moves_are_sent_when_the_player_walks_away_but_the_idle_clock_is_not(game, phone, server, line):
    game.begin(2).wait(20)
    calls = line.calls
    game.frame(8000).wait(1)
    server.sync(phone)
    assert table(phone).session.moves == game.session.moves and table(phone).session.seconds < 30
    assert line.calls == calls


@pytest.mark.parametrize("games", [("freecell", "spider1"), ("westcliff", "easthaven")])
def test_of_tables_that_arrive_together_the_menu_offers_the_one_last_played(game, server, games):
    for name in games:
        follow(game, f"game={name}&deal=5").tap("Got it").begin()
    server.pair(game.tap("Menu").app.player, desk := Device())
    assert desk.profile.value.recent_games.split() == [games[1], games[0]]


def test_cancel_takes_a_join_back_and_a_delete_that_fails_is_told_wherever_the_player_is(
    game, phone, server, line
):
    code, state = server.complete(client_of(Device()).invite()), game.app.wiring.sync.client.state
    line.is_slow = True
    follow(game, f"join={code}").tap("Connect", "Cancel")
    line.deliver()
    assert game.wait(1).settle().app.wiring.sync.client.state.secret == state.secret
    game.tap("Settings", SYNC, "Delete the server's copy").wait(1)
    line.is_slow = line.is_cut = True
    game.tap("Delete").wait(1).tap("Close")
    line.deliver()
    assert game.wait(1).shows("Its copy may still be there")


@pytest.mark.parametrize("fate", ["lost", "replaced", "deleted"])
def test_a_code_that_has_died_is_not_said_to_be_taken(game, phone, server, fate):
    game.tap("Menu", "Settings", SYNC, "Show a code").host.spoken.clear()
    if fate == "lost":
        server.restore({})
    else:
        server.complete(client_of(phone).invite() if fate == "replaced" else client_of(phone).delete())
    game.wait(20)
    assert "That code can no longer be used." in game.host.spoken and not game.shows("Your code")


def test_nothing_is_sent_on_leaving_once_another_window_has_stopped_sync(game, phone, line):
    game.begin()
    calls = line.calls
    game.host.storage.remove("sync")
    game.post(base.LEAVING).frame().post(pygame.WINDOWFOCUSLOST).frame()
    assert line.calls == calls


def test_a_reset_warns_that_it_reaches_the_other_devices(game, phone):
    assert game.tap("Menu", "Main menu", "Statistics", "Reset statistics").shows("on your other devices")


def test_a_deal_that_a_link_has_just_opened_stays(game, phone, server):
    draw(phone, phone.library.start(KLONDIKE1, 8))
    server.sync(phone)
    assert game.restart("game=klondike1&deal=9").session.deal == 9


def test_a_game_won_elsewhere_is_not_offered_again(game, phone, server):
    win(phone, table(phone))
    server.sync(phone)
    assert come_back(game).shows("has been won in another window, or on another device") and not game.table


def test_a_win_is_sent_at_once_and_a_game_in_progress_on_leaving_but_no_move_waits(game, phone, server, line):
    calls = line.calls
    game.begin(2)
    assert line.calls == calls
    game.post(pygame.WINDOWFOCUSLOST).frame()
    server.sync(phone)
    assert table(phone).session.moves == game.session.moves
    come_back(game).win().settle()
    server.sync(phone)
    assert phone.counts(KLONDIKE1) == (1, 1)


def test_offline_nothing_nags_and_settings_tells_and_it_catches_up_by_itself(game, phone, server, line):
    line.is_cut, calls = True, line.calls
    come_back(game).host.spoken.clear()
    game.begin().tap("Menu", "New game").begin().wait(1000)
    assert line.calls - calls < 8 and not any("server" in words for words in game.host.spoken)
    later = game.app.player.now() + 310
    game.app.player.now = lambda: later
    assert game.tap("Menu", "Settings").shows(
        "Last synced 5 min ago. The latest try failed. The server could not be reached."
    )
    line.is_cut = False
    assert game.wait(600).settle().shows("Last synced just now")
    server.sync(phone)
    assert len(phone.deals()) == 2


def test_a_device_stops_or_deletes_the_servers_copy_after_asking_and_keeps_its_games(game, phone, server):
    game.tap("Menu", "Settings", SYNC, "Stop on this device").wait(1).tap("Cancel").wait(1)
    assert game.shows("Last synced")
    assert game.tap("Stop on this device").wait(1).tap("Stop").shows("There is no account")
    follow(game, str(Invitation("recover", client_of(phone).state.secret))).wait(1).tap("Connect").wait(1)
    game.tap("Delete the server's copy").wait(1).tap("Delete")
    assert game.shows("The server's copy has been deleted") and game.shows("There is no account")
    with pytest.raises(SyncFailed, match="deleted"):
        server.sync(phone)
    assert game.wait(1).tap("Close", "Continue").session.deal == 42
