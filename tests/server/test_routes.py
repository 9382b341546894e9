import json
import random
from contextlib import contextmanager
from datetime import UTC, date, datetime

import pytest
from fastapi.testclient import TestClient

from game.engine.games import DAILY_GAMES, GAMES
from game.engine.moves import MOST_MOVES
from game.server.app import create_app
from game.server.database import open_database
from game.server.limits import MOST_BODY_BYTES, RateLimit
from tests.support.daily import win, winning_moves

DAY, GAME = date(2026, 3, 10), "klondike1"
ROUTE = f"/api/daily/{DAY}/{GAME}"
NOBODY = {"players": 0, "fastest": None, "median": None, "histogram": [], "faster_than": None}


def client_of(database, now="2026-03-10 12:00", rate=None, address="127.0.0.1"):
    moment = datetime.fromisoformat(now).replace(tzinfo=UTC)
    return TestClient(create_app(database, rate or RateLimit(0), now=lambda: moment), client=(address, 1))


@pytest.fixture
def client(database):
    with client_of(database) as client:
        yield client


@pytest.fixture
def sqlite(tmp_path):
    """For what never reaches the database."""
    database = open_database(str(tmp_path / "times.sqlite3"))
    yield database
    database.engine.dispose()


def send(client, *arguments, **changes):
    return client.post(ROUTE, json=win(GAME, DAY, *arguments, **changes))


def refusal(response, status=422):
    assert response.status_code == status
    assert list(response.json()) == ["detail"]
    return response.json()["detail"]


def test_a_day_with_nobody_says_so(client):
    assert client.get(ROUTE).json() == client.get(f"{ROUTE}?seconds=100").json() == NOBODY


def test_a_win_is_answered_as_a_get_for_its_time(client):
    for player, seconds in [("a", 100.9), ("b", 200), ("c", 301), ("d", 200.2)]:
        send(client, player, seconds)
    answer = send(client, "e", 150.5).json()
    assert answer == client.get(f"{ROUTE}?seconds=150.5").json()
    assert answer | {"histogram": []} == NOBODY | {
        "players": 5,
        "fastest": 100,
        "median": 200,
        "faster_than": 0.6,
    }
    assert answer["histogram"][6] == {"from": 180, "to": 210, "count": 2}
    assert answer["histogram"][-1] == {"from": 390, "to": None, "count": 0}
    assert client.get(f"{ROUTE}?seconds=200").json()["faster_than"] == 0.2
    assert client.get(f"{ROUTE}?seconds=1e300").json()["faster_than"] == 0
    assert client.get(ROUTE).json()["faster_than"] is None


def test_each_game_and_day_has_its_own_times(client):
    boards = [(game, day) for game in DAILY_GAMES for day in (DAY, date(2026, 3, 9))]
    for seconds, (game, day) in enumerate(boards, 100):
        answer = client.post(f"/api/daily/{day}/{game}", json=win(game, day, seconds=seconds)).json()
        assert (answer["players"], answer["fastest"]) == (1, seconds)


def test_only_a_players_first_result_counts(client):
    send(client, "bob", 150)
    first = send(client, "ann", 200).json()
    assert send(client, "ann", 200).json() == send(client, "ann", 100).json() == first
    assert (first["players"], first["faster_than"]) == (2, 0)


def test_a_rescued_win_sees_the_times_but_is_never_ranked(client):
    assert send(client, "ann", 100, rescued=True).json() == NOBODY
    send(client, "bob", 150)
    answer = send(client, "ann", 90, rescued=False).json()
    assert (answer["players"], answer["fastest"], answer["faster_than"]) == (1, 150, 1)


def test_only_a_win_of_that_days_deal_counts(client):
    moves = list(winning_moves(GAME, DAY))
    assert "do not win" in refusal(send(client, moves=moves[:-1]))
    assert "do not win" in refusal(send(client, moves=[], rescued=True))
    assert "is not legal" in refusal(client.post(ROUTE, json=win(GAME, date(2026, 3, 9))))
    assert refusal(send(client, moves=["D", "jump"])).startswith('At move 2, "jump" is not a move')
    assert client.get(ROUTE).json() == NOBODY


def test_a_time_too_fast_for_hands_is_refused(sqlite):
    client = client_of(sqlite)
    moves = ["D"] * 100 + list(winning_moves(GAME, DAY))  # four whole passes through the stock
    assert '"seconds" must be a number from 10' in refusal(send(client, seconds=9.9))
    assert "tenth of a second" in refusal(send(client, moves=moves, seconds=len(moves) / 10 - 0.01))
    assert send(client, moves=moves, seconds=len(moves) / 10).status_code == 200


@pytest.mark.parametrize(
    ("now", "cause"),
    [
        ("2026-03-09 09:59:59", "has not begun anywhere"),
        ("2026-03-09 10:00:00", None),
        ("2026-03-18 12:00:00", None),
        ("2026-03-18 12:00:01", "more than a week ago"),
    ],
)
def test_a_date_is_open_from_its_first_midnight_until_a_week_after_its_last(sqlite, now, cause):
    client = client_of(sqlite, now)
    response = send(client)
    assert cause in refusal(response) if cause else response.status_code == 200
    assert client.get(ROUTE).json()["players"] == (0 if cause else 1)


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("player", ["", "a b", "x" * 65, "ann\n", "a\0", "'; DROP TABLE", 7, None]),
        ("moves", ["D D", [1], [None], [["D"]], {}, ["D"] * (MOST_MOVES + 1)]),
        ("seconds", [-1, "200", True, None, 1e9, 10**400, float("nan"), float("inf")]),
        ("rescued", ["no", 0, None]),
    ],
)
def test_a_bad_field_is_named(sqlite, field, values):
    client = client_of(sqlite)
    for value in values:
        body = json.dumps(win(GAME, DAY) | {field: value})
        assert refusal(client.post(ROUTE, content=body)).startswith(f'"{field}" must be')


