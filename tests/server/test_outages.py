"""A database that is locked, or whose file has gone."""

import os
import shutil
from contextlib import contextmanager
from datetime import UTC, date, datetime

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import event

from game.server.app import create_app
from game.server.database import open_database
from game.server.limits import RateLimit
from tests.support.daily import win
from tests.support.shared import needs

DAY, GAME = date(2026, 3, 10), "klondike1"
ROUTE = f"/api/daily/{DAY}/{GAME}"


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


@pytest.mark.parametrize("replaced", [False, True])
def test_with_its_file_gone_the_server_accepts_nothing_until_it_is_back(file, on_file, replaced):
    client = client_of(on_file)
    send(client, "ann")
    away = file.rename(file.with_name("away"))
    if replaced:
        shutil.copy(away, file)
    for response in (send(client, "bob"), client.get(ROUTE), client.get("/api/health")):
        assert response.status_code == 503
    assert file.exists() == replaced
    away.replace(file)
    assert send(client, "cy").json()["players"] == 2


def test_a_result_whose_file_is_deleted_as_it_is_written_is_not_acknowledged(file, on_file):
    event.listen(on_file.engine, "commit", lambda _: file.unlink())
    assert send(client_of(on_file), "ann").status_code == 503
