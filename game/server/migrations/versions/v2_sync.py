"""Sync's groups, items and marks."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Date, Integer, LargeBinary, String, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "sync_groups",
        Column("id", LargeBinary, primary_key=True),
        Column("used", Date, nullable=False),
        Column("deleted", Boolean, nullable=False),
        Column("changes", BigInteger, nullable=False),
        Column("item_count", Integer, nullable=False),
        Column("characters", BigInteger, nullable=False),
        Column("code_hash", LargeBinary),
        Column("locked_secret", LargeBinary),
        Column("code_ends", BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_sync_groups_used", "sync_groups", ["used"])
    op.create_index("ix_sync_groups_code_hash", "sync_groups", ["code_hash"], unique=True)
    op.create_table(
        "sync_items",
        Column("group_id", LargeBinary, primary_key=True),
        Column("name", String(100), primary_key=True),
        Column("number", BigInteger, nullable=False),
        Column("text", Text, nullable=False),
    )
    op.create_index("ix_sync_items_number", "sync_items", ["group_id", "number"])
    op.create_table(
        "sync_marks",
        Column("group_id", LargeBinary, primary_key=True),
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("tag", String(16), nullable=False),
        sqlite_with_rowid=False,
    )
