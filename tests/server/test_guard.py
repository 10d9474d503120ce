"""Hosts, origins, headers, limits, and the client's files."""

import asyncio
import json
import mimetypes
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.server.harness import AS_VISITOR, PATIENCE, finished_record, ok, receive, refusal
from wayfare.core.record import MAX_STEPS
from wayfare.server import client, json_body
from wayfare.server.guard import visitor
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import JobFailed, JobQueue
from wayfare.server.settings import Limits, Rate, Room
from wayfare.server.tables.audience import Watcher

ONCE = Rate(1, 1e-9)


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("localhost:8000", "http://localhost:8000", 200),
        ("192.168.1.20:8000", "http://192.168.1.20:8000", 200),
        ("[::1]:8000", None, 200),
        ("rebound.example", None, 400),
        ("localhost.example", "http://localhost.example", 400),
        ("[", None, 400),
        ("localhost:8000", "http://localhost:9000", 403),
        ("localhost:8000", "https://other.example", 403),
        ("localhost:8000", "null", 403),
    ],
)
def test_hosts_and_origins_are_checked(server, host, origin, status):
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    assert server.http.get("/healthz", headers=headers).status_code == status


def test_a_socket_from_another_site_is_refused(server):
    table = server.table()
    with pytest.raises(InvalidStatus, match="403"), table.socket(origin="https://other.example"):
        pass
    with table.socket(origin=server.url) as socket:
        assert receive(socket)["id"] == table.id


def test_a_reverse_proxy_works_whether_or_not_it_passes_the_host_on(own_server):
    url = "https://games.example"
    server = own_server(share_url=url, host_names=frozenset({"games.example"}))
    for host in ({"Host": "games.example"}, {}):
        info = ok(server.http.get("/api/server", headers={"Origin": url, **AS_VISITOR, **host}))
        assert info["share_url"] == url


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "games.example"},
        {},
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-For": "::ffff:127.0.0.9"},
        {"X-Forwarded-For": "made up"},
    ],
    ids=["unnamed", "host-rewritten", "forged", "forged-ipv6", "no-address"],
)
def test_visitors_whom_a_proxy_does_not_name_share_one_allowance(own_server, caplog, headers):
    server = own_server(
        limits={"creations": ONCE}, behind_proxy=True, host_names=frozenset({"games.example"})
    )

    def create(headers):
        crew = {"game": "toko-island", "name": "Us"}
        return server.http.post("/api/crews", json=crew, headers=headers).status_code

    assert create(AS_VISITOR) == 201
    ok(server.http.get("/healthz"))
    assert "X-Forwarded-For" not in caplog.text
    assert [create(headers), create(headers), create({})] == [201, 429, 429]
    assert create({"X-Forwarded-For": "203.0.113.8"}) == 201
    assert caplog.text.count("X-Forwarded-For") == 1


def test_sockets_that_a_proxy_does_not_name_share_one_allowance(own_server):
    table = own_server(limits={"sockets": Room(10, 1)}, behind_proxy=True).table()
    with table.socket(social=False) as first:
        receive(first)
        with table.socket(social=False) as second:
            assert receive(second, "problem")["code"] == "busy"


def test_a_forwarded_request_is_never_the_hosts_own(own_server):
    http = own_server(limits={"requests": ONCE}).http
    forged = {"X-Forwarded-For": "127.0.0.1"}
    assert [http.get("/api/server", headers=forged).status_code for _ in "12"] == [200, 429]


def test_the_clients_files_have_their_types_whatever_the_system_says(server, monkeypatch):
    mimetypes.init()
    kinds = {path.suffix: path for path in client.CLIENT_FOLDER.rglob("*.*")}
    if not kinds:
        pytest.skip("the client is not built")
    wanted = {
        ".css": "text/css",
        ".ftl": "text/plain",
        ".html": "text/html",
        ".js": "text/javascript",
        ".png": "image/png",
        ".svg": "image/svg+xml",
        ".webmanifest": "application/manifest+json",
        ".woff": "font/woff",
        ".woff2": "font/woff2",
    }
    for suffix, path in kinds.items():
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
        assert mimetypes.guess_type(path)[0] == "text/plain"
        address = "/" + path.relative_to(client.CLIENT_FOLDER).as_posix()
        assert server.http.head(address).headers["content-type"].split(";")[0] == wanted[suffix]
    assert server.http.get("/t/abc").headers["content-type"] == "text/html; charset=utf-8"


@pytest.mark.parametrize("path", ["/healthz", "/api/server", "/api/tables/none"])
def test_head_is_answered_as_get_is(server, path):
    head, get = server.http.head(path), server.http.get(path)
    assert (head.status_code, head.content) == (get.status_code, b"")
    assert head.headers["content-length"] == get.headers["content-length"]
    assert head.headers["cache-control"] == "no-store"


