import gc
import json
import shutil
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from game.engine.cards import DECK
from game.engine.errors import BadInput
from game.engine.games import GAMES
from game.engine.links import Link
from game.engine.moves import DRAW
from game.engine.session import Session
from game.host.desktop.files import FileStorage
from game.player.backup_file import BACKUP_FILE, kind_of
from game.player.dailies import STREAK
from game.player.daily_deals import daily_deal
from game.player.host_pages import HOST_PAGES
from game.player.player import Player
from game.player.records import Kind
from game.player.saves import Game, Slot, decode, encode
from game.player.slots import SHELF_LENGTH
from game.player.times import parse_times
from tests.support.damage import wrong_values
from tests.support.games import (
    EASTHAVEN,
    KLONDIKE1,
    KLONDIKE3,
    VEGAS1,
    VEGAS3,
    WESTCLIFF,
    all_cards,
    mutations,
    wandering,
)

FIXTURES = Path(__file__).parent / "fixtures"
DAY = date(2026, 12, 25)


def opened(folder):
    return Player(FileStorage(folder), lambda: DAY)


def played(player, deal, draws=1):
    game = player.library.start(KLONDIKE1, deal)
    for _ in range(draws):
        game.session.play(DRAW)
        player.keep(game)
    return game


def load_everything(player):
    slots = [*map(Slot, GAMES.values()), Slot(KLONDIKE3, DAY)]
    games = [player.library.load(slot) for slot in slots]
    games += [
        player.library.bring_back(slot, each.id) for slot in slots for each in player.library.earlier(slot)
    ]
    player.statistics.tally(KLONDIKE1)
    player.statistics.running_total(VEGAS1)
    player.dailies.streak(DAY)
    player.dailies.waiting()
    player.host_pages.last_game("game=klondike1&deal=42")
    player.statistics.progress.figures(KLONDIKE1)
    games += map(player.library.past_games.load, player.past_games()[:1])
    player.tidy()
    return [game for game in games if game]


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_a_save_replays_to_the_same_game(rules, seed):
    for session in wandering(rules, seed, steps=60):
        again = decode(json.loads(json.dumps(encode(Game(session))))).session
        for name in ("position", "actions", "undone", "held", "score"):
            assert getattr(again, name) == getattr(session, name)


def test_there_is_a_fixture_for_each_version_of_each_kind_of_record():
    kinds = {"streak": STREAK, "host-pages": HOST_PAGES}
    found = {
        (kind, json.loads(path.read_text())["version"])
        for path in FIXTURES.glob("v*/*.json")
        if (kind := kinds.get(path.stem) or kind_of(path.stem))
    }
    every = [each for each in gc.get_objects() if isinstance(each, Kind) and each is not BACKUP_FILE]
    assert found == {(kind, version + 1) for kind in every for version in range(kind.version)}


def test_what_version_1_stored_opens_whole(tmp_path):
    player = opened(shutil.copytree(FIXTURES / "v1", tmp_path / "data"))
    session = player.library.load(Slot(KLONDIKE1)).session
    assert (session.deal, session.undone, session.seconds, session.held) == (1, 1, 12.5, {"AD", "2D"})
    assert list(map(str, session.moves)) == ["D", "7D-7"]
    rescued = player.library.load(Slot(WESTCLIFF))
    assert rescued.session.rescued and rescued.rescue_line and rescued.session.actions[-1].kind == "rescue"
    assert player.library.load(Slot(KLONDIKE3)).session.won
    assert player.library.load(Slot(KLONDIKE3, DAY)).on_time
    assert [each.deal for each in player.library.earlier(Slot(KLONDIKE1))] == [2]
    assert (player.settings.value.table, player.settings.value.left_handed) == ("night", True)
    assert len(player.profile.value.player) == 32
    assert (player.statistics.tally(KLONDIKE3).won, player.statistics.tally(KLONDIKE3).best_seconds) == (
        1,
        200,
    )
    assert player.dailies.waiting() == [Slot(WESTCLIFF, DAY)] and player.dailies.streak(DAY) == 1
    assert not player.records.notices


def test_what_version_2_stored_opens_whole(tmp_path):
    player = opened(shutil.copytree(FIXTURES / "v2", tmp_path / "data"))
    assert player.dailies.streak(DAY) == 30 and player.dailies.waiting()[-1] == Slot(WESTCLIFF, DAY)
    standings = [player.dailies.result(Slot(WESTCLIFF, DAY - timedelta(n))).standing for n in (29, 20, 1)]
    assert standings == ["ranked", "unsent", "crowded"]
    assert (player.statistics.tally(KLONDIKE3).won, player.statistics.tally(WESTCLIFF).won) == (1, 30)
    slot, game_id = player.host_pages.last_game("game=klondike1&deal=42")
    game = player.library.load(slot)
    assert (game.id, game.session.deal, game.session.seconds) == (game_id, 7, 44.5)
    assert [each.deal for each in player.library.earlier(slot)] == [1, 42, 2]
    assert player.library.load(Slot(KLONDIKE3, DAY)).on_time and player.settings.value.table == "wine"
    assert not player.records.notices


def test_what_version_3_stored_opens_whole(tmp_path):
    player = opened(shutil.copytree(FIXTURES / "v3", tmp_path / "data"))
    assert [player.statistics.running_total(rules) for rules in (VEGAS1, VEGAS3)] == [208 - 52 - 42, 208 - 52]
    assert VEGAS3.redeals_left(player.library.load(Slot(VEGAS3)).session.position) == 1
    assert len(player.library.load(Slot(EASTHAVEN)).session.position.stock) == 31 - 2 * 7
    assert (
        player.library.load(Slot.from_key(player.profile.value.last_game)).session.rules.name == "westcliff"
    )
    assert player.statistics.tally(VEGAS1).played == 3 and not player.records.notices


