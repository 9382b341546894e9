import hashlib
import random
from datetime import date, timedelta

import pytest

from game.engine.games import DAILY_GAMES
from game.player.daily_deals import DAYS, FIRST_DAY, daily_deal
from tools.daily_table import is_proved_winnable

# These are promises to players. If one fails, mend the code, not the figure.
SAMPLES = {
    "2026-01-01": [332211, 455413, 101666],
    "2026-12-25": [150548, 273750, 920002],
    "2028-02-29": [884355, 625592, 653810],
    "2046-12-31": [890381, 13584, 659836],
}
HASHES = {
    "klondike1": "6cbd3a68ffe63142280243611d3e29b6dc01e177c31b98dc6e0025232efe4737",
    "klondike3": "bffb90ab4ace1cf9cee3fae8febd8ac689935c302002f857b90db903622568e2",
    "westcliff-strict": "dcb4aefcfc72ad41f1497026fd43ad09e65f8a7c012664c9cd27f560dd844383",
}


def all_deals(game):
    return [daily_deal(DAILY_GAMES[game], FIRST_DAY + timedelta(days)) for days in range(DAYS)]


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_a_dates_deals_never_change(game):
    assert hashlib.sha256(" ".join(map(str, all_deals(game))).encode()).hexdigest() == HASHES[game]
    for day, deals in SAMPLES.items():
        assert daily_deal(DAILY_GAMES[game], date.fromisoformat(day)) == deals[list(DAILY_GAMES).index(game)]


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_no_deal_comes_twice_in_twenty_one_years(game):
    assert len(set(all_deals(game))) == (date(2047, 1, 1) - date(2026, 1, 1)).days


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_the_table_repeats_before_and_after_its_years(game):
    rules, deals = DAILY_GAMES[game], all_deals(game)
    assert daily_deal(rules, date(2047, 1, 1)) == deals[0]
    assert daily_deal(rules, date(2025, 12, 31)) == deals[-1]
    assert {daily_deal(rules, date.min), daily_deal(rules, date.max)} <= set(deals)


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_a_sample_of_daily_deals_is_won_by_the_solver(game):
    for deal in random.Random(1).sample(all_deals(game), 30):
        assert is_proved_winnable(DAILY_GAMES[game], deal, effort=None)
