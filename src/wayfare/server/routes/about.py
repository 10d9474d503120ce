"""The server itself, and the games that it offers."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import segno
from fastapi import APIRouter, Request, Response

from wayfare import catalog
from wayfare.core.game import Game
from wayfare.server.api import answers, bodies
from wayfare.server.offered import offered_games
from wayfare.server.refusals import Refusal
from wayfare.server.routes.common import REPLAYS, Server, as_json

router = APIRouter(tags=["server"])
# The longest code takes a tenth of a second. A flood of them must not hold the threads of play.
QR_THREAD = ThreadPoolExecutor(1, "qr")


@router.get("/healthz")
async def health(server: Server) -> answers.Health:
    """Refused with 503 while the server cannot save a move."""
    await server.health.check()
    return {"status": "ok"}


@router.get("/api/server")
async def describe_server(request: Request, server: Server) -> answers.ServerInfo:
    return {
        "version": request.app.version,
        "games": [_listing(name, kind) for name, kind in offered_games().items()],
        "bots": server.bots.names,
        "share_url": server.settings.share_url,
        "push_key": server.push.public_key,
    }


@router.get("/api/games/{game}/board", response_model=answers.Board)
async def read_standard_board(game: str) -> Response:
    if game not in offered_games():
        raise Refusal("no_such_game")
    return as_json(catalog.load(game).board())


@router.post("/api/qr", dependencies=[REPLAYS])
async def draw_qr_code(wanted: bodies.QrRequest) -> answers.QrCode:
    """Takes its text in a body, because a private link must stay out of access logs."""
    return {"image": await asyncio.wrap_future(QR_THREAD.submit(_qr_image, wanted.text))}


def _qr_image(text: str) -> str:
    return segno.make_qr(text).svg_data_uri(scale=6, light="white")


def _listing(name: str, kind: type[Game]) -> answers.GameListing:
    info = kind.info
    return {
        "name": name,
        "title": info.title,
        "summary": info.summary,
        "designers": info.designers,
        "min_players": info.min_players,
        "max_players": info.max_players,
        "default_players": info.default_players,
        "cooperative": info.cooperative,
        "campaign": kind.campaign() is not None,
        "hints_need": info.hints_need,
        "options": [
            {
                "name": option.name,
                "description": option.description,
                "default": option.default,
                "choices": list(option.choices),
            }
            for option in info.options
        ],
    }
