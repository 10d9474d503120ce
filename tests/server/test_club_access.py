"""Someone who is no member reaches nothing of a club, by any route or socket."""

import json

import pytest

from tests.server.club_harness import Club, pad_for
from tests.server.harness import PATIENCE, bearer, ok
from tests.server.test_access import ROUTES
from tests.server.test_clubs import RICH_FARMS
from wayfare.server.app import describe_app

BODIES = {
    "name": {"name": "Mine"},
    "forfeit": {"seat": 0},
    "house-rules": {"game": "tokaido", "name": "Mine", "components": RICH_FARMS},
    "rounds": {"round": 2},
}
CLUB_ROUTES = [
    (method.upper(), path)
    for path, methods in describe_app().openapi()["paths"].items()
    for method in methods
    if path.startswith("/api/clubs/{id}")
]
# The rest of them are about crews, puzzles and uploads, or are tried further down.
TABLE_ROUTES = [
    (method, route, body)
    for method, route, body, statuses in ROUTES
    if statuses[0] != 404 and (method, route) != ("GET", "/api/tables")
] + [("POST", "/api/bots", {"replay": "TABLE"})]


@pytest.fixture(scope="module")
def scene(server):
    club = Club(server, 4)
    ada, ben, cleo, removed = club.people
    finished = club.table(ada)
    old_token = removed.join(finished)["token"]
    ok(finished.post("/resign", removed.token))
    tables = [club.table(ada), club.table(ada, ben), finished]
    ok(club.send("DELETE", f"/members/{removed.id}"))
    ok(club.log({ada: 1, ben: 2}, id="logged"))
    season = {"name": "S", "game": "tokaido", "players": 2, "members": [ada.id, ben.id, cleo.id]}
    ids = {
        "id": club.id,
        "player": ben.id,
        "table": tables[1].id,
        "result": "logged",
        "rules": ok(club.send("POST", "/house-rules", **BODIES["house-rules"]))["id"],
        "season": ok(club.send("POST", "/seasons", **season))["id"],
    }
    elsewhere = Club(server, 1).organiser
    strangers = [None, server.table().host, elsewhere.token, removed.token, old_token]
    return club, tables, ids, strangers


def everything(club, tables):
    routes = ["", "/tables", "/results", "/seasons"]
    return [club.get(route) for route in routes], [table.view() for table in tables]


@pytest.mark.parametrize(("method", "path"), CLUB_ROUTES)
def test_a_clubs_routes_refuse_a_stranger(scene, method, path):
    club, tables, ids, strangers = scene
    before = everything(club, tables)
    for token in strangers:
        answer = club.server.http.request(
            method,
            path.format(**ids),
            params={"game": "tokaido"},
            json=BODIES.get(path.rpartition("/")[2], {}),
            headers=bearer(token),
        )
        assert answer.json()["key"] in ("needs_player", "not_a_member")
    assert everything(club, tables) == before


@pytest.mark.parametrize(("method", "path"), [one for one in CLUB_ROUTES if one[1].count("{") > 1])
def test_a_strangers_own_club_is_no_way_in(scene, method, path):
    club, tables, ids, _ = scene
    own, before = Club(club.server, 1), everything(club, tables)
    body = BODIES.get(path.rpartition("/")[2], {})
    if method == "PUT":
        body = {"pad": pad_for(1, 2), "people": [{"player": ids["player"]}, {"guest": "G"}]}
    elif method == "PATCH" and "result" in path:
        body = {"seats": [{"score": 1, "place": 1}]}
    route = path.format(**ids | {"id": own.id}).removeprefix("/api")
    assert own.organiser.send(method, f"{route}?game=tokaido", **body).status_code == 404
    assert everything(club, tables) == before


@pytest.mark.parametrize(("method", "route", "body"), TABLE_ROUTES)
def test_a_clubs_tables_and_replays_refuse_a_stranger(scene, method, route, body):
    club, tables, _, strangers = scene
    before = everything(club, tables)
    for table in tables:
        for token in strangers:
            answer = club.server.http.request(
                method,
                route.format(id=table.id, seat=0, step=0),
                content=None if body is None else json.dumps(body).replace("TABLE", table.id),
                headers=bearer(token),
            )
            assert answer.json()["key"] == "not_a_member"
    assert everything(club, tables) == before


def test_no_list_socket_or_token_lets_a_stranger_in(scene):
    club, tables, _, strangers = scene
    server, query = club.server, {"id": [table.id for table in tables]}
    assert (
        len(ok(server.http.get("/api/tables", params=query, headers=bearer(club.organiser.token))))
        == 3
    )
    for token in strangers:
        assert ok(server.http.get("/api/tables", params=query, headers=bearer(token))) == []
        made = server.post("/api/tables", token, game="tokaido", seats=["human"] * 2, club=club.id)
        assert made.json()["key"] in ("needs_player", "not_a_member")
        for opened in (club.socket(token), *(one.socket(*filter(None, [token])) for one in tables)):
            with opened as socket:
                assert json.loads(socket.recv(PATIENCE))["key"] == "not_a_member"


def test_a_members_table_token_moves_for_them_but_seats_nobody_else(scene):
    club, _, _, _ = scene
    ada, ben, *_ = club.people
    stranger = club.server.player()
    made = ok(ada.send("POST", "/tables", game="tokaido", seats=["human"] * 2, club=club.id))
    table = club.seen_by(ada, made["id"])
    assert table.post("/join", made["host_token"], name="Eve").json()["key"] == "needs_player"
    token = ok(table.post("/join", ada.token))["token"]
    adoption = stranger.send("POST", "/me/adoptions", tables={table.id: [token]})
    assert ok(adoption)["tables"] == stranger.get("/tables") == []
    ben.join(table)
    table.tokens[0] = token
    ok(table.act(table.view(0)))
