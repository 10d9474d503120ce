"""Statements about crews, their trophies, and the players who have them in their lists."""

import time

import sqlalchemy as sa
from sqlalchemy import Connection
from sqlalchemy.dialects.sqlite import insert

from wayfare.core.campaign import Trophy
from wayfare.server.api.answers import CrewListing
from wayfare.server.store.club_schema import box_trophies
from wayfare.server.store.database import Write
from wayfare.server.store.rows import CrewRow
from wayfare.server.store.schema import crew_members, crews, trophies


def add_crew(crew: CrewRow) -> Write:
    addition = crews.insert().values(id=crew.id, game=crew.game, name=crew.name)
    return addition, [award(crew.id, trophy) for trophy in crew.trophies]


def award(crew_id: str, trophy: Trophy, result: int | None = None) -> Write:
    """A book keeps the better of two trophies: shiny first, and then won without aid.

    One from the box goes if its `result` is corrected.
    """
    row = {"crew_id": crew_id, "id": trophy.id, "shiny": trophy.shiny, "aided": trophy.aided}
    if trophy.box:
        same = box_trophies.delete().filter_by(result=result, **row)
        return same, box_trophies.insert().values(result=result, **row)
    addition = insert(trophies).values(row)
    held, new = trophies.c, addition.excluded
    is_better = sa.tuple_(new.shiny, held.aided) > sa.tuple_(held.shiny, new.aided)
    return addition.on_conflict_do_update(set_=row, where=is_better)


def load_crew(crew_id: str, connection: Connection) -> CrewRow | None:
    crew = connection.execute(crews.select().filter_by(id=crew_id)).first()
    if crew is None:
        return None
    won = [
        Trophy(one.id, one.shiny, one.aided, box=kind is box_trophies)
        for kind in (box_trophies, trophies)
        for one in connection.execute(
            sa.select(kind.c.id, kind.c.shiny, kind.c.aided).distinct().filter_by(crew_id=crew_id)
        )
    ]
    best = {one.id: one for one in sorted(won, key=lambda one: (one.id, one.shiny, not one.aided))}
    return CrewRow(crew.id, crew.game, crew.name, tuple(best.values()))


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
