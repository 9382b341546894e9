"""The daily server on loopback: `python -m tests.benchmarks.server`.

Times results taken over real connections, and summaries of days that already hold many results.
"""

import argparse
import http.client
import json
import math
import random
import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from itertools import islice

from game.engine.games import DAILY_GAMES
from game.server.database import open_database
from game.server.summary import span_of
from game.server.tables import results, second_counts, span_counts
from tests.support.daily import win
from tests.support.postgres import postgres_programs, running_postgres
from tests.support.server import running_server

TODAY = date.today()
SENDERS = 8


def made_up_time(chance):
    """Log-normal about five minutes, and one game in a hundred left open for up to a day."""
    if chance.random() < 0.01:
        return chance.randrange(60, 86400)
    return max(30, int(chance.lognormvariate(math.log(300), 0.6)))


def fill(database, day, count):
    """Writes in bulk the rows that so many requests would have left."""
    chance, key = random.Random(count), {"day": day, "game": "klondike1"}
    times = [made_up_time(chance) for _ in range(count)]
    rows = (key | {"player": f"{n:032x}", "seconds": time, "rescued": False} for n, time in enumerate(times))
    with database.writing() as connection:
        while batch := list(islice(rows, 20_000)):
            connection.execute(results.insert(), batch)
        for table, seconds in ((second_counts, times), (span_counts, (span_of(t).start for t in times))):
            counts = [key | {"seconds": second, "players": n} for second, n in Counter(seconds).items()]
            connection.execute(table.insert(), counts)


def connect(server):
    return closing(http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=60))


def ask(connection, path, body=None):
    connection.request("POST" if body else "GET", path, body)
    response = connection.getresponse()
    answer = json.loads(response.read())
    assert response.status == 200, answer
    return answer


def time_results(server, count):
    chance, games = random.Random(1), list(DAILY_GAMES)
    wins = [(games[n % len(games)], f"{chance.getrandbits(128):032x}") for n in range(count)]
    posts = [
        (f"/api/daily/{TODAY}/{game}", json.dumps(win(game, TODAY, player, made_up_time(chance))).encode())
        for game, player in wins
    ]

    def send(share):
        with connect(server) as connection:
            for path, body in share:
                ask(connection, path, body)

    began = time.perf_counter()
    with ThreadPoolExecutor(SENDERS) as pool:
        list(pool.map(send, (posts[n::SENDERS] for n in range(SENDERS))))
    rate = count / (time.perf_counter() - began)
    with connect(server) as connection:
        assert sum(ask(connection, f"/api/daily/{TODAY}/{game}")["players"] for game in games) == count
    print(f"  {count} results over {SENDERS} connections: {rate:.0f} a second", flush=True)


def time_summaries(server, day, count):
    chance, spent = random.Random(2), []
    with connect(server) as connection:
        for _ in range(300):
            began = time.perf_counter()
            answer = ask(connection, f"/api/daily/{day}/klondike1?seconds={made_up_time(chance)}")
            spent.append(1000 * (time.perf_counter() - began))
            assert answer["players"] == count
    median, high = statistics.median(spent), statistics.quantiles(spent, n=20)[-1]
    print(f"  summary of {count:,}: median {median:.1f} ms, 95th percentile {high:.1f} ms", flush=True)


def measure(name, url, options):
    print(name, flush=True)
    database = open_database(url)
    with running_server(database=url) as server:
        time_results(server, options.results)
        for days_ago, count in enumerate(options.sizes, 1):
            fill(database, TODAY - timedelta(days_ago), count)
            time_summaries(server, TODAY - timedelta(days_ago), count)
    database.engine.dispose()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=3000)
    parser.add_argument("--sizes", type=int, nargs="*", default=[10_000, 100_000, 1_000_000])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        measure("SQLite", f"{folder}/times.sqlite3", options)
    if not postgres_programs():
        print("PostgreSQL is not installed, so it is not measured")
        return
    with running_postgres() as postgres:
        measure("PostgreSQL", postgres.new_database(), options)


if __name__ == "__main__":
    main()