def test_the_client_is_served_for_any_page_under_a_content_policy(
    own_server, tmp_path, monkeypatch
):
    (tmp_path / "static" / "assets").mkdir(parents=True)
    (tmp_path / "static" / "index.html").write_text("<!doctype html>")
    (tmp_path / "static" / "assets" / "app-1.js").write_text("// script\n" * 1000)
    (tmp_path / "secret.txt").write_text("secret")
    monkeypatch.setattr(client, "CLIENT_FOLDER", tmp_path / "static")
    http = own_server().http
    for page in ("/", "/t/abc", "/replay/abc/12"):
        response = http.get(page)
        assert (response.text, response.headers["cache-control"]) == ("<!doctype html>", "no-cache")
        assert "default-src 'self'" in response.headers["content-security-policy"]
    script = http.get("/assets/app-1.js")
    assert script.headers["content-encoding"] == "gzip"
    assert "immutable" in script.headers["cache-control"]
    for missing in ("/assets/app-0.js", "/%2e%2e/secret.txt", "/api/nothing", "/a%00.js"):
        assert refusal(http.get(missing)) == (404, "not_found")
    assert http.get("/api/server").headers["cache-control"] == "no-store"
    assert http.delete("/api/server").status_code == 405


@pytest.mark.parametrize(
    ("route", "content", "answer"),
    [
        ("/api/crews", b" " * 32_001, (413, "too_large")),
        ("/api/crews", iter([b" " * 20_000] * 2), (413, "too_large")),
        ("/api/replays", b" " * 2_000_001, (413, "too_large")),
        ("/api/replays", b'{"record": ' + b"[" * 100_000, (422, "invalid")),
        ("/api/crews", b'{"game": "toko-island", "name": "\\ud800"}', (422, "invalid")),
        ("/api/crews", b'{"game": "toko-island", "name": "\xff"}', (422, "invalid")),
        ("/api/tables", b'{"step": ' + b"9" * 10_000 + b"}", (422, "invalid")),
        ("/api/tables", b"", (422, "invalid")),
    ],
    ids=["large", "chunked", "upload", "nested", "surrogate", "bytes", "number", "empty"],
)
def test_a_body_past_the_limits_is_refused(server, route, content, answer):
    assert refusal(server.http.post(route, content=content)) == answer


@pytest.mark.parametrize("method", ["GET", "DELETE", "PATCH", "OPTIONS"])
def test_every_method_has_a_limit_on_its_body(server, method):
    for content in (b" " * 32_001, iter([b" " * 20_000] * 2)):
        response = server.http.request(method, "/api/tables", content=content)
        assert refusal(response) == (413, "too_large")
    assert ok(server.http.request("GET", "/api/tables", content=b"ignored")) == []


@pytest.mark.parametrize(
    "value",
    [
        "[" + "[]," * 600_000 + "1]",
        "[" + '"",' * 600_000 + "1]",
        "[" + ("9" * 4_000 + ",") * 400 + "1]",
        "{" + '"a":1,' * 1_000 + '"b":1}',
        '["\\\\",' + "1," * 20_000 + '"\\\\"]',
    ],
    ids=["lists", "strings", "digits", "keys", "after-a-backslash"],
)
def test_json_that_would_be_slow_to_parse_is_refused_unparsed(server, monkeypatch, value):
    monkeypatch.delattr(json_body, "from_json")
    response = server.http.post("/api/replays", content=f'{{"record": {value}}}')
    assert refusal(response) == (422, "invalid")
    assert "30,000 characters apart from" in response.json()["detail"]


def test_the_longest_record_is_within_the_limits_on_json_as_text_or_parsed():
    record = finished_record("tokaido").model_dump() | {
        "actions": ['a: "[b]", \\'] * MAX_STEPS,
        "custom_components": '"a":[1,],' * 20_000,
    }
    for form in (record, json.dumps(record, indent=2)):
        json_body.check_json(json.dumps({"record": form}, indent=2).encode(), Limits())


def test_the_longest_text_still_fits_a_qr_code(server):
    assert ok(server.post("/api/qr", text="🌊" * 400))["image"].startswith("data:image/svg+xml")


