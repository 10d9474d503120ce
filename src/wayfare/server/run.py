"""Runs the application on uvicorn."""

import gc
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn
from fastapi import FastAPI

from wayfare.server.app import create_app
from wayfare.server.connections import HttpConnection, SocketConnection
from wayfare.server.offered import offered_games
from wayfare.server.pacing import CollectingServer, PacedQueues
from wayfare.server.settings import Settings
from wayfare.server.store.folder import DATABASE_FILE, sole_use
from wayfare.server.store.opening import open_engine


def uvicorn_config(app: FastAPI, settings: Settings) -> uvicorn.Config:
    queues = PacedQueues()
    return uvicorn.Config(
        app,
        # An address holds a table's id, which is its invitation.
        access_log=False,
        log_config=None,
        server_header=False,
        # uvicorn's types ask for classes, but it only calls these.
        http=partial(HttpConnection, settings.limits, queues),  # type: ignore[arg-type]
        ws=partial(SocketConnection, settings.limits, queues),  # type: ignore[arg-type]
        ws_max_size=settings.limits.socket_message_bytes,
        # A compressor for each socket would take more memory than everything else together.
        ws_per_message_deflate=False,
        # Whoever finds this queue full waits a second or more. The system may keep it shorter.
        backlog=settings.limits.sockets.total,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
    )


def serve(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serves until interrupted. By `on_ready`, connections already wait their turn."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    with sole_use(settings.data):
        app = create_app(settings, open_engine(settings.data / DATABASE_FILE))
        offered_games()
        _tune_process(settings)
        on_ready()
        with suppress(KeyboardInterrupt):
            CollectingServer(uvicorn_config(app, settings)).run([listener])


def _tune_process(settings: Settings) -> None:
    # The writer thread needs the interpreter several times a commit, and waits this long each time.
    sys.setswitchinterval(0.0005)
    # What is loaded by now stays for good, so collections need not walk it.
    gc.freeze()
    # A move builds and drops thousands of small dicts, none of them in a cycle.
    gc.set_threshold(20_000)
    gc.enable()
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * settings.limits.sockets.total
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
