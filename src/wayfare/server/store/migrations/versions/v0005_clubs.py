"""Clubs, with their members, seasons, results and ratings; and trophies won on the box."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _optional(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names]


def _link(
    name: str, kind: Any, target: str, on_delete: str | None, **options: Any
) -> sa.Column[Any]:
    return sa.Column(name, kind, sa.ForeignKey(target, ondelete=on_delete), **options)


def _club_id(**options: Any) -> sa.Column[Any]:
    return _link("club_id", sa.Text, "clubs.id", "CASCADE", nullable=False, **options)


def _member_id(**options: Any) -> sa.Column[Any]:
    return _link("member_id", sa.Integer, "members.id", "CASCADE", **options)


def upgrade() -> None:
    op.add_column("tables", sa.Column("club_id", sa.Text))
    in_club = "club_id IS NOT NULL"
    op.create_index("tables_of_clubs", "tables", ["club_id"], sqlite_where=sa.text(in_club))
    unfinished = sa.text(f"{in_club} AND ending IS NULL")
    op.create_index("open_tables_of_clubs", "tables", ["club_id"], sqlite_where=unfinished)
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text, primary_key=True),
        *_required(sa.Text, "name"),
        sa.Column("invitation", sa.Text, unique=True),
        *_required(sa.Integer, "rated_through"),
    )
    op.create_table(
        "members",
        sa.Column("id", sa.Integer, primary_key=True),
        _club_id(),
        _link("player_id", sa.Text, "players.id", "SET NULL", index=True),
        *_required(sa.Text, "name", "role"),
        *_required(sa.Float, "joined_at"),
        sa.UniqueConstraint("club_id", "player_id"),
    )
    op.create_table(
        "house_rules",
        sa.Column("id", sa.Text, primary_key=True),
        _club_id(index=True),
        *_required(sa.Text, "game", "name", "text"),
    )
    _add_seasons()
    _add_results()


def _add_seasons() -> None:
    op.create_table(
        "seasons",
        sa.Column("id", sa.Text, primary_key=True),
        _club_id(index=True),
        *_required(sa.Text, "name", "game"),
        *_required(sa.JSON, "options"),
        *_optional(sa.Integer, "days_per_move"),
        *_optional(sa.Text, "house_rules_id"),
        *_required(sa.Integer, "round", "rounds"),
        *_required(sa.Float, "created_at"),
        sa.Index("seasons_with_rounds_left", "id", sqlite_where=sa.text("round < rounds")),
    )
    op.create_table(
        "fixtures",
        sa.Column("id", sa.Text, primary_key=True),
        _link("season_id", sa.Text, "seasons.id", "CASCADE", nullable=False, index=True),
        *_required(sa.Integer, "round"),
        _link("table_id", sa.Text, "tables.id", "SET NULL", unique=True),
    )
    op.create_table(
        "fixture_seats",
        _link("fixture_id", sa.Text, "fixtures.id", "CASCADE", primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        _member_id(nullable=False, index=True),
        sa.Column("absent", sa.Boolean, nullable=False),
    )


def _add_results() -> None:
    op.create_table(
        "results",
        sa.Column("number", sa.Integer, primary_key=True),
        _club_id(index=True),
        *_required(sa.Text, "id", "game"),
        *_required(sa.Float, "at"),
        *_required(sa.JSON, "options"),
        *_optional(sa.Text, "house_rules", "unrated", "pad"),
        *_optional(sa.Integer, "opponent_score", "logged_by"),
        *_optional(sa.Float, "corrected_at"),
        _link("crew_id", sa.Text, "crews.id", None),
        _link("fixture_id", sa.Text, "fixtures.id", "SET NULL", unique=True),
        sa.UniqueConstraint("club_id", "id"),
        sa.Index("results_by_game", "club_id", "game"),
        sa.Index(
            "results_by_crew", "club_id", "crew_id", sqlite_where=sa.text("crew_id IS NOT NULL")
        ),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "result_seats",
        _link("result", sa.Integer, "results.number", "CASCADE", primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        _member_id(),
        *_optional(sa.Text, "name", "bot"),
        *_required(sa.Integer, "score", "place"),
        *_required(sa.Boolean, "won", "resigned"),
        *_required(sa.JSON, "characters"),
        sa.Index("results_of_members", "member_id", "result"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "ratings",
        _member_id(primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        _link("result", sa.Integer, "results.number", "CASCADE", primary_key=True, index=True),
        *_required(sa.Integer, "games", "wins"),
        *_optional(sa.Float, "mu", "sigma"),
        *_optional(sa.Integer, "change"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "box_trophies",
        _link("crew_id", sa.Text, "crews.id", None, nullable=False, index=True),
        *_required(sa.Text, "id"),
        *_required(sa.Boolean, "shiny", "aided"),
        _link("result", sa.Integer, "results.number", "SET NULL", index=True),
    )
