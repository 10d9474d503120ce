"""Players and their devices, titles and deadlines for tables, and notices in the chat."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _table_id() -> sa.Column[str]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, owner, primary_key=True)


def _player_id(**options: Any) -> sa.Column[str]:
    return sa.Column(
        "player_id", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), **options
    )


def upgrade() -> None:
    op.add_column("tables", sa.Column("title", sa.Text))
    op.add_column("tables", sa.Column("due_at", sa.Float))
    op.create_index("tables_due", "tables", ["due_at"], sqlite_where=sa.text("due_at IS NOT NULL"))
    for column in ("notice", "name", "player_id"):
        op.add_column("chat", sa.Column(column, sa.Text))
    op.create_index(
        "chat_of_players", "chat", ["player_id"], sqlite_where=sa.text("player_id IS NOT NULL")
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.Column("preferences", sa.Text, nullable=False),
        sa.Column("recovery_digest", sa.Text, unique=True),
        sa.Column("recovery_made_at", sa.Float),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        _player_id(nullable=False, index=True),
        sa.Column("digest", sa.Text, nullable=False, unique=True),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.Column("seen_at", sa.Float, nullable=False),
        sa.Column("push", sa.Text),
    )
    op.create_table(
        "pairings",
        sa.Column("digest", sa.Text, primary_key=True),
        _player_id(nullable=False, index=True),
        sa.Column("expires_at", sa.Float, nullable=False, index=True),
    )
    op.create_table(
        "seat_codes",
        _table_id(),
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer),
        sa.Column("expires_at", sa.Float, nullable=False),
    )
    op.create_table(
        "places",
        _table_id(),
        _player_id(primary_key=True, index=True),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("chat_read", sa.Integer, nullable=False, server_default="0"),
    )
    op.create_table(
        "crew_members",
        _player_id(primary_key=True),
        sa.Column("crew_id", sa.Text, sa.ForeignKey("crews.id"), primary_key=True),
        sa.Column("added_at", sa.Float, nullable=False),
        sa.Column("played_at", sa.Float),
    )
    op.create_table(
        "receipts",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.LargeBinary, nullable=False, unique=True),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("answer", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "push_key",
        sa.Column("private", sa.Text, primary_key=True),
    )
