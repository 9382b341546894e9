"""A usual sync among few groups and among many, on loopback: `python -m tests.benchmarks.sync`.

Two servers run side by side, one for each number of groups, and take turns.
"""

import json
import statistics
import tempfile
import time
from contextlib import ExitStack
from datetime import date
from hashlib import sha256
from itertools import islice
from random import Random

from game.player.sync.items import item_text
from game.server.database import open_database
from game.server.tables import sync_groups, sync_items, sync_marks
from tests.benchmarks.server import ask, connect
from tests.support.device import Device
from tests.support.games import KLONDIKE1
from tests.support.postgres import postgres_programs, running_postgres
from tests.support.server import running_server
from tests.support.storage import win

SIZES, GAMES_IN_A_GROUP, SYNCS = (1_000, 100_000), 20, 500
TAG = "0" * 16


def won_game():
    device = Device()
    return item_text(device.tables, str(win(device, device.library.start(KLONDIKE1, 42)).id))


def secret_of(number):
    return f"{number:032x}"


def fill(url, count, text):
    """Writes in bulk the rows that so many groups would have left."""
    database, games = open_database(url), GAMES_IN_A_GROUP
    ids = sorted(sha256(bytes.fromhex(secret_of(number))).digest() for number in range(count))
    sums = {"used": date.today(), "changes": games, "item_count": games, "characters": games * len(text)}
    rows = {
        sync_groups: ({"id": group, **sums} for group in ids),
        sync_marks: ({"group_id": group, "number": games, "tag": TAG} for group in ids),
        sync_items: (
            {"group_id": group, "name": f"game{number}", "number": number, "text": text}
            for number in range(1, games + 1)
            for group in ids
        ),
    }
    for table, values in rows.items():
        while batch := list(islice(values, 50_000)):
            with database.writing() as connection:
                connection.execute(table.insert(), batch)
    database.engine.dispose()


def usual_sync(connection, group, text):
    """It sends one game, and gets one. Gives the milliseconds, and the bytes of both bodies."""
    cursor = f"{GAMES_IN_A_GROUP - 1}.{GAMES_IN_A_GROUP}.{TAG}"
    body = json.dumps({"secret": secret_of(group), "cursor": cursor, "items": {"new": text}})
    began = time.perf_counter()
    answer = ask(connection, "/api/sync", body.encode())
    spent = 1000 * (time.perf_counter() - began)
    assert len(answer["items"]) == 1 and not answer["refused"]
    return spent, len(body) + len(json.dumps(answer))


def measure(name, urls):
    text, spent = won_game(), {count: [] for count in SIZES}
    with ExitStack() as stack:
        for count, url in zip(SIZES, urls, strict=True):
            fill(url, count, text)
        servers = [stack.enter_context(running_server(database=url)) for url in urls]
        connections = [stack.enter_context(connect(server)) for server in servers]
        for groups in zip(*(Random(1).sample(range(count), SYNCS) for count in SIZES), strict=True):
            for count, connection, group in zip(SIZES, connections, groups, strict=True):
                milliseconds, size = usual_sync(connection, group, text)
                spent[count].append(milliseconds)
    few, many = (statistics.median(times) for times in spent.values())
    print(f"{name}: {size} bytes; median {few:.1f} ms among {SIZES[0]:,} groups", end=" ")
    print(f"and {many:.1f} ms among {SIZES[1]:,}, a ratio of {many / few:.2f}", flush=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        measure("SQLite", [f"{folder}/{count}.sqlite3" for count in SIZES])
    if not postgres_programs():
        print("PostgreSQL is not installed, so it is not measured")
        return
    with running_postgres() as postgres:
        measure("PostgreSQL", [postgres.new_database() for _ in SIZES])


if __name__ == "__main__":
    main()
