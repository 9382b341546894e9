"""Older and newer releases on the same storage."""

import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.engine.errors import BadInput
from game.engine.games import GAMES
from game.host.desktop.files import FileStorage
from game.player.backup import make_backup
from game.player.fields import field
from game.player.player import Player
from game.player.records import Kind, Records
from game.player.saves import Slot
from tests.support.device import Device
from tests.support.games import KLONDIKE1, KLONDIKE3, VEGAS1, VEGAS3, WESTCLIFF
from tests.support.released import check_out, run_released
from tests.support.storage import MemoryStorage, draw, win, win_daily, winning_line

FIXTURES = Path(__file__).parent / "fixtures"
DAY = date(2026, 12, 25)

AN_OLD_TAB = """
import json, sys
from datetime import date
from pathlib import Path
from game.engine.games import GAMES
from game.engine.moves import DRAW, parse_moves
from game.host.desktop.files import FileStorage
from game.player.player import Player
from game.player.saves import Slot

player, day = Player(FileStorage(Path(sys.argv[1]))), date(2026, 12, 25)
slots = [Slot(rules, when) for rules in GAMES.values() for when in (None, day)]
games = {slot.key: player.library.load(slot) for slot in slots}
seen = {
    "games": {key: [game.session.deal, game.session.seconds] for key, game in games.items() if game},
    "earlier": [each.deal for each in player.library.earlier(slots[0])],
    "today": [slot.rules.name for slot in player.dailies.results if slot.day == day],
    "table": player.settings.value.table,
    "knows_last_game": bool(Slot.from_key(player.profile.value.last_game)),
}
games["game-klondike1"].session.play(DRAW)
player.keep(games["game-klondike1"])
daily = player.library.start_daily(GAMES["klondike1"], day, day, False)
daily.session.auto_move = False
for move in parse_moves(sys.argv[2]):
    daily.session.play(move)
player.keep(daily)
player.settings.change(sound=False)
player.first_time("help")
print(json.dumps(seen | {"notices": list(player.records.notices)}))
"""


def test_the_first_release_opens_todays_data_and_leaves_it_whole(tmp_path):
    folder = shutil.copytree(FIXTURES / "v2", tmp_path / "data")
    before = Player(FileStorage(folder), lambda: DAY)
    tallies = [before.statistics.tally(rules) for rules in (KLONDIKE3, WESTCLIFF)]
    results = [before.dailies.results_on(DAY - timedelta(back)) for back in range(1, 31)]
    daily = Player(MemoryStorage()).library.start_daily(KLONDIKE1, DAY, again=False).session
    moves = " ".join(map(str, winning_line(KLONDIKE1, daily.position)))

    seen = run_released(check_out(tmp_path / "old", "game", "assets"), AN_OLD_TAB, folder, moves)
    assert seen.pop("games")["game-klondike1"] == [7, 44.5]
    assert seen.pop("knows_last_game")
    assert seen == {"earlier": [1, 42, 2], "today": ["westcliff-strict"], "table": "wine", "notices": []}
    assert not list(folder.glob("*aside*"))

    after = Player(FileStorage(folder), lambda: DAY)
    assert [after.statistics.tally(rules) for rules in (KLONDIKE3, WESTCLIFF)] == tallies
    assert [after.dailies.results_on(DAY - timedelta(back)) for back in range(1, 31)] == results
    assert after.dailies.streak(DAY) == 30 and after.dailies.result(Slot(KLONDIKE1, DAY)).on_time
    assert len(after.library.load(Slot(KLONDIKE1)).session.actions) == 1 + 3 + 1
    assert after.statistics.tally(KLONDIKE1).won == 1 and not after.settings.value.sound
    assert not after.records.notices


def test_a_daily_that_the_first_releases_tab_has_won_is_not_won_again(tmp_path):
    folder = shutil.copytree(FIXTURES / "v2", tmp_path / "data")
    player = Player(FileStorage(folder), lambda: DAY)
    game = player.library.start_daily(KLONDIKE1, DAY, again=False)
    moves = " ".join(map(str, winning_line(KLONDIKE1, game.session.position)))
    run_released(check_out(tmp_path / "old", "game", "assets"), AN_OLD_TAB, folder, moves)
    win(player, game)
    assert player.statistics.tally(KLONDIKE1).won == 1


def test_the_first_release_sets_nothing_aside_and_loses_nothing_of_the_games_that_it_lacks(tmp_path):
    folder = shutil.copytree(FIXTURES / "v3", tmp_path / "data")
    later_games = [GAMES[name] for name in ("westcliff", "easthaven", "vegas1", "vegas3")]

    def all_of_theirs():
        player = Player(FileStorage(folder), lambda: DAY)
        saves = [
            (player.library.summary(Slot(each)), player.library.earlier(Slot(each))) for each in later_games
        ]
        figures = [
            (player.statistics.tally(each), player.statistics.running_total(each)) for each in later_games
        ]
        return saves, figures, player.profile.value.last_game, list(player.records.notices)

    before = all_of_theirs()
    daily = Player(MemoryStorage()).library.start_daily(KLONDIKE1, DAY, again=False).session
    moves = " ".join(map(str, winning_line(KLONDIKE1, daily.position)))
    seen = run_released(check_out(tmp_path / "old", "game", "assets"), AN_OLD_TAB, folder, moves)
    assert (list(seen["games"]), seen["knows_last_game"], seen["notices"]) == (["game-klondike1"], False, [])
    assert all_of_theirs() == before and not list(folder.glob("*aside*"))

    after = Player(FileStorage(folder), lambda: DAY)
    draw(after, after.library.load(Slot(VEGAS3)))
    assert after.statistics.tally(KLONDIKE1).won == 1
    assert (after.statistics.tally(VEGAS3).played, after.statistics.running_total(VEGAS3)) == (2, 208 - 52)


