"""The server as a process of its own, over real connections."""

import http.client
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from datetime import date

import httpx2
from sqlalchemy import select

from game.server.tables import results
from tests.support.daily import win
from tests.support.server import running_server
from tests.support.shared import needs

GAME, TODAY = "westcliff-strict", date.today()
ROUTE = f"/api/daily/{TODAY}/{GAME}"


def test_killing_the_server_under_load_loses_no_result_that_it_had_accepted(database, database_url):
    accepted = []

    def keep_sending(server, sender):
        with httpx2.Client(base_url=server.url, timeout=60) as client, suppress(httpx2.TransportError):
            for number in range(1000):
                player = f"{sender}-{number}"
                client.post(ROUTE, json=win(GAME, TODAY, player, 100 + number)).raise_for_status()
                accepted.append(player)
                if len(accepted) >= 150:
                    server.process.kill()

    with running_server(database=database_url) as server, ThreadPoolExecutor(8) as pool:
        list(pool.map(keep_sending, [server] * 8, range(8)))
    assert 150 <= len(accepted) < 160

    with running_server(database=database_url) as server:
        summary = httpx2.get(f"{server.url}{ROUTE}?seconds=0", timeout=60).json()
    with database.reading() as connection:
        kept = set(connection.scalars(select(results.c.player)))
    assert kept >= set(accepted)
    assert (summary["players"], summary["faster_than"]) == (len(kept), 1)


def test_copies_started_together_share_one_database(database_url):
    with ExitStack() as stack, ThreadPoolExecutor(3) as pool:
        servers = list(
            pool.map(lambda _: stack.enter_context(running_server(database=database_url)), range(3))
        )
        for number, server in enumerate(servers):
            for player in ("everywhere", f"only-{number}"):
                answer = httpx2.post(server.url + ROUTE, json=win(GAME, TODAY, player), timeout=60).json()
        assert answer["players"] == 4


def test_a_server_that_is_asked_to_stop_leaves_its_results_in_one_file(tmp_path):
    needs(os.name == "posix", "POSIX signals")
    with running_server(database=tmp_path / "times.sqlite3") as server:
        httpx2.post(server.url + ROUTE, json=win(GAME, TODAY), timeout=60).raise_for_status()
        server.process.terminate()
        server.process.wait(60)
    assert os.listdir(tmp_path) == ["times.sqlite3"]


def test_behind_a_local_proxy_each_player_has_a_rate_of_their_own():
    with running_server(rate_limit=2) as server, httpx2.Client(base_url=server.url, timeout=60) as client:
        players = ["192.0.2.1"] * 3 + ["192.0.2.2"]
        answers = [client.get(ROUTE, headers={"X-Forwarded-For": player}) for player in players]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 200]


def test_one_address_with_a_hundred_fast_results_has_five_ranked_and_hardly_moves_the_median(database_url):
    with (
        running_server(database=database_url, ranked_limit=None) as server,
        httpx2.Client(base_url=server.url, timeout=60) as client,
    ):

        def send(player, seconds, forwarded):
            body = win(GAME, TODAY, player, seconds)
            return client.post(ROUTE, json=body, headers={"X-Forwarded-For": forwarded})

        honest = [send(f"honest{n}", 200 + 10 * n, f"203.0.113.{n}") for n in range(30)]
        assert honest[-1].json()["median"] == 345
        # A proxy adds the address that it saw after any that the sender claimed.
        statuses = [send(f"fast{n}", 60, f"198.51.100.{n}, 192.0.2.1").status_code for n in range(100)]
        assert statuses == [200] * 5 + [422] * 95
        times = client.get(f"{ROUTE}?seconds=60", headers={"X-Forwarded-For": "192.0.2.1"}).json()
        assert (times["players"], times["median"], times["faster_than"]) == (35, 320, 30 / 35)


def test_a_length_padded_with_zeros_is_read_for_its_value():
    body = json.dumps(win(GAME, TODAY)).encode()
    with running_server() as server:
        for length, status in [(len(body), 200), (10**9, 413)]:
            with closing(http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=60)) as link:
                link.request("POST", ROUTE, body, {"Content-Length": "0" * 5000 + str(length)})
                assert link.getresponse().status == status


def test_requests_made_from_the_openapi_schema_find_no_failure(database_url, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    # Made-up dates are all closed, so half the requests name today's, to get as far as the body.
    (tmp_path / "schemathesis.toml").write_text(
        f'[dictionaries.days]\nvalues = ["{TODAY}"]\n'
        '[parameters]\n"path.date" = { dictionary = "days", probability = 0.5 }\n'
    )
    with running_server(database=database_url) as server:
        httpx2.post(server.url + ROUTE, json=win(GAME, TODAY), timeout=60).raise_for_status()
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
        command += ["--checks", checks, "--seed", "1", "--max-examples", "60", "--no-color"]
        command += ["--suppress-health-check", "all", "--phases", "examples,coverage,fuzzing"]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", errors="replace")
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Tested: 7" in run.stdout
