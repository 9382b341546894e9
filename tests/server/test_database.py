import random
import statistics
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from game.engine.errors import BadInput
from game.server.database import open_database
from game.server.results import Result
from game.server.tables import VERSION_TABLE, metadata
from game.server.times import TimesStore

DAY = date(2026, 3, 10)


def test_the_migrations_make_the_tables_that_the_code_expects(database):
    with database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []


def test_a_newer_releases_database_is_refused(database, database_url):
    with database.writing() as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '999'")
    with pytest.raises(BadInput, match="newer release"):
        open_database(database_url)


def test_results_that_race_are_each_counted_once_and_every_summary_adds_up(database):
    times, chance = TimesStore(database), random.Random(1)
    attempts = [(f"p{number // 3}", chance.randrange(10, 100)) for number in range(300)]

    def send(attempt):
        player, seconds = attempt
        kept = times.record(DAY, "klondike1", Result(player=player, moves=[], seconds=seconds))
        summary = times.summary(DAY, "klondike1", own=0)
        assert summary.faster_than == 1
        assert sum(each.count for each in summary.histogram) == summary.players
        return player, kept

    with ThreadPoolExecutor(8) as pool:
        kept = [seconds for _, seconds in set(pool.map(send, attempts))]
    summary = times.summary(DAY, "klondike1", own=50)
    assert summary.players == len(kept) == 100
    assert (summary.fastest, summary.median) == (min(kept), statistics.median(kept))
    assert summary.faster_than == sum(seconds > 50 for seconds in kept) / 100


def test_a_postgresql_address_may_be_written_as_hosting_services_give_it(postgres):
    database = open_database(postgres.new_database().replace("postgresql://", "postgres://"))
    assert TimesStore(database).summary(DAY, "klondike1").players == 0
    database.engine.dispose()


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy milk. " * 100)
    with pytest.raises(BadInput, match="not a database"):
        open_database(str(notes))
    assert notes.read_text() == "Buy milk. " * 100


@pytest.mark.parametrize(
    "address",
    [
        "",
        "sqlite://",
        "mysql://ann:secret@/times",
        "://secret",
        "user=ann password=secret",
        "postgresql://ann:secret@/times?host={folder}",
        "postgresql:///times?host={folder}&password=secret",
    ],
)
def test_an_unusable_address_is_refused_without_showing_its_password(address, tmp_path):
    with pytest.raises(BadInput, match="database") as refusal:
        open_database(address.format(folder=tmp_path))
    assert "secret" not in str(refusal.value)
