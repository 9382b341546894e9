import json
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from game.engine.errors import BadInput
from game.player.backup import restore
from game.player.backup_file import MOST_BYTES, Backup, format_backup, parse_backup
from game.player.saves import Slot
from game.player.slots import SHELF_LENGTH
from game.player.storage import StorageError
from tests.support.cli import complaint, output
from tests.support.damage import wrong_values
from tests.support.device import DAY, Device
from tests.support.games import KLONDIKE1, KLONDIKE3, WESTCLIFF, mutations
from tests.support.storage import Killed, days_up_to, draw, win

FIXTURES = Path(__file__).parent / "fixtures"
FILE = (FIXTURES / "backup-v1.json").read_bytes()


def test_a_backup_of_version_1_restores_whole():
    new, source = Device().take(FILE), Device({p.stem: p.read_text() for p in (FIXTURES / "v2").iterdir()})
    assert new.dailies.streak(DAY) == 30 and new.settings.value == source.settings.value
    assert new.identity() == source.identity() and new.deals() == source.deals()
    assert new.library.load(Slot(KLONDIKE1)).session.seconds == 44.5
    for rules in (KLONDIKE1, KLONDIKE3, WESTCLIFF):
        assert new.statistics.tally(rules) == source.statistics.tally(rules)
    for day in days_up_to(DAY, 31):
        ours, theirs = (each.dailies.results_on(day).values() for each in (new, source))
        assert [each[:4] for each in ours] == [each[:4] for each in theirs]


def test_two_devices_add_up_once_however_often_and_whichever_way_they_exchange_backups():
    phone = Device().win_dailies(days_up_to(DAY - timedelta(3), 12))
    computer = Device().win_dailies(days_up_to(DAY, 3))
    for _ in range(3):
        computer.take(phone.file())
        phone.take(computer.file())
        for device in (phone, computer):
            assert device.dailies.streak(DAY) == 15 and device.figures() == (15, 15, 1500)
    win(phone, phone.library.start(WESTCLIFF, 42))
    assert computer.take(phone.file()).figures() == phone.take(computer.file()).figures() == (16, 16, 1600)


def busy_device(seed):
    chance, device = Random(seed), Device().take(FILE) if seed % 3 == 0 else Device()
    for _ in range(chance.randint(0, 14)):
        slot = chance.choice([Slot(KLONDIKE1), Slot(KLONDIKE3, DAY), Slot(WESTCLIFF, DAY - timedelta(20))])
        game = device.library.load(slot) if chance.random() < 0.5 else None
        if slot.day:
            game = (
                device.library.restart_daily(game) if game else device.library.start_daily(*slot, again=False)
            )
        game = game or device.library.start(slot.rules, chance.choice((5, 42)))
        if not game.session.won and chance.random() < 0.2:
            device.library.leave(win(device, game).slot)
        elif not game.session.won:
            draw(device, game, chance.randint(0, 3))
    return device


def unwon_games(device):
    slots = [Slot(KLONDIKE1), Slot(KLONDIKE3, DAY), Slot(WESTCLIFF, DAY - timedelta(20))]
    saves = [
        save
        for slot in slots
        for save in (device.library.slots.current(slot), *device.library.slots.shelf(slot))
        if save and not save["won"] and save["clock_started"]
    ]
    return {(save["day"], save["game"], save["id"][:32], " ".join(save["actions"])) for save in saves}


@pytest.mark.parametrize("seed", range(30))
def test_restoring_destroys_no_game_and_twice_is_once_even_after_a_kill(seed):
    ours, theirs = busy_device(seed), busy_device(seed + 99)
    file, before = theirs.file(), unwon_games(ours)
    ours.storage.writes_to_live = seed % 8
    with pytest.raises(Killed):
        ours.take(file).storage.writes_to_live = 0
        ours.storage.remove("nothing")
    ours = Device(ours.storage.texts).take(file)
    once = dict(ours.storage.texts)
    assert ours.take(file).storage.texts == once
    for day, game, game_id, actions in before | {each for each in unwon_games(theirs) if not each[0]}:
        is_kept = any(e[:3] == (day, game, game_id) and e[3].startswith(actions) for e in unwon_games(ours))
        assert is_kept or ours.statistics.is_won(game_id[:12])
    own = dict(theirs.storage.texts)
    assert theirs.take(file).figures() == Device(own).figures()


def test_a_game_moves_to_another_device_and_back_and_is_counted_once():
    phone, computer = Device(), Device()
    draw(phone, phone.library.start(KLONDIKE1, 42), 2)
    old = phone.file()
    draw(computer.take(old), computer.library.load(Slot(KLONDIKE1)), 3)
    assert phone.take(computer.file()).deals() == phone.take(old).deals() == [(42, 5)]
    win(phone, phone.library.load(Slot(KLONDIKE1)))
    draw(phone, phone.library.start(KLONDIKE1, 5))
    assert phone.take(old).figures(KLONDIKE1)[:2] == (2, 1) and phone.deals() == [(5, 1)]


def test_a_full_shelf_makes_room_for_a_backups_games():
    ours, theirs = Device(), Device()
    for deal in range(1, SHELF_LENGTH + 2):
        draw(ours, ours.library.start(KLONDIKE1, deal))
        draw(theirs, theirs.library.start(KLONDIKE1, 100 + deal))
    wanted, on_the_table = {*ours.deals(), *theirs.deals()}, ours.deals()[0]
    assert set(ours.take(theirs.file()).deals()) == wanted and ours.deals()[0] == on_the_table