def test_a_bad_address_is_named(sqlite):
    client = client_of(sqlite)
    assert "no game called" in refusal(client.get(f"/api/daily/{DAY}/spider"), 404)
    for day in ["2026-02-30", "0", "20260310", "0000-01-01", "2026-W10-1"]:
        assert "YYYY-MM-DD" in refusal(client.get(f"/api/daily/{day}/{GAME}"))
    for seconds in ["-1", "nan", "inf", "soon"]:
        assert '"seconds" must be' in refusal(client.get(f"{ROUTE}?seconds={seconds}"))
    assert "not begun" in refusal(client.post(f"/api/daily/9999-12-31/{GAME}"))
    assert "week ago" in refusal(client.post(f"/api/daily/0001-01-01/{GAME}"))


@pytest.mark.parametrize("game", sorted(GAMES.keys() - DAILY_GAMES.keys()))
def test_a_game_with_no_daily_deal_is_not_found(sqlite, game):
    client, route = client_of(sqlite), f"/api/daily/{DAY}/{game}"
    cause = f"{GAMES[game].title} has no Daily Deal: choose klondike1, klondike3, westcliff-strict."
    assert refusal(client.get(route), 404) == refusal(client.post(route, json=win(GAME, DAY)), 404) == cause


def test_the_description_of_the_routes_lists_the_three_daily_games(sqlite):
    route = client_of(sqlite).app.openapi()["paths"]["/api/daily/{date}/{game}"]
    lists = [
        each["schema"]["enum"]
        for way in route.values()
        for each in way["parameters"]
        if each["name"] == "game"
    ]
    assert lists == [["klondike1", "klondike3", "westcliff-strict"]] * 2


def test_a_damaged_body_is_refused_or_still_a_win(sqlite):
    good, chance = json.dumps(win(GAME, DAY)).encode(), random.Random(4)
    with client_of(sqlite) as client:
        for body in [b"", b"[]", b"\xff", b"[" * 100_000, b'{"player": "\\ud800"}', good[:-1]]:
            assert "must be a JSON object" in refusal(client.post(ROUTE, content=body))
        for _ in range(200):
            at = chance.randrange(len(good))
            body = good[:at] + chance.randbytes(chance.randrange(3)) + good[at + chance.randrange(9) :]
            response = client.post(ROUTE, content=body)
            assert response.status_code == 200 or refusal(response).endswith(".")


def test_json_is_read_whatever_its_content_type_and_spelling(sqlite):
    body = win(GAME, DAY, moves=[move.lower() for move in winning_moves(GAME, DAY)], extra=1)
    content = json.dumps(body, indent=4).encode("utf-8-sig")
    response = client_of(sqlite).post(ROUTE, content=content, headers={"Content-Type": "text/plain"})
    assert response.json()["players"] == 1


def test_the_longest_game_fits_and_a_longer_body_does_not(sqlite):
    client, moves = client_of(sqlite), list(winning_moves(GAME, DAY))
    passes = (MOST_MOVES - len(moves)) // 25
    assert send(client, moves=["D"] * 25 * passes + moves, seconds=5000).status_code == 200
    long = b" " * (MOST_BODY_BYTES + 1)
    for content in (long, iter([long])):  # with its length declared, and without
        assert str(MOST_BODY_BYTES) in refusal(client.post(ROUTE, content=content), 413)


def test_an_address_over_the_rate_waits_and_others_do_not(sqlite):
    now = [0]
    rate = RateLimit(3, lambda: now[0])
    one, same_network, other = (
        client_of(sqlite, rate=rate, address=address)
        for address in ("2001:db8::1", "2001:db8::2", "192.0.2.1")
    )
    assert [one.get(ROUTE).status_code for _ in range(3)] == [200] * 3
    now[0] = 45
    response = same_network.get(ROUTE)
    assert "3 requests a minute" in refusal(response, 429)
    assert response.headers["Retry-After"] == "15"
    assert other.get(ROUTE).status_code == one.get("/api/health").status_code == 200
    now[0] = 60
    assert one.get(ROUTE).status_code == 200


def test_a_long_game_is_taken_but_counts_as_many_requests(sqlite):
    client = client_of(sqlite, rate=RateLimit(3, lambda: 0))
    assert send(client, moves=["D"] * 5000 + list(winning_moves(GAME, DAY)), seconds=900).status_code == 200
    assert client.get(ROUTE).status_code == 429


def test_any_site_may_call_and_can_read_a_refusal(sqlite):
    client, origin = client_of(sqlite), {"Origin": "https://example.org"}
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    preflight = client.options(ROUTE, headers=origin | asking)
    assert preflight.status_code == 200
    for response in (preflight, client.get(ROUTE, headers=origin), client.post(ROUTE, headers=origin)):
        assert response.headers["Access-Control-Allow-Origin"] == "*"


@contextmanager
def stopped(postgres):
    postgres.stop()
    try:
        yield
    finally:
        postgres.start()


def test_while_the_database_is_down_players_are_told_to_try_later(postgres):
    database = open_database(postgres.new_database())
    client = client_of(database)
    send(client, "ann")
    with stopped(postgres):
        for response in (send(client, "bob"), client.get(ROUTE), client.get("/api/health")):
            assert "try again later" in refusal(response, 503)
    assert client.get("/api/health").json() == {"status": "ok"}
    assert send(client, "bob").json()["players"] == 2
    database.engine.dispose()
