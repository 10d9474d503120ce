"""A real server on a thread of the test process, and a small client for it."""

import asyncio
import json
import random
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cache
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
import uvicorn
from websockets.sync.client import connect

import wayfare
from wayfare.core.record import Record
from wayfare.server import network
from wayfare.server.app import create_app
from wayfare.server.run import uvicorn_config
from wayfare.server.settings import Limits, Settings
from wayfare.server.store.folder import DATABASE_FILE, sole_use
from wayfare.server.store.opening import open_engine

PATIENCE = 120
AS_VISITOR = {"X-Forwarded-For": "203.0.113.7"}


def until(condition):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return value


def no_cookies():
    """One client speaks for many people, so it must not become the last player that it made."""
    return CookieJar(DefaultCookiePolicy(allowed_domains=[]))


def bearer(token):
    return {} if token is None else {"Authorization": f"Bearer {token}"}


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refusal(response):
    return response.status_code, response.json()["code"]


def receive(socket, kind="table"):
    while (message := json.loads(socket.recv(PATIENCE)))["type"] != kind:
        pass
    return message


@cache
def finished_record(name, players=2, seed=1, **options):
    game = wayfare.load(name, players, **options)
    return wayfare.play_game(game, [wayfare.make_bot("random", game, seed)] * players, seed=seed)


def cut(record, steps):
    return record.model_copy(
        update={"actions": record.actions[:steps], "scores": None, "winners": None}
    )


def first_position(record, wanted):
    """The record up to the first decision for which `wanted(state, action)`, and that action."""
    state = wayfare.load(record.game, record.players, **record.options).new_state()
    for step, action in enumerate(record.steps(state)):
        if state.to_move() >= 0 and wanted(state, action):
            return cut(record, step), record.actions[step]
    raise AssertionError("the record has no such position")


def first_in_any_game(wanted, **options):
    """As `first_position`, for one so rare that it may take several games of Tokaido."""
    for seed in range(50):
        with suppress(AssertionError):
            return first_position(finished_record("tokaido", 4, seed, **options), wanted)
    raise AssertionError("no game has such a position")


class Server:
    def __init__(self, folder, limits=None, **settings):
        self.settings = Settings(
            data=folder,
            limits=replace(Limits(), **limits or {}),
            **{"bot_pace": 0, "think_ms": 5, "workers": 2, **settings},
        )
        self.start()

    def start(self):
        self._stack = ExitStack()
        self._stack.enter_context(sole_use(self.settings.data))
        self.app = create_app(self.settings, open_engine(self.settings.data / DATABASE_FILE))
        listener = self._stack.enter_context(network.listen("127.0.0.1", 0))
        self.url = network.url_of(*listener.getsockname())
        self._uvicorn = uvicorn.Server(uvicorn_config(self.app, self.settings))
        self._thread = threading.Thread(target=asyncio.run, args=(self._serve(listener),))
        self._thread.start()
        self.http = self._stack.enter_context(
            httpx.Client(
                base_url=self.url,
                timeout=PATIENCE,
                trust_env=False,
                verify=False,
                cookies=no_cookies(),
            )
        )
        until(lambda: self._uvicorn.started)

    async def _serve(self, listener):
        self.loop = asyncio.get_running_loop()
        await self._uvicorn.serve([listener])

    def stop(self):
        self._uvicorn.should_exit = True
        self._thread.join()
        self._stack.close()

    def restart(self):
        self.stop()
        self.start()

    @property
    def services(self):
        return self.app.state.services

    def post(self, path, token=None, **body):
        return self.http.post(path, json=body, headers=bearer(token))

    def player(self, name="Ada"):
        return Player(self, **ok(self.post("/api/players", name=name)))

    def table(self, game="tokaido", seats=("human", "human"), join=True, **extra):
        created = ok(self.post("/api/tables", game=game, seats=seats, **extra))
        table = Table(self, created["id"], created["host_token"], {})
        for _ in range(seats.count("human") if join else 0):
            table.join()
        return table

    def table_from(self, record: Record, seats=None, **extra):
        seats = seats or ["human"] * record.players
        return self.table(record.game, seats, record=record.to_json(), **extra)


class Player:
    """One of a player's devices."""

    def __init__(self, server, id, token):
        self.server = server
        self.id = id
        self.token = token

    def send(self, method, path, **body):
        return self.server.http.request(
            method,
            f"/api{path}",
            json=body if body or method != "GET" else None,
            headers=bearer(self.token),
        )

    def get(self, route=""):
        return ok(self.send("GET", f"/me{route}"))

    def pair(self):
        """Another device of the same player."""
        code = ok(self.send("POST", "/me/pairings"))["code"]
        return Player(self.server, **ok(self.server.post("/api/devices", code=code)))

    def host(self, *guests, game="tokaido", seats=None, **extra):
        """A table with this player in its first seat, and the others in the next ones."""
        seats = seats or ["human"] * max(2, 1 + len(guests))
        created = ok(self.send("POST", "/tables", game=game, seats=seats, **extra))
        table = Table(self.server, created["id"], self.token, {})
        for player in (self, *guests):
            player.join(table)
        return table

    def join(self, table, **body):
        joined = ok(table.post("/join", self.token, **body))
        table.tokens[joined["seat"]] = self.token
        return joined


class Table:
    def __init__(self, server, table_id, host, tokens):
        self.server = server
        self.id = table_id
        self.path = f"/api/tables/{table_id}"
        self.host = host
        self.tokens = tokens

    def get(self, route="", token=None):
        return self.server.http.get(self.path + route, headers=bearer(token))

    def post(self, route, token=None, **body):
        return self.server.post(self.path + route, token, **body)

    def put(self, route, token=None, **body):
        return self.server.http.put(self.path + route, json=body, headers=bearer(token))

    def delete(self, token):
        return self.server.http.delete(self.path, headers=bearer(token))

    def free(self, seat, token):
        return self.server.http.delete(f"{self.path}/seats/{seat}", headers=bearer(token))

    def notices(self):
        return [line["text"] for line in ok(self.get("/chat")) if "notice" in line]

    def rematch(self, token):
        return Table(
            self.server, ok(self.post("/rematch", token))["id"], self.host, dict(self.tokens)
        )

    def join(self, name="Ada"):
        joined = ok(self.post("/join", name=name))
        self.tokens[joined["seat"]] = joined["token"]
        return joined["seat"]

    def view(self, seat=None):
        return ok(self.get(token=None if seat is None else self.tokens[seat]))

    def turn(self):
        """The view of the seat to move, once that is a person's or the game is over."""

        def ready():
            view = self.view()
            if view["over"]:
                return view
            own = view["to_move"] in self.tokens and self.view(view["to_move"])
            return own and own["actions"] and own

        return until(ready)

    def act(self, view, action=None):
        action = view["actions"][0] if action is None else action
        token = self.tokens[view["seat"]]
        return self.post("/actions", token, revision=view["revision"], action=action)

    def play(self, moves=100_000, seed=0):
        rng = random.Random(seed)
        for _ in range(moves):
            if (view := self.turn())["over"]:
                break
            ok(self.act(view, rng.choice(view["actions"])))
        return self.view()

    @contextmanager
    def socket(self, *tokens, social=True, hello=False, **options):
        protocols = ["wayfare", *(f"bearer.{token}" for token in tokens)] if social else None
        url = f"ws{self.server.url.removeprefix('http')}{self.path}/live"
        with connect(
            url,
            subprotocols=["wayfare.hello"] if hello else protocols,
            proxy=None,
            open_timeout=PATIENCE,
            max_queue=None,
            **options,
        ) as socket:
            yield socket