def test_a_daily_deal_of_a_game_that_has_none_is_kept_as_unknown_data():
    key, entry = Slot(VEGAS1, DAY).key, {"seconds": 90, "on_time": True, "standing": "waiting", "moves": "D"}
    texts = {key: "of a later release", "dailies": json.dumps({"version": 1, "results": {key: entry}})}
    device = Device(texts)
    assert Slot.from_key(key) is None and not device.dailies.waiting() and not device.dailies.streak(DAY)
    device.day = DAY + timedelta(90)
    device.tidy()
    for each in (device, Device().take(device.file())):
        assert each.storage.texts[key] == texts[key] and not each.records.notices
        assert json.loads(each.storage.texts["dailies"])["results"] == {key: entry}


def use_everything(storage, day=DAY):
    player = Player(storage, lambda: day)
    player.tidy()
    player.settings.change(sound=False)
    player.identity()
    draw(player, player.library.start(KLONDIKE1, 8))
    draw(player, player.library.start(KLONDIKE1, 9))
    win_daily(player, WESTCLIFF, day)
    make_backup(player)
    return player


def test_newer_records_stay_in_place_and_play_is_saved_beside_them():
    keys = [path.stem for path in (FIXTURES / "v2").iterdir() if not path.stem.startswith("clock")]
    newer = {key: json.dumps({"version": 2, "of": key}) for key in keys}
    storage = MemoryStorage(newer)
    assert "saved by a newer version" in use_everything(storage).records.notices[0]
    later = use_everything(storage, DAY + timedelta(90))
    assert {key: storage.texts[key] for key in newer} == newer and not any(
        "aside" in key for key in storage.texts
    )
    assert later.library.load(Slot(KLONDIKE1)).session.deal == 9 and later.dailies.result(
        Slot(WESTCLIFF, DAY)
    )
    assert {key: make_backup(later).texts[key] for key in ("statistics", "dailies")}.items() <= newer.items()


def test_entries_and_fields_that_are_not_known_are_kept():
    texts = {path.stem: json.loads(path.read_text()) for path in (FIXTURES / "v2").iterdir()}
    for record in texts.values():
        record["later"] = "kept"
    recent, old_key = texts["dailies"]["results"], Slot(WESTCLIFF, DAY - timedelta(3)).key
    recent["daily-2026-12-01-pyramid"] = {"shape": "new"}
    recent[old_key] |= {"standing": "medal", "medal": "gold"}
    texts["results-2026-12"]["games"]["pyramid"] = ["new"]
    texts["statistics"]["games"]["pyramid"] = {"shape": "new"}
    texts["statistics"]["games"]["klondike1"]["hints"] = 3
    storage = MemoryStorage({key: json.dumps(record) for key, record in texts.items()})
    player = Player(storage, lambda: DAY)
    draw(player, player.library.load(Slot(KLONDIKE1)))
    assert json.loads(storage.texts["game-klondike1"])["later"] == "kept"

    player = use_everything(storage, DAY + timedelta(9))
    now = {key: json.loads(text) for key, text in storage.texts.items()}
    assert not player.records.notices and player.dailies.streak(DAY) == 30
    for key in ("dailies", "results-2026-12", "statistics", "settings", "profile", "earlier-game-klondike1"):
        assert now[key]["later"] == "kept"
    assert now["dailies"]["results"]["daily-2026-12-01-pyramid"] == {"shape": "new"}
    assert now["results-2026-12"]["games"]["westcliff-strict"]["22"][2:] == ["medal", {"medal": "gold"}]
    assert now["results-2026-12"]["games"]["pyramid"] == ["new"]
    assert now["statistics"]["games"]["pyramid"] == {"shape": "new"}
    assert now["statistics"]["games"]["klondike1"]["hints"] == 3


def test_each_kind_of_record_is_upgraded_along_its_own_chain():
    upgrades = (lambda data: data | {"ms": field(data, "s", int) * 1000}, lambda data: {"time": [data["ms"]]})
    kind = Kind("Your times", lambda data: field(data, "time", list), upgrades)
    storage = MemoryStorage({"a": '{"version":1,"s":2}', "b": '{"version":2,"ms":5}', "c": '{"version":1}'})
    records = Records(storage)
    assert [records.read(key, kind) for key in "abc"] == [{"time": [2000]}, {"time": [5]}, {}]
    records.update("a", kind, lambda data: {"time": [*data["time"], 1]})
    assert json.loads(storage.texts["a"]) == {"version": 3, "time": [2000, 1]}
    with pytest.raises(BadInput, match="newer"):
        kind.open({"version": 4})