def test_a_backup_resets_no_daily_clock_and_takes_back_no_rescue():
    device = Device()
    game = draw(device, device.library.start_daily(WESTCLIFF, DAY, again=False), 5)
    early = device.file()
    game.session.seconds, game.session.rescued = 300, True
    game = device.library.restart_daily(game)
    again = device.take(early).library.bring_back(game.slot, device.library.earlier(game.slot)[0].id)
    assert (again.session.seconds, again.session.rescued) == (300, True)


def test_settings_that_were_chosen_here_stand_and_reset_statistics_can_be_had_back():
    device = Device().take(FILE)
    file = device.win_dailies([DAY + timedelta(1)]).file()
    device.settings.change(table="blue")
    device.statistics.reset()
    assert device.figures() == (0, 0, 0)
    assert device.take(file).figures()[:2] == (31, 31) and device.settings.value.table == "blue"


def test_a_waiting_result_is_sent_in_the_name_of_the_device_that_won_it():
    phone, computer = Device().win_dailies([DAY]), Device()
    computer.identity()
    assert computer.take(phone.file()).dailies.result(Slot(WESTCLIFF, DAY)).player == phone.identity()


def test_a_backup_holds_what_storage_refused_and_what_was_set_aside_but_no_address():
    device = Device({"game-klondike3": "\udcff?", "desktop-server": '"https://example.org"'})
    device.storage.failing = True
    device.win_dailies([DAY])
    new = Device().take(device.file())
    assert new.dailies.streak(DAY) == 1 and new.storage.texts["game-klondike3-aside-1"] == "\udcff?"
    assert "desktop-server" not in new.storage.texts


def test_a_restore_that_runs_out_of_room_loses_nothing_and_blocks_no_save():
    device = Device()
    game = draw(device, device.library.start(KLONDIKE1, 99))
    device.storage.quota = device.storage.size + 1200
    with pytest.raises(StorageError):
        device.take(FILE)
    assert device.deals()[0] == (99, game.session.move_count) and device.records.queue.all_saved
    device.storage.quota = None
    assert device.take(FILE).dailies.streak(DAY) == 30


def resealed(**changes):
    backup = parse_backup(FILE)
    return format_backup(backup._replace(**changes)).encode()


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "not a Pocket Solitaire backup"),
        (b'{"version":1,"games":{}}', "not a Pocket Solitaire backup"),
        (b"\x89PNG\r\n\xff\xfe", "not a Pocket Solitaire backup"),
        (b"[" * 100_000, "not a Pocket Solitaire backup"),
        (FILE[:-200], "damaged"),
        (FILE.replace(b"44.5", b"41.5"), "damaged"),
        (FILE.replace(b'"version":1', b'"version":2', 1), "newer version"),
        (FILE + b" " * MOST_BYTES, "larger than"),
        (resealed(texts={"../elsewhere": "x"}), "damaged"),
        (resealed(texts={"desktop-server": '"https://example.org"'}), "damaged"),
        (resealed(records={"game-klondike3": parse_backup(FILE).records["game-klondike1"]}), "damaged"),
    ],
    ids=range(11),
)
def test_a_file_that_is_no_good_backup_is_refused_with_its_cause_and_changes_nothing(tmp_path, file, cause):
    (tmp_path / "file").write_bytes(file)
    assert cause in complaint("import", tmp_path / "file", "--data-dir", tmp_path / "data")
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_that_an_editor_saved_again_still_restores(encoding):
    text = json.dumps(json.loads(FILE), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert parse_backup(text.encode(encoding)) == parse_backup(FILE)


def test_a_damaged_backup_is_refused_and_one_with_wrong_values_is_refused_or_restored():
    good, restored = parse_backup(FILE), 0
    for text in mutations(FILE.decode(), 3, 150):
        try:
            assert parse_backup(text.encode()) == good
        except BadInput as error:
            assert "backup" in str(error)
    for text in wrong_values(good.records, Random(3), 400):
        records = json.loads(text)
        if all(isinstance(record, dict) for record in records.values()):
            try:
                backup = parse_backup(format_backup(Backup(records, {})).encode())
            except BadInput:
                continue
            restore(device := Device(), backup)
            restored += 1
            assert parse_backup(device.file()) and not device.records.notices
    assert restored > 20


def test_export_and_import_carry_a_folder_over_and_print_one_line(tmp_path):
    first, second, file = tmp_path / "first", tmp_path / "second", tmp_path / "backup.json"
    assert output("import", FIXTURES / "backup-v1.json", "--data-dir", first).startswith("Merged")
    for _ in range(2):
        assert output("export", file, "--data-dir", first).count("\n") == 1
    output("import", file, "--data-dir", second)
    assert Device({path.stem: path.read_text() for path in second.iterdir()}).dailies.streak(DAY) == 30


def test_export_overwrites_no_other_file_nor_a_backup_with_nothing(tmp_path):
    (tmp_path / "notes").write_text("mine")
    (tmp_path / "backup").write_bytes(FILE)
    assert "is not a backup" in complaint("export", tmp_path / "notes", "--data-dir", tmp_path / "none")
    assert "holds no data" in complaint("export", tmp_path / "backup", "--data-dir", tmp_path / "none")
    assert "cannot be written" in complaint("export", tmp_path / "no" / "b", "--data-dir", tmp_path / "none")
    assert "No such file" in complaint("import", tmp_path / "none.json", "--data-dir", tmp_path / "none")
    assert ((tmp_path / "notes").read_text(), (tmp_path / "backup").read_bytes()) == ("mine", FILE)
