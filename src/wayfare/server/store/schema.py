"""The database as the newest migration leaves it. The clubs' part is in `club_schema.py`."""

from typing import Any

import sqlalchemy as sa

VERSION = "0005"

metadata = sa.MetaData()


def _table_id() -> sa.Column[str]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, owner, primary_key=True)


def _player_id(**options: Any) -> sa.Column[str]:
    return sa.Column(
        "player_id", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), **options
    )


# `setup`, `seating` and `ending` are the JSON of the models in `rows.py`. `steps` has every action
# and draw by name, one a line. `to_move`, `awaits_bot` and `club_id` follow from the rest.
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
    sa.Column("title", sa.Text),
    sa.Column("due_at", sa.Float),
    sa.Column("club_id", sa.Text),
    sa.Index("tables_awaiting_bots", "id", sqlite_where=sa.text("awaits_bot = 1")),
    sa.Index("tables_due", "due_at", sqlite_where=sa.text("due_at IS NOT NULL")),
    sa.Index("tables_of_clubs", "club_id", sqlite_where=sa.text("club_id IS NOT NULL")),
    sa.Index(
        "open_tables_of_clubs",
        "club_id",
        sqlite_where=sa.text("club_id IS NOT NULL AND ending IS NULL"),
    ),
)
components = sa.Table(
    "components", metadata, _table_id(), sa.Column("text", sa.Text, nullable=False)
)
reviews = sa.Table("reviews", metadata, _table_id(), sa.Column("report", sa.Text, nullable=False))
# A line is a player's own words, or a `notice` about them. It has a `name` once its seat may be
# someone else's. A notice's `text` is empty, or an older Wayfare's English, and is never read.
chat = sa.Table(
    "chat",
    metadata,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("at", sa.Float, nullable=False),
    sa.Column("notice", sa.Text),
    sa.Column("name", sa.Text),
    sa.Column("player_id", sa.Text),
    sa.Index("chat_of_players", "player_id", sqlite_where=sa.text("player_id IS NOT NULL")),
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
players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("created_at", sa.Float, nullable=False),
    sa.Column("preferences", sa.Text, nullable=False),
    sa.Column("recovery_digest", sa.Text, unique=True),
    sa.Column("recovery_made_at", sa.Float),
)
# `agent` is what the browser calls itself, and `push` the JSON of its subscription.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _player_id(nullable=False, index=True),
    sa.Column("digest", sa.Text, nullable=False, unique=True),
    sa.Column("agent", sa.Text, nullable=False),
    sa.Column("created_at", sa.Float, nullable=False),
    sa.Column("seen_at", sa.Float, nullable=False),
    sa.Column("push", sa.Text),
)
pairings = sa.Table(
    "pairings",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    _player_id(nullable=False, index=True),
    sa.Column("expires_at", sa.Float, nullable=False, index=True),
)
# What `wayfare recover` makes for a seat, or with a null one for the host's role.
seat_codes = sa.Table(
    "seat_codes",
    metadata,
    _table_id(),
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("seat", sa.Integer),
    sa.Column("expires_at", sa.Float, nullable=False),
)
# Each player's tables. `seats` has a bit for each of their seats, and follows from `seating`.
places = sa.Table(
    "places",
    metadata,
    _table_id(),
    _player_id(primary_key=True, index=True),
    sa.Column("seats", sa.Integer, nullable=False),
    sa.Column("hidden", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("chat_read", sa.Integer, nullable=False, server_default="0"),
)
crew_members = sa.Table(
    "crew_members",
    metadata,
    _player_id(primary_key=True),
    sa.Column("crew_id", sa.Text, sa.ForeignKey("crews.id"), primary_key=True),
    sa.Column("added_at", sa.Float, nullable=False),
    sa.Column("played_at", sa.Float),
)
# A player's first attempt at each puzzle. Their rating follows from these.
puzzle_attempts = sa.Table(
    "puzzle_attempts",
    metadata,
    _player_id(primary_key=True),
    sa.Column("puzzle_id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("difficulty", sa.Integer, nullable=False),
    sa.Column("solved", sa.Boolean, nullable=False),
    sa.Column("at", sa.Float, nullable=False),
)
# The encrypted answers to requests that may be sent again, in the order that they were given.
receipts = sa.Table(
    "receipts",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("id", sa.LargeBinary, nullable=False, unique=True),
    sa.Column("at", sa.Float, nullable=False),
    sa.Column("answer", sa.LargeBinary, nullable=False),
)
# One row, made at the first start. Browsers' subscriptions work only with this key.
push_key = sa.Table("push_key", metadata, sa.Column("private", sa.Text, primary_key=True))
