import pytest

from game.server.database import open_database
from tests.support.postgres import postgres_programs, running_postgres
from tests.support.shared import needs


@pytest.fixture(scope="session")
def postgres():
    needs(postgres_programs(), "PostgreSQL")
    with running_postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'times.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(database_url):
    database = open_database(database_url)
    yield database
    database.engine.dispose()
