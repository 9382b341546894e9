"""A database that an earlier release's own server made and filled opens whole."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from game.player.daily_deals import daily_deal
from game.server.database import open_database
from tests.support.device import DAY, Device
from tests.support.games import WESTCLIFF
from tests.support.released import RELEASES, check_out, run_released
from tests.support.storage import give_up, winning_line
from tests.support.sync import Service

NOW = datetime(DAY.year, DAY.month, DAY.day, 12, tzinfo=UTC)
# None is far past its median: 91bf933 began to put those in the last bin.
TIMES = {DAY: [61.5, 90, 90, 250, 333, 350], DAY - timedelta(1): [14_000, 15_000, 20_001]}


def result(day, player, seconds):
    """Its route and its body."""
    line = winning_line(WESTCLIFF, WESTCLIFF.deal(daily_deal(WESTCLIFF, day)))
    body = {"player": player, "moves": list(map(str, line)), "seconds": seconds, "rescued": False}
    return f"/api/daily/{day}/{WESTCLIFF.name}", body


@pytest.mark.parametrize("release", RELEASES)
def test_it_gives_the_same_figures_knows_its_players_and_syncs(release, database_url, tmp_path):
    results = [result(day, f"p{n}", each) for day, times in TIMES.items() for n, each in enumerate(times)]
    questions = [f"/api/daily/{day}/{WESTCLIFF.name}{own}" for day in TIMES for own in ("", "?seconds=100")]
    given = {"database": database_url, "now": NOW.isoformat(), "results": results, "questions": questions}
    checkout = check_out(release, tmp_path / release, "game", "assets")
    before = run_released(checkout, Path(__file__).with_name("in_an_old_server.py"), given)
    assert [(each["players"], each["median"]) for each in before[::2]] == [(6, 170), (3, 15_000)]

    server = Service(open_database(database_url))
    server.now = NOW

    def send(player, seconds):
        route, body = result(DAY, player, seconds)
        answer = server.http.post(route, json=body).json()
        return answer["players"], answer["fastest"]

    with server.http:
        phone, laptop = give_up(Device(), [5]), Device()
        server.pair(phone, laptop)
        assert laptop.deals() == phone.deals() == [(5, 1)]
        assert [server.http.get(question).json() for question in questions] == before
        assert send("p5", 40) == (6, 61)  # only a player's first time counts
        assert send("new", 40) == (7, 40)
