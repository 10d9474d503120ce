"""The clubs' part of the database, as the newest migration leaves it."""

from typing import Any

import sqlalchemy as sa

from wayfare.server.store.schema import metadata


def _club_id(**options: Any) -> sa.Column[str]:
    club = sa.ForeignKey("clubs.id", ondelete="CASCADE")
    return sa.Column("club_id", sa.Text, club, nullable=False, **options)


def _member_id(**options: Any) -> sa.Column[int]:
    member = sa.ForeignKey("members.id", ondelete="CASCADE")
    return sa.Column("member_id", sa.Integer, member, **options)


def _result(on_delete: str = "CASCADE", **options: Any) -> sa.Column[int]:
    result = sa.ForeignKey("results.number", ondelete=on_delete)
    return sa.Column("result", sa.Integer, result, **options)


# With no `invitation` it has been closed, and is being erased.
# `ratings` is up to date as far as the result numbered `rated_through`.
clubs = sa.Table(
    "clubs",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("invitation", sa.Text, unique=True),
    sa.Column("rated_through", sa.Integer, nullable=False),
)
# Results name members and not players, so a row stays, as a "former" one, when its player goes.
members = sa.Table(
    "members",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _club_id(),
    sa.Column("player_id", sa.Text, sa.ForeignKey("players.id", ondelete="SET NULL"), index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("joined_at", sa.Float, nullable=False),
    sa.UniqueConstraint("club_id", "player_id"),
)
house_rules = sa.Table(
    "house_rules",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _club_id(index=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
)
# `round` counts the rounds that have been opened.
seasons = sa.Table(
    "seasons",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    _club_id(index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("days_per_move", sa.Integer),
    sa.Column("house_rules_id", sa.Text),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("rounds", sa.Integer, nullable=False),
    sa.Column("created_at", sa.Float, nullable=False),
    sa.Index("seasons_with_rounds_left", "id", sqlite_where=sa.text("round < rounds")),
)
# One with a single seat is a bye.
fixtures = sa.Table(
    "fixtures",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column(
        "season_id",
        sa.Text,
        sa.ForeignKey("seasons.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="SET NULL"), unique=True),
)
# Someone is `absent` who was not in the club when their round opened.
fixture_seats = sa.Table(
    "fixture_seats",
    metadata,
    sa.Column(
        "fixture_id", sa.Text, sa.ForeignKey("fixtures.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("seat", sa.Integer, primary_key=True),
    _member_id(nullable=False, index=True),
    sa.Column("absent", sa.Boolean, nullable=False),
)
# A table's result has the table's `id`. One from the box has a `pad`: the JSON of a `FilledPad`.
results = sa.Table(
    "results",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    _club_id(index=True),
    sa.Column("id", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("at", sa.Float, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("house_rules", sa.Text),
    sa.Column("unrated", sa.Text),
    sa.Column("pad", sa.Text),
    sa.Column("opponent_score", sa.Integer),
    sa.Column("logged_by", sa.Integer),
    sa.Column("corrected_at", sa.Float),
    sa.Column("crew_id", sa.Text, sa.ForeignKey("crews.id")),
    sa.Column(
        "fixture_id", sa.Text, sa.ForeignKey("fixtures.id", ondelete="SET NULL"), unique=True
    ),
    sa.UniqueConstraint("club_id", "id"),
    sa.Index("results_by_game", "club_id", "game"),
    sa.Index("results_by_crew", "club_id", "crew_id", sqlite_where=sa.text("crew_id IS NOT NULL")),
    # A number that was used again could lie behind `rated_through`.
    sqlite_autoincrement=True,
)
# `name` is a guest's or a bot's. A seat with neither that nor a member is a deleted player's.
result_seats = sa.Table(
    "result_seats",
    metadata,
    _result(primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    _member_id(),
    sa.Column("name", sa.Text),
    sa.Column("bot", sa.Text),
    sa.Column("score", sa.Integer, nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("resigned", sa.Boolean, nullable=False),
    sa.Column("characters", sa.JSON, nullable=False),
    sa.Index("results_of_members", "member_id", "result"),
    sqlite_with_rowid=False,
)
# A member's standing after each result that counts. All of it follows from the results.
ratings = sa.Table(
    "ratings",
    metadata,
    _member_id(primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    _result(primary_key=True, index=True),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("wins", sa.Integer, nullable=False),
    sa.Column("mu", sa.Float),
    sa.Column("sigma", sa.Float),
    sa.Column("change", sa.Integer),
    sqlite_with_rowid=False,
)
# Apart from `trophies`, so that correcting a result can take its trophy back.
box_trophies = sa.Table(
    "box_trophies",
    metadata,
    sa.Column("crew_id", sa.Text, sa.ForeignKey("crews.id"), nullable=False, index=True),
    sa.Column("id", sa.Text, nullable=False),
    sa.Column("shiny", sa.Boolean, nullable=False),
    sa.Column("aided", sa.Boolean, nullable=False),
    _result("SET NULL", index=True),
)
EVERY_TABLE = set(metadata.tables)
