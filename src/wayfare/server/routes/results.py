"""A club's results, and the standings and seasons that follow from them."""

from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import Path, Query, Response
from fastapi.responses import StreamingResponse
from pydantic_core import to_json

from wayfare.server.api import answers, club_answers, club_bodies
from wayfare.server.clubs import export, league, ratings, standings
from wayfare.server.offered import offered_game
from wayfare.server.routes.common import (
    CHANGES,
    CREATES,
    REPLAYS,
    OwnClub,
    Sender,
    Server,
    json_text,
    new_router,
)
from wayfare.server.store import results, seasons

MAX_LISTED = 100
SEPARATORS = {"comma": ",", "semicolon": ";"}

router = new_router(prefix="/api/clubs/{id}", tags=["results"])


@router.get("/results", response_model=list[club_answers.ClubResult], dependencies=[REPLAYS])
async def list_results(
    club: OwnClub,
    server: Server,
    game: str | None = None,
    player: str | None = None,
    before: Annotated[int | None, Query(ge=0, lt=2**63)] = None,
    limit: Annotated[int, Query(ge=1, le=MAX_LISTED)] = 20,
) -> Response:
    """The newest first."""
    member = None if player is None else club.named(player).id
    await ratings.refresh(server, club)
    found = await server.database.report(results.latest, club.id, limit, before, game, member)
    return json_text(to_json(found))


@router.get(
    "/results.csv", response_class=StreamingResponse, responses={200: {"content": {"text/csv": {}}}}
)
async def export_results(
    club: OwnClub,
    caller: Sender,
    server: Server,
    separator: Literal["comma", "semicolon"] = "comma",
) -> Response:
    """Where decimals have a comma, spreadsheets expect a semicolon."""
    server.exports.spend(caller.player)
    await ratings.refresh(server, club)
    name = quote(f"{club.name} results.csv", safe="")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
    lines = export.lines(server.database, club.id, SEPARATORS[separator])
    return StreamingResponse(lines, headers=headers, media_type="text/csv")


@router.put("/results/{result}", status_code=204, dependencies=[CHANGES])
async def log_result(
    club: OwnClub,
    result: Annotated[club_bodies.ResultId, Path()],
    wanted: club_bodies.BoxResult,
    caller: Sender,
    server: Server,
) -> None:
    """Logs a game on the box under an id that the sender chooses, or corrects it."""
    await server.results.log(club, caller, result, wanted)


@router.get("/results/{result}/pad", dependencies=[REPLAYS])
async def read_pad(club: OwnClub, result: str, server: Server) -> club_bodies.BoxResult:
    return await server.results.pad_of(club, result)


@router.patch("/results/{result}", status_code=204, dependencies=[CHANGES])
async def correct_result(
    club: OwnClub, result: str, wanted: club_bodies.Correction, caller: Sender, server: Server
) -> None:
    """For organisers: new scores and places for a game that was played at a table here."""
    await server.results.correct(club, caller, result, wanted)


@router.delete("/results/{result}", status_code=204, dependencies=[CHANGES])
async def delete_result(club: OwnClub, result: str, caller: Sender, server: Server) -> None:
    await server.results.delete(club, caller, result)


@router.get("/standings", response_model=list[club_answers.Standing], dependencies=[REPLAYS])
async def read_standings(club: OwnClub, game: str, server: Server) -> Response:
    """The best first, with provisional ratings after the rest."""
    offered_game(game)
    await ratings.refresh(server, club)
    return json_text(
        to_json(await server.database.report(standings.standings_of, club.id, game, None))
    )


@router.get("/members/{player}", dependencies=[REPLAYS])
async def read_member(
    club: OwnClub, player: str, game: str, server: Server
) -> club_answers.MemberProfile:
    offered_game(game)
    await ratings.refresh(server, club)
    return await server.database.report(standings.profile_of, club.id, club.named(player), game)


@router.get("/crews", dependencies=[REPLAYS])
async def list_club_crews(club: OwnClub, game: str, server: Server) -> list[club_answers.ClubCrew]:
    return await server.database.report(standings.crews_of, club.id, game)


@router.post("/seasons", status_code=201, dependencies=[CREATES])
async def start_season(
    club: OwnClub, wanted: club_bodies.NewSeason, caller: Sender, server: Server
) -> answers.Created:
    """Makes the rounds, and opens the first."""
    return await server.receipts.once(caller.receipt, server.seasons.start, club, caller, wanted)


@router.get("/seasons", dependencies=[REPLAYS])
async def list_seasons(club: OwnClub, server: Server) -> list[club_answers.SeasonListing]:
    return list(map(seasons.listing_of, await server.database.report(seasons.seasons_of, club.id)))


@router.get("/seasons/{season}", response_model=club_answers.Season, dependencies=[REPLAYS])
async def read_season(club: OwnClub, season: str, server: Server) -> Response:
    held_up = await server.seasons.advance(club.id, season)
    row = await server.seasons.find(club, season)
    return json_text(to_json(await server.database.report(league.season_of, row, held_up)))


@router.post("/seasons/{season}/rounds", status_code=204, dependencies=[CHANGES])
async def open_round(
    club: OwnClub, season: str, wanted: club_bodies.OpenRound, caller: Sender, server: Server
) -> None:
    """For organisers: opens the next round while games of this one go on."""
    await server.seasons.open_early(club, caller, season, wanted.round)


@router.delete("/seasons/{season}", status_code=204, dependencies=[CHANGES])
async def delete_season(club: OwnClub, season: str, caller: Sender, server: Server) -> None:
    """Its results stay, and its open tables go on."""
    await server.seasons.delete(club, caller, season)
