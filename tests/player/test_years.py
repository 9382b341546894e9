"""Storage over the years."""

import json
from datetime import date, timedelta

import pytest

from game.player.past_games import PAST_KEY
from game.player.player import Player
from game.player.saves import Slot
from game.player.slots import DAILY_SAVE_DAYS
from tests.support.games import KLONDIKE1, KLONDIKE3, WESTCLIFF
from tests.support.storage import MemoryStorage, days_up_to, draw, win_daily
from tests.support.years import FIRST_DAY, after_days, play_day

DAY = date(2026, 12, 25)
THIRTY_YEARS = 10_958


def on(day, storage):
    player = Player(storage, lambda: day)
    player.tidy()
    return player


def first_releases_dailies(days, moves):
    entry = {"seconds": 1234.56, "on_time": True, "standing": "waiting", "moves": moves}
    games = (KLONDIKE1, KLONDIKE3, WESTCLIFF)
    return json.dumps({"version": 1, "results": {Slot(g, day).key: entry for day in days for g in games}})


def characters_read_by_a_day(storage, day):
    storage.reads = 0
    player = on(day, storage)
    play_day(player, day)
    player.dailies.streak(day)
    return storage.reads


def test_thirty_years_fit_with_every_result_and_a_day_reads_no_more_than_in_the_first_year():
    last = FIRST_DAY + timedelta(THIRTY_YEARS)
    storage = MemoryStorage(
        {"dailies": first_releases_dailies(days_up_to(last - timedelta(60), THIRTY_YEARS), "")}
    )
    for day in days_up_to(last, 60):
        play_day(Player(storage, lambda day=day: day), day, abandoned=(KLONDIKE1, KLONDIKE3))
    player = on(last, storage)
    assert storage.size < 2_500_000 / 2
    assert player.dailies.streak(last) == THIRTY_YEARS + 60
    assert len(player.dailies.results_on(FIRST_DAY)) == 3
    young, then = after_days(365, abandons_every=1)
    assert then.day == 31 and last.day == 2
    tomorrow = timedelta(1)
    assert characters_read_by_a_day(storage, last + tomorrow) < 1.2 * characters_read_by_a_day(
        young, then + tomorrow
    )


def test_storage_grows_by_the_results_alone():
    (early, _), (late, _) = after_days(100, abandons_every=2), after_days(300, abandons_every=2)
    capped = [key for key in late.texts if key == PAST_KEY or key.startswith("progress-")]
    assert sum(len(late.texts[key]) for key in capped) < 100_000
    growth = late.size - early.size - sum(len(late.texts[key]) - len(early.texts[key]) for key in capped)
    assert growth / 200 * THIRTY_YEARS < 1_000_000


def test_storage_that_the_first_release_filled_is_freed_with_no_result_lost():
    storage = MemoryStorage({"dailies": first_releases_dailies(days_up_to(DAY, 400), "7H-3 " * 150)})
    storage.quota = before = storage.size
    player = on(DAY, storage)
    assert storage.size < before / 10 and player.dailies.streak(DAY) == 400


def test_a_result_waits_only_while_a_server_would_take_it():
    storage = MemoryStorage()
    win_daily(on(DAY, storage), WESTCLIFF, DAY)
    assert on(DAY + timedelta(8), storage).dailies.waiting() == [Slot(WESTCLIFF, DAY)]
    later = on(DAY + timedelta(9), storage).dailies
    assert not later.waiting() and later.result(Slot(WESTCLIFF, DAY))[:4] == (100, True, "unsent", "")


@pytest.mark.parametrize("day", [DAY, DAY - timedelta(300)], ids=["on its day", "from the calendar"])
def test_an_unfinished_daily_is_dropped_thirty_days_after_it_was_last_played(day):
    storage = MemoryStorage()
    player = on(DAY, storage)
    game = player.library.restart_daily(draw(player, player.library.start_daily(WESTCLIFF, day, again=False)))
    game.session.tick(5)
    player.library.save_clock(game)
    assert on(DAY + timedelta(DAILY_SAVE_DAYS), storage).library.earlier(game.slot)
    on(DAY + timedelta(DAILY_SAVE_DAYS + 1), storage)
    assert set(storage.texts) == {
        "statistics",
        "statistics-devices",
        "progress-westcliff-strict",
        PAST_KEY,
    }


def test_the_daily_that_continue_leads_to_is_never_dropped():
    player = on(DAY, storage := MemoryStorage())
    game = player.library.start_daily(WESTCLIFF, DAY, again=False)
    player.profile.change(last_game=game.slot.key)
    assert on(DAY + timedelta(900), storage).library.load(game.slot).id == game.id


def test_the_daily_that_another_window_left_for_continue_is_never_dropped():
    idle = Player(storage := MemoryStorage(), lambda: DAY + timedelta(900))
    player = on(DAY, storage)
    game = player.library.start_daily(WESTCLIFF, DAY, again=False)
    player.profile.change(last_game=game.slot.key)
    idle.tidy()
    assert idle.library.load(game.slot)


def test_a_past_daily_that_the_first_release_saved_without_a_date_gets_its_thirty_days():
    player = on(DAY, storage := MemoryStorage())
    slot = player.library.start_daily(WESTCLIFF, DAY - timedelta(300), again=False).slot
    save = json.loads(storage.texts[slot.key])
    del save["played_on"]
    storage.texts[slot.key] = json.dumps(save)
    for days, is_kept in (1, True), (1 + DAILY_SAVE_DAYS, True), (2 + DAILY_SAVE_DAYS, False):
        assert bool(on(DAY + timedelta(days), storage).library.load(slot)) == is_kept
