"""The server itself, and the games that it offers."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from typing import cast

import segno
from fastapi import Response
from pydantic_core import to_json

from wayfare import __version__, catalog
from wayfare.server.api import answers, bodies
from wayfare.server.offered import has_component_file, offered_games
from wayfare.server.refusals import Refusal
from wayfare.server.routes.common import REPLAYS, Sender, Server, json_text, new_router

router = new_router(tags=["server"])
# The longest code takes a tenth of a second. A flood of them must not hold the threads of play.
QR_THREAD = ThreadPoolExecutor(1, "qr")


@router.get("/healthz")
async def health(server: Server) -> answers.Health:
    """Refused with 503 while the server cannot save a move."""
    await server.health.check()
    return {"status": "ok"}


@router.get("/api/server")
async def describe_server(server: Server) -> answers.ServerInfo:
    # FastAPI leaves out whatever a `GameListing` does not name.
    games = [
        asdict(kind.info)
        | {"name": name, "campaign": kind.campaign() is not None}
        | {"component_file": has_component_file(name), "score_pad": kind.box() is not None}
        for name, kind in offered_games().items()
    ]
    return {
        "version": __version__,
        "games": cast(list[answers.GameListing], games),
        "bots": server.roster.names,
        "share_url": server.settings.share_url,
        "push_key": server.push.public_key,
    }


@router.post("/api/bots", dependencies=[REPLAYS])
async def list_bots(
    wanted: bodies.PlannedGame, caller: Sender, server: Server
) -> answers.OfferedBots:
    """Those of the server's bots that play this set-up. It changes nothing."""
    return {"bots": await server.roster.offered_for(await server.lobby.planned(caller, wanted))}


@router.get("/api/games/{game}/board", response_model=answers.Board)
async def read_standard_board(game: str, expansion: str | None = None) -> Response:
    if game not in offered_games():
        raise Refusal("no_such_game")
    listed = catalog.game_class(game).info.options
    options = {
        one.name: one.choices[1] for one in listed if one.expansion and one.name == expansion
    }
    if expansion is not None and not options:
        raise Refusal("bad_setup", message=f"expansion: {game} has none called {expansion[:80]!r}.")
    return json_text(to_json(catalog.build(game, None, options).board()))


@router.post("/api/qr", dependencies=[REPLAYS])
async def draw_qr_code(wanted: bodies.QrRequest) -> answers.QrCode:
    """Takes its text in a body, because a private link must stay out of access logs."""
    return {"image": await asyncio.wrap_future(QR_THREAD.submit(_qr_image, wanted.text))}


def _qr_image(text: str) -> str:
    return segno.make_qr(text).svg_data_uri(scale=6, light="white")
