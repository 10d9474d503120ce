"""Uploaded records leave `tables` for a table of their own, and keep their ids and reviews."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_UPLOADED = sa.text("SELECT id FROM tables WHERE instr(setup, :mark)")
_PARTS = sa.text(
    "SELECT updated_at, setup, seating, steps, components.text AS components, report FROM tables "
    "LEFT JOIN components ON components.table_id = id LEFT JOIN reviews ON reviews.table_id = id "
    "WHERE id = :id"
)


def upgrade() -> None:
    uploads = op.create_table(
        "uploads",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("updated_at", sa.Float, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("review", sa.Text),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_index("upload_sizes", "uploads", ["size"])
    connection = op.get_bind()
    for upload_id in connection.scalars(_UPLOADED, {"mark": '"upload":true'}).all():
        key = {"id": upload_id}
        try:
            found = connection.execute(_PARTS, key).one()
            record = _record(found)
        except (sa.exc.OperationalError, ValueError, KeyError, TypeError):
            # A damaged row stays as it is, where its owner may still mend it.
            continue
        moved = {"updated_at": found.updated_at, "review": found.report, "record": record}
        connection.execute(uploads.insert(), key | moved | {"size": len(record.encode())})
        # Foreign keys are off during a migration, so nothing cascades.
        for owned in ("components", "reviews"):
            connection.execute(sa.text(f"DELETE FROM {owned} WHERE table_id = :id"), key)
        connection.execute(sa.text("DELETE FROM tables WHERE id = :id"), key)


def _record(found: sa.Row[Any]) -> str:
    setup = json.loads(found.setup)
    record = {
        "game": setup["game"],
        "rules_version": setup["rules_version"],
        "components": setup["components_id"],
        "custom_components": found.components,
        "players": setup["players"],
        "options": setup["options"],
        "names": [seat["name"] for seat in json.loads(found.seating)["seats"]],
        "actions": found.steps.splitlines(),
    }
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))
