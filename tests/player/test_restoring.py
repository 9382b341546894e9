"""Where a backup meets the rest: other windows and releases, full storage, damage and Earlier games."""

import json
from datetime import timedelta

import pytest

from game.engine.moves import DRAW
from game.player.backup_file import parse_backup
from game.player.saves import Slot
from game.player.slots import SHELF_LENGTH
from game.player.storage import StorageError
from tests.support.cli import complaint, output
from tests.support.device import DAY, Device
from tests.support.games import KLONDIKE1, WESTCLIFF
from tests.support.storage import draw, win, win_daily

SLOT = Slot(KLONDIKE1)


def lines(device):
    saves = device.library.slots.current(SLOT), *device.library.slots.shelf(SLOT)
    return sorted(save["actions"] for save in saves if save["clock_started"])


def move_a_card(device, game):
    session = game.session
    while not (moves := [move for move in KLONDIKE1.legal_moves(session.position) if move != DRAW]):
        session.play(DRAW)
    session.play(moves[0])
    device.keep(game)


def one_game_taken_two_ways():
    ours, theirs = Device(), Device()
    game = draw(ours, ours.library.start(KLONDIKE1, 1))
    draw(theirs.take(ours.file()), theirs.library.load(SLOT), 5)
    move_a_card(ours, game)
    return ours, theirs


def test_a_backups_game_that_takes_the_table_leaves_our_own_way_of_it_under_earlier_games():
    ours, theirs = one_game_taken_two_ways()
    ours.library.start(KLONDIKE1, 5)
    both = sorted(lines(ours) + lines(theirs))
    assert lines(ours.take(theirs.file())) == both


def test_restoring_again_keeps_what_was_since_made_of_a_restored_game():
    ours, theirs = one_game_taken_two_ways()
    draw(theirs, theirs.library.start(KLONDIKE1, 5))
    ours.take(file := theirs.file())
    game = ours.library.bring_back(SLOT, ours.library.earlier(SLOT)[-1].id)
    game.session.undo(3)
    move_a_card(ours, game)
    draw(ours, ours.library.start(KLONDIKE1, 6))
    before = lines(ours)
    assert all(line in lines(ours.take(file)) for line in before)


def test_a_backups_game_takes_the_place_of_its_earlier_state_under_earlier_games():
    ours, theirs = Device(), Device()
    draw(ours, ours.library.start(KLONDIKE1, 42), 2)
    draw(theirs.take(ours.file()), theirs.library.load(SLOT), 3)
    draw(ours, ours.library.start(KLONDIKE1, 5))
    assert ours.take(theirs.file()).deals() == [(5, 1), (42, 5)]


def with_a_full_shelf(first):
    device = Device()
    for deal in range(first, first + SHELF_LENGTH + 1):
        draw(device, device.library.start(KLONDIKE1, deal))
    device.library.slots.displaced.clear()
    return device


def test_going_through_the_restored_earlier_games_drops_none():
    device = with_a_full_shelf(1).take(with_a_full_shelf(101).file())
    before = sorted(device.deals())
    for each in device.library.earlier(SLOT)[:5]:
        device.library.bring_back(SLOT, each.id)
    assert sorted(device.deals()) == before


def test_a_game_that_is_dropped_as_saving_resumes_for_a_restore_is_announced():
    device = with_a_full_shelf(1)
    device.storage.failing = True
    device.library.start(KLONDIKE1, 99)
    device.library.slots.displaced.clear()
    device.storage.failing = False
    assert "dropped" in [each.fate for each in device.take(Device().file()).library.slots.displaced]


def test_a_restore_does_not_overtake_a_win_that_full_storage_has_refused():
    ours, theirs = Device(), Device()
    theirs.dailies.settle(win_daily(theirs, WESTCLIFF, DAY, seconds=500).slot, "ranked")
    game = draw(ours, ours.library.start_daily(WESTCLIFF, DAY, again=False))
    game.session.undo(1)
    ours.storage.quota = ours.storage.size + 150
    win(ours, game, seconds=100)
    with pytest.raises(StorageError):
        ours.take(theirs.file())
    ours.storage.quota = None
    assert ours.take(theirs.file()).dailies.result(game.slot).seconds == 100


def test_the_run_of_wins_follows_the_latest_backup_until_the_game_is_played_here():
    phone, computer = Device().win_dailies([DAY - timedelta(1)]), Device()
    computer.take(old := phone.file()).take(phone.win_dailies([DAY]).file())
    assert computer.statistics.tally(WESTCLIFF).streak == 2
    assert computer.take(old).statistics.tally(WESTCLIFF).streak == 2


def test_games_played_since_the_statistics_were_damaged_are_added_to_the_backups():
    device = Device().win_dailies([DAY - timedelta(2), DAY - timedelta(1)])
    file = device.file()
    device.storage.texts["statistics"] = "?"
    assert device.win_dailies([DAY]).take(file).figures() == (3, 3, 300)


def test_a_first_backup_made_while_storage_is_full_counts_no_game_twice_where_it_was_made():
    device = Device().win_dailies([DAY - timedelta(2), DAY - timedelta(1)])
    device.storage.failing = True
    file = device.win_dailies([DAY]).file()
    assert Device(device.storage.texts).take(file).figures() == (3, 3, 300)


def test_a_newer_record_in_a_backup_is_told_of_and_what_was_saved_beside_it_is_restored_once():
    theirs = Device({"game-klondike1": '{"version":2}'})
    draw(theirs, theirs.library.start(KLONDIKE1, 42))
    ours = Device().take(theirs.file())
    assert ours.deals() == [(42, 1)] and "game-klondike1-v1" not in ours.storage.texts
    assert "newer version" in ours.records.notices[0]


def test_an_entry_for_no_day_of_its_month_does_not_spoil_the_backup():
    days = {"30": [100, True, "ranked"], "31": [100, True, "ranked"]}
    device = Device({"results-2026-11": json.dumps({"version": 1, "games": {WESTCLIFF.name: days}})})
    assert Device().take(device.file()).dailies.result(Slot(WESTCLIFF, DAY.replace(month=11, day=30)))


def test_a_backup_kept_in_the_data_folder_does_not_swallow_the_one_before(tmp_path):
    (tmp_path / "settings.json").write_text('{"version":1,"sound":false}')
    for _ in range(2):
        output("export", tmp_path / "backup.json", "--data-dir", tmp_path)
    assert parse_backup((tmp_path / "backup.json").read_bytes()).texts == {}


def test_a_record_that_cannot_be_read_stops_an_export_from_replacing_a_whole_backup(tmp_path):
    file, folder = tmp_path / "backup.json", tmp_path / "data"
    file.write_bytes(whole := Device().win_dailies([DAY]).file())
    output("import", file, "--data-dir", folder)
    (folder / "dailies.json").unlink()
    (folder / "dailies.json").mkdir()
    assert "cannot be read" in complaint("export", file, "--data-dir", folder)
    assert file.read_bytes() == whole
