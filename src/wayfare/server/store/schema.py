"""The database as the newest migration leaves it."""

import sqlalchemy as sa

VERSION = "0002"

metadata = sa.MetaData()


def _table_id() -> sa.Column[str]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, owner, primary_key=True)


# `setup`, `seating` and `ending` are the JSON of the models in `rows.py`. `steps` has every action
# and draw by name, one a line. `to_move` and `awaits_bot` follow from the rest, and save a replay.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("updated_at", sa.Float, nullable=False),
    sa.Column("to_move", sa.Integer),
    sa.Column("awaits_bot", sa.Boolean, nullable=False),
    sa.Column("setup", sa.Text, nullable=False),
    sa.Column("seating", sa.Text, nullable=False),
    sa.Column("ending", sa.Text),
    sa.Column("steps", sa.Text, nullable=False),
    sa.Index("tables_awaiting_bots", "id", sqlite_where=sa.text("awaits_bot = 1")),
)
components = sa.Table(
    "components", metadata, _table_id(), sa.Column("text", sa.Text, nullable=False)
)
reviews = sa.Table("reviews", metadata, _table_id(), sa.Column("report", sa.Text, nullable=False))
chat = sa.Table(
    "chat",
    metadata,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("at", sa.Float, nullable=False),
)
# `record` is a game record's JSON, and `size` its length in bytes.
uploads = sa.Table(
    "uploads",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("updated_at", sa.Float, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("review", sa.Text),
    sa.Column("record", sa.Text, nullable=False),
    sa.Index("upload_sizes", "size"),
)
crews = sa.Table(
    "crews",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
)
trophies = sa.Table(
    "trophies",
    metadata,
    sa.Column("crew_id", sa.Text, sa.ForeignKey("crews.id"), primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("shiny", sa.Boolean, nullable=False),
    sa.Column("aided", sa.Boolean, nullable=False),
)
