"""The database's tables as they are now. A change here needs a new file in `migrations/versions`."""

from sqlalchemy import Boolean, Column, Date, Integer, MetaData, String, Table

VERSION_TABLE = "daily_schema_version"

metadata = MetaData()

results = Table(
    "daily_results",
    metadata,
    Column("day", Date, primary_key=True),
    Column("game", String(32), primary_key=True),
    Column("player", String(64), primary_key=True),
    Column("seconds", Integer, nullable=False),
    Column("rescued", Boolean, nullable=False),
    sqlite_with_rowid=False,
)


def _counts(name: str) -> Table:
    return Table(
        name,
        metadata,
        Column("day", Date, primary_key=True),
        Column("game", String(32), primary_key=True),
        Column("seconds", Integer, primary_key=True, autoincrement=False),
        Column("players", Integer, nullable=False),
        sqlite_with_rowid=False,
    )


# The ranked results, counted for each second, and for each span (under its first second).
second_counts = _counts("daily_second_counts")
span_counts = _counts("daily_span_counts")
