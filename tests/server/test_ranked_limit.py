from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, date, datetime

import pytest
from fastapi.testclient import TestClient

from game.server import ranked_limit
from game.server.app import create_app
from game.server.limits import RateLimit, Refused
from game.server.ranked_limit import RankedLimit
from game.server.results import Result
from game.server.times import TimesStore
from tests.support.daily import win

DAY, GAME = date(2026, 3, 10), "klondike1"


@pytest.fixture
def send(database):
    """To a server that ranks two results from an address."""
    app = create_app(database, RateLimit(0), now=lambda: datetime(2026, 3, 10, tzinfo=UTC), ranked_limit=2)

    def send(player, address="192.0.2.1", day=DAY, game=GAME, **changes):
        client = TestClient(app, client=(address, 1))
        return client.post(f"/api/daily/{day}/{game}", json=win(game, day, player, **changes))

    return send


def is_ranked(limit, address, players=0):
    with suppress(Refused), limit.place(address, DAY, GAME, players):
        return True
    return False


def test_a_result_over_the_limit_is_told_so_and_is_not_kept(send, caplog):
    assert [send(player).status_code for player in "ab"] == [200, 200]
    refused = send("c")
    assert (refused.status_code, refused.json()["reason"]) == (422, "address-limit")
    assert "not ranked" in refused.json()["detail"]
    assert send("c").status_code == 422
    assert send("a").json()["players"] == 2
    assert send("c", "192.0.2.2").json()["players"] == 3
    assert (caplog.text.count("X-Forwarded-For"), "192.0.2" in caplog.text) == (1, False)


def test_on_a_busy_day_an_address_has_one_in_fifty_of_that_games_ranked_results(database):
    times = TimesStore(database)
    for n in range(450):
        times.record(DAY, GAME, Result(player=f"p{n}", moves=[], seconds=100 + n, rescued=n >= 400))
    app = create_app(database, RateLimit(0), now=lambda: datetime(2026, 3, 10, tzinfo=UTC), ranked_limit=None)

    def ranked(day, game):
        bodies = (win(game, day, f"new{n}") for n in range(12))
        return sum(TestClient(app).post(f"/api/daily/{day}/{game}", json=body).is_success for body in bodies)

    assert [ranked(DAY, GAME), ranked(DAY, "klondike3"), ranked(date(2026, 3, 9), GAME)] == [8, 5, 5]


@pytest.mark.parametrize(
    ("given", "players", "most"),
    [(None, 0, 5), (None, 299, 5), (None, 300, 6), (None, 5000, 100), (20, 0, 20), (20, 5000, 20)],
)
def test_the_limit_grows_with_the_day_unless_the_owner_has_given_one(given, players, most):
    limit = RankedLimit(given)
    assert sum(is_ranked(limit, "192.0.2.1", players) for _ in range(200)) == most


def test_each_day_and_game_has_its_own_allowance(send):
    assert [send(player).status_code for player in "abc"] == [200, 200, 422]
    assert send("c", day=date(2026, 3, 9)).status_code == send("c", game="klondike3").status_code == 200


def test_resent_rescued_and_refused_results_use_up_nothing(send):
    for _ in range(3):
        assert send("a").status_code == 200
        assert "do not win" in send("x", moves=[]).json()["detail"]
    assert send("r", rescued=True).status_code == send("b").status_code == 200
    assert send("b").status_code == send("s", rescued=True).status_code == 200


def test_results_that_race_do_not_pass_the_limit(send):
    send("first", "192.0.2.2")
    with ThreadPoolExecutor(6) as pool:
        statuses = [answer.status_code for answer in pool.map(send, "abcdefghijkl")]
    assert sorted(statuses) == [200] * 2 + [422] * 10


def test_a_result_that_could_not_be_stored_gives_its_place_back():
    limit = RankedLimit(1)
    with pytest.raises(OSError), limit.place("192.0.2.1", DAY, GAME, 0):
        raise OSError
    assert [is_ranked(limit, "192.0.2.1") for _ in range(2)] == [True, False]


def test_choosing_another_address_in_one_network_gains_little():
    limit = RankedLimit(1)
    assert [is_ranked(limit, each) for each in ("192.0.2.1", "::ffff:192.0.2.1")] == [True, False]
    assert sum(is_ranked(limit, f"2001:db8:1::{n}") for n in range(50)) == 1
    assert sum(is_ranked(limit, f"2001:db8:2:{n}::1") for n in range(50)) == 2


def test_a_limit_of_0_is_none():
    limit = RankedLimit(0)
    assert all(is_ranked(limit, "192.0.2.1") for _ in range(200))


def test_memory_is_bounded_by_forgetting_quiet_addresses_and_not_busy_ones(monkeypatch):
    monkeypatch.setattr(ranked_limit, "MOST_COUNTS", 5)
    limit = RankedLimit(1)
    assert is_ranked(limit, "192.0.2.1")
    for n in range(20):
        assert is_ranked(limit, f"198.51.100.{n}")
        assert not is_ranked(limit, "192.0.2.1")
    assert is_ranked(limit, "198.51.100.0")
