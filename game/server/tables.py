"""The database's tables as they are now. A change here needs a new file in `migrations/versions`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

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

sync_groups = Table(
    "sync_groups",
    metadata,
    Column("id", LargeBinary, primary_key=True),  # the secret's hash
    Column("used", Date, nullable=False, index=True),
    Column("deleted", Boolean, nullable=False, default=False),
    Column("changes", BigInteger, nullable=False, default=0),
    Column("item_count", Integer, nullable=False, default=0),
    Column("characters", BigInteger, nullable=False, default=0),
    Column("code_hash", LargeBinary, index=True, unique=True),
    Column("locked_secret", LargeBinary),
    Column("code_ends", BigInteger, nullable=False, default=0),  # the time in seconds
    sqlite_with_rowid=False,
)

sync_items = Table(
    "sync_items",
    metadata,
    Column("group_id", LargeBinary, primary_key=True),
    Column("name", String(100), primary_key=True),
    Column("number", BigInteger, nullable=False),
    Column("text", Text, nullable=False),
    Index("ix_sync_items_number", "group_id", "number"),
)

sync_marks = Table(
    "sync_marks",
    metadata,
    Column("group_id", LargeBinary, primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("tag", String(16), nullable=False),
    sqlite_with_rowid=False,
)