def test_what_version_4_stored_opens_whole(tmp_path):
    player = opened(shutil.copytree(FIXTURES / "v4", tmp_path / "data"))
    past = player.past_games()
    assert [(each.deal, each.won, each.level, each.cause) for each in past] == [
        (2, True, "easy", ""),
        (1, False, "hard", "luck"),
        (daily_deal(WESTCLIFF, DAY - timedelta(1)), True, "", ""),
        (None, False, "", ""),
    ]
    assert [player.library.past_games.load(each).session.won for each in past] == [True, False, True, False]
    figures = player.statistics.progress.figures(KLONDIKE1)
    assert (figures.wins, figures.unaided, figures.causes) == ({"easy": 1}, 1, {"luck": 1})
    assert figures.days == [(DAY, 2, 1)] and not player.records.notices


def test_what_version_5_stored_opens_whole(tmp_path):
    player = opened(shutil.copytree(FIXTURES / "v5", tmp_path / "data"))
    assert (player.settings.value.language, player.settings.value.table) == ("pt-BR", "site")
    assert not player.first_time("install") and player.statistics.tally(WESTCLIFF).won == 1
    assert player.library.load(Slot(KLONDIKE1)).session.can_undo and not player.records.notices


NEW_IN_2 = ("results-2026-12", "streak", "statistics", "statistics-devices", "host-pages")
RECORDS = [*sorted((FIXTURES / "v1").iterdir()), *(FIXTURES / f"v2/{key}.json" for key in NEW_IN_2)]
RECORDS += [FIXTURES / f"v3/{key}.json" for key in ("game-vegas1", "total-vegas1")]
RECORDS += [FIXTURES / f"v4/{key}.json" for key in ("past-games", "progress-klondike1")]


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_damaged_record_opens_or_is_set_aside_whole(tmp_path, path):
    name, good, set_aside = path.name, path.read_text(), 0
    texts = [*mutations(good, 1, 40), *wrong_values(json.loads(good), Random(1), 60), "", "[" * 50_000]
    for number, text in enumerate(texts):
        (folder := tmp_path / str(number)).mkdir()
        (folder / name).write_text(text, encoding="utf-8")
        player = opened(folder)
        for game in load_everything(player):
            assert sorted(all_cards(game.session.position)) == sorted(DECK)
        for aside in folder.glob("*-aside-*"):
            set_aside += 1
            assert aside.read_text(encoding="utf-8") == text and player.records.notices
    assert set_aside > 30


def test_a_damaged_answer_from_the_server_is_read_or_refused():
    bins = [{"from": 60, "to": 90, "count": 1}, {"from": 90, "to": None, "count": 2}]
    good = {"players": 3, "fastest": 61, "median": 95, "histogram": bins, "faster_than": 2 / 3}
    assert parse_times(json.dumps(good)).slower == 2
    for text in [*mutations(json.dumps(good), 2, 500), *wrong_values(good, Random(2), 300)]:
        try:
            times = parse_times(text)
        except BadInput:
            continue
        assert not times.players or times.bins[times.bin_of(70)].players >= 0


def test_a_game_of_10000_moves_saves_loads_and_undoes(tmp_path):
    session = Session.dealt(KLONDIKE3, 1)
    for _ in range(10_000):
        session.play(DRAW)
    opened(tmp_path).keep(Game(session))
    again = opened(tmp_path).library.load(Slot(KLONDIKE3)).session
    assert again.position == session.position
    again.undo(10_000)
    assert (again.position, again.undone) == (KLONDIKE3.deal(1), 10_000)


def test_the_clock_that_a_hidden_page_stored_is_taken_up(tmp_path):
    game = played(opened(tmp_path), 1)
    for game_id, seconds in (("another", 0), (game.id, 77)):
        FileStorage(tmp_path).write(game.slot.clock_key, json.dumps({"id": game_id, "seconds": 77}))
        assert opened(tmp_path).library.load(game.slot).session.seconds == seconds


def test_no_number_of_links_pushes_the_players_game_off_the_shelf(tmp_path):
    player = opened(tmp_path)
    played(player, 1, draws=3)
    for deal in range(2, 4 * SHELF_LENGTH):
        player.library.open_link(Link(KLONDIKE1, deal, (DRAW,) * (deal % 2)), deal)
    assert player.library.open_link(Link(KLONDIKE1, 1), 1).session.move_count == 3


def test_two_windows_that_take_one_game_different_ways_keep_both(tmp_path):
    first, second = opened(tmp_path), opened(tmp_path)
    ours, theirs = played(first, 1), second.library.load(Slot(KLONDIKE1))
    theirs.session.tap("7D")
    second.keep(theirs)
    ours.session.play(DRAW)
    first.keep(ours)
    kept = {" ".join(map(str, game.session.moves)) for game in load_everything(opened(tmp_path))}
    assert kept == {"D 7D-7", "D D"}


def test_two_windows_add_to_one_set_of_settings_and_statistics(tmp_path):
    first, second = opened(tmp_path), opened(tmp_path)
    first.settings.change(table="wine")
    second.settings.change(sound=False)
    for player, deal in ((first, 1), (second, 2), (first, 3)):
        played(player, deal)
    third = opened(tmp_path)
    assert (third.settings.value.table, third.settings.value.sound) == ("wine", False)
    assert third.statistics.tally(KLONDIKE1).played == 3
