"""A database that is locked, whose disk is full, or whose files have gone."""

import itertools
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from datetime import UTC, date, datetime
from pathlib import Path
from types import SimpleNamespace

import httpx2
import pytest
from fastapi.testclient import TestClient
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from game.server.app import create_app
from game.server.database import open_database
from game.server.limits import RateLimit
from game.server.results import Result
from game.server.tables import metadata
from game.server.times import TimesStore
from tests.support.daily import win
from tests.support.server import running_server
from tests.support.shared import needs

DAY, GAME = date(2026, 3, 10), "klondike1"
ROUTE = f"/api/daily/{DAY}/{GAME}"
TODAY = datetime.now(UTC).date()  # for a real server


def client_of(database):
    return TestClient(create_app(database, RateLimit(0), now=lambda: datetime(2026, 3, 10, tzinfo=UTC)))


def send(client, player):
    return client.post(ROUTE, json=win(GAME, DAY, player))


@contextmanager
def locked(url):
    other = open_database(url)
    with other.writing() as connection:
        if url.startswith("postgresql"):
            connection.exec_driver_sql("LOCK TABLE daily_results IN EXCLUSIVE MODE")
        yield
    other.engine.dispose()


@pytest.fixture
def file(tmp_path):
    needs(os.name == "posix", "a system on which an open file can be deleted")
    return tmp_path / "times.db"


@pytest.fixture
def on_file(file):
    database = open_database(str(file))
    yield database
    database.engine.dispose()


def test_a_locked_database_gets_503_after_one_wait_and_recovers_at_once(database, database_url):
    client, waits = client_of(database), []

    @event.listens_for(database.engine, "handle_error")
    def note_wait(failure):
        waits.append(failure.connection.info["wait"])

    @event.listens_for(database.engine, "before_cursor_execute")
    def note_setting(connection, _cursor, statement, *_):
        if "_timeout = " in statement:
            connection.info["wait"] = int(statement.split()[-1])

    with locked(database_url):
        assert [send(client, player).status_code for player in "abc"] == [503] * 3
        assert client.get("/api/health").status_code == 503
        assert waits == [1000, 5, 5, 5]
        assert client.get(ROUTE).json()["players"] == 0
    assert client.get("/api/health").status_code == 200
    assert send(client, "a").json()["players"] == 1
    with locked(database_url):
        assert (send(client, "b").status_code, waits[-1]) == (503, 1000)


@pytest.mark.parametrize("ending", ["", "-wal", "-shm"])
@pytest.mark.parametrize("replaced", [False, True])
def test_with_a_file_gone_the_server_accepts_nothing_until_it_is_back(file, on_file, replaced, ending):
    client, file = client_of(on_file), Path(f"{file}{ending}")
    send(client, "ann")
    away = file.rename(file.with_name("away"))
    if replaced:
        shutil.copy(away, file)
    for response in (send(client, "bob"), client.get(ROUTE), client.get("/api/health")):
        assert response.status_code == 503
    assert file.exists() == replaced
    away.replace(file)
    assert send(client, "cy").json()["players"] == 2


@pytest.mark.parametrize("ending", ["", "-wal"])
def test_a_result_whose_file_is_deleted_as_it_is_written_is_not_acknowledged(file, on_file, ending):
    event.listen(on_file.engine, "commit", lambda _: Path(f"{file}{ending}").unlink())
    assert send(client_of(on_file), "ann").status_code == 503


@contextmanager
def served(file):
    """A real server, which is killed at the end. It gives a client and the process's id."""
    with running_server(database=file) as server, httpx2.Client(base_url=server.url, timeout=60) as client:
        yield client, server.process.pid


def send_today(client, player):
    return client.post(f"/api/daily/{TODAY}/{GAME}", json=win(GAME, TODAY, player))


@pytest.mark.parametrize("endings", [["-wal"], ["-wal", "-shm"]])
def test_once_it_has_noticed_a_deleted_log_a_kill_loses_no_result(file, endings):
    with served(file) as (client, _):
        assert [send_today(client, player).status_code for player in "abc"] == [200] * 3
        for ending in endings:
            Path(f"{file}{ending}").unlink()
        assert (client.get("/api/health").status_code, send_today(client, "d").status_code) == (503, 503)
    with served(file) as (client, _):
        assert send_today(client, "e").json()["players"] == 4


def test_a_backup_by_another_program_is_not_taken_for_a_lost_log(file):
    backup = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).backup(sqlite3.connect(sys.argv[2]))"
    with served(file) as (client, _):
        send_today(client, "ann")
        subprocess.run([sys.executable, "-c", backup, file, file.with_name("copy")], check=True)
        assert send_today(client, "bob").json()["players"] == 2


def test_health_fails_for_as_long_as_results_find_no_room(file):
    needs(sys.platform == "linux", "a limit on the size of another process's files")
    import resource

    with served(file) as (client, pid):

        def leave_room(size):
            most = Path(f"{file}-wal").stat().st_size + size
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (most, resource.RLIM_INFINITY))

        leave_room(0)
        assert client.get("/api/health").status_code == 503
        players = (f"{n:064}" for n in itertools.count())
        accepted = 0
        for size in range(150_000, 200_000, 5_000):
            leave_room(size)
            assert client.get("/api/health").status_code == 200
            while (answer := send_today(client, next(players))).is_success:
                accepted += 1
            assert [answer.status_code, *(client.get("/api/health").status_code for _ in "ab")] == [503] * 3
        assert client.get(f"/api/daily/{TODAY}/{GAME}").json()["players"] == accepted > 50


def test_after_a_large_result_found_no_room_a_small_write_does_not_pass_for_health(on_file):
    """A result that begins a new page needs room, where one that fits in an old page does not."""
    client, times = client_of(on_file), TimesStore(on_file)

    def allow_pages(most):
        with on_file.writing() as connection:
            connection.exec_driver_sql(f"PRAGMA max_page_count = {most}")

    allow_pages(1)  # no more than it has
    with pytest.raises(OperationalError, match="full"):
        for n in itertools.count():
            times.record(DAY, GAME, Result(player=f"{n:064}", moves=[], seconds=100))
    with pytest.raises(OperationalError, match="full"):
        times.check()
    allow_pages(1000)
    times.check()
    assert client.get(ROUTE).json()["players"] == n


@pytest.mark.parametrize(("total", "free", "status"), [(10**9, 0, 503), (10**9, 10**6, 200), (0, 0, 200)])
def test_health_fails_on_a_full_disk_before_the_log_has_run_out(on_file, monkeypatch, total, free, status):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=total, free=free))
    assert client_of(on_file).get("/api/health").status_code == status


def test_the_health_check_leaves_nothing_behind(database):
    assert client_of(database).get("/api/health").status_code == 200
    with database.reading() as connection:
        assert [connection.execute(table.select()).all() for table in metadata.sorted_tables] == [[]] * 6