def test_a_visitor_is_limited_and_others_are_not(own_server):
    server = own_server(limits={"requests": Rate(6, 1e-9), "creations": ONCE, "replaying": ONCE})
    body = {"game": "tokaido", "seats": ["human"] * 2}
    path = "/api/tables/" + ok(server.http.post("/api/tables", json=body, headers=AS_VISITOR))["id"]
    refused = server.http.post("/api/tables", json=body, headers=AS_VISITOR)
    assert (*refusal(refused), refused.headers["retry-after"]) == (429, "too_fast", "10")
    routes = [f"{path}/log"] * 2 + [path] * 3
    statuses = [server.http.get(route, headers=AS_VISITOR).status_code for route in routes]
    assert statuses == [200, 429, 200, 200, 429]
    ok(server.http.post("/api/tables", json=body, headers={"X-Forwarded-For": "203.0.113.8"}))
    assert all(server.http.post("/api/tables", json=body).is_success for _ in range(8))


def test_one_ipv6_household_counts_as_one_visitor():
    def of(address):
        return visitor({"client": (address, 1)})

    assert of("2001:db8::1") == of("2001:db8::2") != of("2001:db8:0:1::1")
    assert (of("::ffff:203.0.113.7"), of("::1")) == ("203.0.113.7", None)


def test_one_player_cannot_flood_a_table(own_server):
    server = own_server(limits={"chat": ONCE, "seat_changes": ONCE, "socket_messages": ONCE})
    table = server.table()
    for token in table.tokens.values():
        assert [table.post("/chat", token, text="Hi").status_code for _ in "12"] == [200, 429]
        assert [table.put("/name", token, name="Al").status_code for _ in "12"] == [200, 429]
    for message, code in (('{"type": "ping"}', "4429"), ("x" * 2000, "1009")):
        with table.socket() as socket, pytest.raises(ConnectionClosed, match=code):
            socket.send(message)
            socket.send(message)
            receive(socket, "nothing")


def test_a_crowd_cannot_lock_a_player_out(own_server):
    table = own_server(limits={"spectators": 1, "sockets": Room(3, 1)}).table()

    def is_refused(*tokens, **options):
        with table.socket(*tokens, **options) as socket:
            return '"code":"busy"' in socket.recv(PATIENCE)

    with table.socket(additional_headers=AS_VISITOR) as spectator:
        receive(spectator)
        assert is_refused()
        assert is_refused(table.tokens[0], additional_headers=AS_VISITOR)
        with table.socket(table.tokens[0]) as first, table.socket(table.tokens[1]) as second:
            assert (receive(first)["held"], receive(second)["held"]) == ([0], [1])
            assert is_refused(table.host)


def test_a_socket_that_stops_reading_is_dropped_rather_than_buffered():
    watcher = Watcher(frozenset(), None, social=True, capacity=2)
    for _ in range(3):
        watcher.send("frame")
    with pytest.raises(Refusal, match="too far behind"):
        asyncio.run(watcher.next())


def test_stored_tables_and_crews_have_a_limit_that_survives_a_restart(own_server):
    server = own_server(limits={"stored_tables": 1, "stored_crews": 1})
    table = server.table()
    ok(server.post("/api/crews", game="toko-island", name="Us"))
    for _ in range(2):
        assert refusal(server.post("/api/tables", game="tokaido", seats=["human"] * 2))[1] == "busy"
        assert refusal(server.post("/api/crews", game="toko-island", name="Us"))[1] == "busy"
        server.restart()
    ok(table.delete(table.host))
    assert server.table().view()["status"] == "playing"


def test_work_for_bots_and_the_coach_has_a_limit_and_people_play_on(own_server, monkeypatch):
    hinting, released = threading.Event(), threading.Event()

    async def run(self, priority, call):
        if priority.name == "HINT":
            hinting.set()
        while not released.is_set():
            await asyncio.sleep(0.01)
        raise JobFailed

    monkeypatch.setattr(JobQueue, "run", run)
    server = own_server(
        limits={"bot_tables": 1, "queued_hints": Room(1, 1), "queued_reviews": Room(1, 1)}
    )
    server.table(seats=["easy", "human"])
    assert refusal(server.post("/api/tables", game="tokaido", seats=["easy"] * 2)) == (503, "busy")
    records = [finished_record("tokaido", seed=seed).to_json() for seed in (1, 2)]
    uploads = [ok(server.post("/api/replays", record=record))["id"] for record in records]
    assert [server.post(f"/api/replays/{id}/review").status_code for id in uploads] == [200, 503]
    first, second = server.table(), server.table()
    with ThreadPoolExecutor() as other_tab:
        waiting = other_tab.submit(first.post, "/hint", first.tokens[0], revision=2)
        hinting.wait(PATIENCE)
        refused = second.post("/hint", second.tokens[0], revision=2)
        moved = second.act(second.turn())
        released.set()
    assert (refusal(refused), moved.status_code) == ((503, "busy"), 200)
    assert "could not work out" in waiting.result().json()["detail"]
