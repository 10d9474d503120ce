"""Statements about crews, their trophies, and the players who have them in their lists."""

import time
from dataclasses import asdict

import sqlalchemy as sa
from sqlalchemy import Connection
from sqlalchemy.dialects.sqlite import insert

from wayfare.core.campaign import Trophy
from wayfare.server.api.answers import CrewListing
from wayfare.server.store.database import Write
from wayfare.server.store.rows import CrewRow
from wayfare.server.store.schema import crew_members, crews, trophies


def add_crew(crew: CrewRow) -> Write:
    addition = crews.insert().values(id=crew.id, game=crew.game, name=crew.name)
    return addition, [award(crew.id, trophy) for trophy in crew.trophies]


def award(crew_id: str, trophy: Trophy) -> Write:
    """A book keeps the better of two trophies: shiny first, and then won without aid."""
    addition = insert(trophies).values(crew_id=crew_id, **asdict(trophy))
    held, new = trophies.c, addition.excluded
    is_better = sa.tuple_(new.shiny, held.aided) > sa.tuple_(held.shiny, new.aided)
    return addition.on_conflict_do_update(set_=asdict(trophy), where=is_better)


def load_crew(crew_id: str, connection: Connection) -> CrewRow | None:
    crew = connection.execute(crews.select().filter_by(id=crew_id)).first()
    if crew is None:
        return None
    found = connection.execute(trophies.select().filter_by(crew_id=crew_id).order_by("id"))
    won = tuple(Trophy(one.id, one.shiny, one.aided) for one in found)
    return CrewRow(crew.id, crew.game, crew.name, won)


def rename_crew(crew_id: str, name: str) -> Write:
    return crews.update().filter_by(id=crew_id).values(name=name)


def add_member(crew_id: str, player: str, played: bool) -> Write:
    now = time.time()
    addition = insert(crew_members).values(crew_id=crew_id, player_id=player, added_at=now)
    if played:
        return addition.values(played_at=now).on_conflict_do_update(set_={"played_at": now})
    return addition.on_conflict_do_nothing()


def remove_member(crew_id: str, player: str) -> Write:
    return crew_members.delete().filter_by(crew_id=crew_id, player_id=player)


def crews_of(player: str, connection: Connection) -> list[CrewListing]:
    """The one that they last played for comes first, so a new one never takes its place."""
    theirs = crews.select().join(crew_members).filter_by(player_id=player)
    query = theirs.order_by(crew_members.c.played_at.desc().nulls_last(), "added_at")
    return [
        CrewListing(id=id, game=game, name=name) for id, game, name in connection.execute(query)
    ]
