"""The web application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial

from fastapi import FastAPI
from sqlalchemy import Engine
from starlette.middleware.gzip import GZipMiddleware

from wayfare import __version__
from wayfare.server.api.document import openapi_document
from wayfare.server.client import Client
from wayfare.server.guard import Guard
from wayfare.server.routes import (
    about,
    box,
    clubs,
    crews,
    live,
    me,
    people,
    puzzles,
    replays,
    results,
    sign_in,
    tables,
)
from wayfare.server.routes.errors import answer_errors
from wayfare.server.services import running
from wayfare.server.settings import Settings

# They are tried in this order, so moves come first.
ROUTES = (tables, people, live, me, sign_in, replays, puzzles, crews, clubs, results, box, about)


def describe_app() -> FastAPI:
    """The routes alone, which is enough for the OpenAPI document."""
    # The documentation pages would load scripts from another site.
    app = FastAPI(
        title="Wayfare",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    for module in ROUTES:
        # `include_router` would build each route's validators anew, which delays the first answer.
        app.router.routes.extend(module.router.routes)
    app.openapi = cache(partial(openapi_document, app))  # type: ignore[method-assign]
    return app


def create_app(settings: Settings, engine: Engine) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running(settings, engine) as app.state.services:
            yield

    app = describe_app()
    app.router.lifespan_context = lifespan
    app.router.default = Client()
    answer_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=2_000, compresslevel=6)
    app.add_middleware(Guard, settings=settings)
    return app
