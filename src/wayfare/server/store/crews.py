"""Statements about crews, their trophies, and the players who have them in their lists."""

import time
from dataclasses import asdict

import sqlalchemy as sa
from sqlalchemy import Connection
from sqlalchemy.dialects.sqlite import insert

from wayfare.core.campaign import Trophy
from wayfare.server.api.answers import CrewListing
from wayfare.server.store import schema
from wayfare.server.store.rows import CrewRow


def add_crew(crew: CrewRow, connection: Connection) -> None:
    connection.execute(schema.crews.insert(), {"id": crew.id, "game": crew.game, "name": crew.name})
    for trophy in crew.trophies:
        award(crew.id, trophy, connection)


def award(crew_id: str, trophy: Trophy, connection: Connection) -> None:
    """A book keeps the better of two trophies: shiny first, and then won without aid."""
    held = schema.trophies.c
    statement = insert(schema.trophies).values(crew_id=crew_id, **asdict(trophy))
    new = statement.excluded
    connection.execute(
        statement.on_conflict_do_update(
            index_elements=[held.crew_id, held.id],
            set_={"shiny": new.shiny, "aided": new.aided},
            where=sa.tuple_(new.shiny, held.aided) > sa.tuple_(held.shiny, new.aided),
        )
    )


def load_crew(crew_id: str, connection: Connection) -> CrewRow | None:
    crew = connection.execute(schema.crews.select().where(schema.crews.c.id == crew_id)).first()
    if crew is None:
        return None
    query = schema.trophies.select().where(schema.trophies.c.crew_id == crew_id).order_by("id")
    trophies = tuple(Trophy(won.id, won.shiny, won.aided) for won in connection.execute(query))
    return CrewRow(crew.id, crew.game, crew.name, trophies)


def rename_crew(crew_id: str, name: str, connection: Connection) -> None:
    connection.execute(schema.crews.update().where(schema.crews.c.id == crew_id), {"name": name})


def add_member(crew_id: str, player: str, played: bool, connection: Connection) -> None:
    now = time.time()
    latest = {"played_at": now} if played else {}
    addition = insert(schema.crew_members).values(
        crew_id=crew_id, player_id=player, added_at=now, **latest
    )
    connection.execute(
        addition.on_conflict_do_update(set_=latest) if played else addition.on_conflict_do_nothing()
    )


def remove_member(crew_id: str, player: str, connection: Connection) -> None:
    members = schema.crew_members
    connection.execute(members.delete().filter_by(crew_id=crew_id, player_id=player))


def crews_of(player: str, connection: Connection) -> list[CrewListing]:
    """The one that they last played for comes first, so a new one never takes its place."""
    members = schema.crew_members
    query = (
        sa.select(schema.crews)
        .join(members)
        .where(members.c.player_id == player)
        .order_by(members.c.played_at.desc().nulls_last(), members.c.added_at)
    )
    return [
        CrewListing(id=one.id, game=one.game, name=one.name) for one in connection.execute(query)
    ]
