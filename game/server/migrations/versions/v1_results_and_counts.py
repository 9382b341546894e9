"""Results, and their counts by second and by span."""

from alembic import op
from sqlalchemy import Boolean, Column, Date, Integer, String

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "daily_results",
        Column("day", Date, primary_key=True),
        Column("game", String(32), primary_key=True),
        Column("player", String(64), primary_key=True),
        Column("seconds", Integer, nullable=False),
        Column("rescued", Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    for name in ("daily_second_counts", "daily_span_counts"):
        op.create_table(
            name,
            Column("day", Date, primary_key=True),
            Column("game", String(32), primary_key=True),
            Column("seconds", Integer, primary_key=True, autoincrement=False),
            Column("players", Integer, nullable=False),
            sqlite_with_rowid=False,
        )
