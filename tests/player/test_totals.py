"""Vegas's running total."""

import json
from random import Random

import pytest

from game.engine.links import Link
from game.engine.moves import DRAW, parse_moves
from game.player import totals
from game.player.player import Player
from game.player.saves import Slot
from tests.support.device import Device
from tests.support.games import KLONDIKE1, VEGAS1, VEGAS3
from tests.support.storage import Killed, draw, win_known_deal

SLOT = Slot(VEGAS1)
TWO_CARDS_UP = "7D-7 KH-1"  # in deal 1, with auto-move


@pytest.fixture
def short_lists(monkeypatch):
    monkeypatch.setattr(totals, "LISTED", 3)


def total(player, rules=VEGAS1):
    return player.statistics.running_total(rules)


def begin(player):
    return draw(player, player.library.start(VEGAS1, 1))


def score(player, game):
    for move in parse_moves(TWO_CARDS_UP):
        game.session.play(move)
        player.keep(game)
    assert game.session.score == -42
    return game


def test_a_game_counts_from_the_first_move_and_follows_undo_and_redo():
    device = Device()
    game = device.library.start(VEGAS1, 1)
    device.keep(game)
    seen = [total(device)]
    session = score(device, game).session
    for step in (session.redo, session.undo, session.undo, session.redo, session.redo):
        step()
        device.keep(game)
        seen.append(total(device))
    assert seen == [0, -42, -52, -52, -52, -42]


def test_games_add_up_however_they_end_and_each_draw_has_its_own_total():
    device = Device()
    score(device, begin(device))
    begin(device)
    win_known_deal(device, VEGAS1)
    win_known_deal(device, VEGAS3)
    win_known_deal(device, KLONDIKE1)
    again = Device(device.storage.texts)
    assert [total(again, rules) for rules in (VEGAS1, VEGAS3, KLONDIKE1)] == [-42 - 52 + 208, 208, 0]


def test_cards_that_go_up_with_the_deal_and_a_shared_position_count_for_nothing():
    device = Device()
    device.keep(untouched := device.library.start(VEGAS1, 6))
    shared = draw(device, device.library.open_link(Link(VEGAS1, 1, (DRAW,)), 1))
    assert untouched.session.score == -42
    assert [device.statistics.running_total(VEGAS1, game) for game in (None, untouched, shared)] == [0, 0, 0]


def test_the_table_can_have_the_total_before_its_move_is_kept():
    device = Device()
    begin(device)
    game = device.library.start(VEGAS1, 1)
    for move, expected in zip(parse_moves(TWO_CARDS_UP), (-104, -94), strict=True):
        game.session.play(move)
        assert device.statistics.running_total(VEGAS1, game) == expected != total(device)
        device.keep(game)


def test_an_earlier_game_that_is_played_on_is_counted_once_however_long_it_waited(short_lists):
    device = Device()
    first = begin(device)
    for _ in range(5):
        win_known_deal(device, VEGAS1)
    score(device, device.library.bring_back(SLOT, first.id))
    assert total(device) == 5 * 208 - 42


def test_a_game_that_two_windows_take_two_ways_counts_once_as_it_was_last_played():
    first = Device()
    ours, second = begin(first), Player(first.storage)
    score(second, second.library.load(SLOT))
    assert total(first) == -42
    draw(first, ours)
    assert total(second) == -52
    draw(second, second.library.bring_back(SLOT, second.library.earlier(SLOT)[0].id))
    assert total(first) == -42


@pytest.mark.parametrize("writes", range(4))
def test_a_kill_during_the_first_move_does_not_count_the_game_twice(writes):
    device = Device()
    game = device.library.start(VEGAS1, 1)
    device.storage.writes_to_live = writes
    with pytest.raises(Killed):
        draw(device, game)
    again = Device(device.storage.texts)
    score(again, again.library.load(SLOT))
    assert total(again) == -42


def test_games_played_while_writes_fail_are_added_to_another_windows():
    device = Device()
    device.storage.failing = True
    score(device, begin(device))
    game = begin(device)
    assert total(device) == -94
    device.storage.failing = False
    begin(Player(device.storage))
    score(device, game)
    assert total(Device(device.storage.texts)) == -42 - 42 - 52


def test_a_reset_clears_one_total_and_the_game_in_progress_counts_afresh_from_its_next_move():
    device = Device()
    win_known_deal(device, VEGAS3)
    begin(device)
    game = begin(device)
    device.statistics.reset_total(VEGAS1)
    assert (device.statistics.running_total(VEGAS1, game), total(device, VEGAS3)) == (0, 208)
    score(device, game)
    assert (total(device), device.statistics.tally(VEGAS1).played) == (-42, 2)
    device.statistics.reset()
    assert (total(device), total(device, VEGAS3)) == (0, 0)


def test_a_backup_brings_back_a_total_that_was_reset_and_counts_the_game_in_progress_once(short_lists):
    device = Device()
    begin(device)
    game, file = begin(device), device.file()
    device.statistics.reset()
    score(device, game)
    assert total(device.take(file)) == total(device.take(file)) == -52 - 42
    for _ in range(15):
        begin(device)
    assert total(device.take(file)) == -16 * 52 - 42


def test_a_game_that_is_newer_than_a_restored_backup_is_counted_after_a_reset():
    device = Device()
    begin(device)
    file, game = device.file(), begin(device)
    device.statistics.reset_total(VEGAS1)
    score(device.take(file), game)
    assert total(device) == -52 - 42


def test_a_game_that_moves_to_another_device_and_back_counts_once():
    phone, computer = Device(), Device()
    begin(phone)
    win_known_deal(computer, VEGAS1)
    computer.take(old := phone.file())
    score(computer, computer.library.load(SLOT))
    assert total(phone.take(computer.file())) == total(computer.take(old)) == 208 - 42


def test_a_game_from_a_backup_too_old_to_be_listed_stays_as_it_was_counted(short_lists):
    device = Device()
    game, file = begin(device), device.file()
    for _ in range(15):
        begin(device)
    score(device, device.take(file).library.bring_back(SLOT, game.id))
    assert total(device) == -16 * 52


@pytest.mark.parametrize("seed", range(3))
def test_devices_agree_on_the_sum_of_their_games_whatever_backups_they_exchange(short_lists, seed):
    chance, devices, files, expected = Random(seed), [Device() for _ in range(3)], [], 0
    for _ in range(90):
        device, roll = chance.choice(devices), chance.random()
        if roll < 0.7:
            game = begin(device)
            expected += (score(device, game) if roll < 0.3 else game).session.score
        elif roll < 0.85 or not files:
            files.append(device.file())
        else:
            once = dict(device.take(file := chance.choice(files)).storage.texts)
            assert device.take(file).storage.texts == once
    files = [device.file() for device in devices]
    assert {total(device.take(files[0]).take(files[1]).take(files[2])) for device in devices} == {expected}


def test_the_record_stops_growing():
    device = Device()
    for _ in range(2 * totals.LISTED):
        begin(device)
    text = device.storage.texts["total-vegas1"]
    [book] = json.loads(text)["books"].values()
    assert len(book["latest"]) == totals.LISTED and len(text) < 3000
    assert total(device) == -52 * 2 * totals.LISTED
