"""A club's roster, invitation, tables and house rules."""

import pytest
from websockets.exceptions import ConnectionClosed

import wayfare
from tests.server.club_harness import Club, hears
from tests.server.harness import PATIENCE, bearer, ok, receive, refusal, until
from wayfare.server.store.club_schema import EVERY_TABLE

RICH_FARMS = (
    wayfare.load("tokaido").standard_components().replace("farm_coins = 3", "farm_coins = 9")
)


@pytest.fixture
def club(server):
    return Club(server)


def key(response):
    return response.json()["key"]


def roster(club, by=None):
    return {one["name"]: one["organiser"] for one in club.get(by=by)["members"]}


def test_an_invitation_makes_a_member_once_and_only_organisers_see_it(club, server):
    ada, ben, _ = club.people
    other = server.player("ada")
    preview = ok(server.post("/api/clubs/preview", invitation=club.invitation))
    assert preview == {"id": club.id, "name": "Tuesdays", "members": 3, "joined": False}
    for _ in range(2):
        assert ok(club.join(other)) == {"id": club.id, "name": "Tuesdays"}
    assert roster(club) == {"Ada": True, "Ben": False, "Cleo": False, "ada 2": False}
    assert [club.get(by=one)["invitation"] for one in (ada, ben)] == [club.invitation, None]
    assert ben.get()["clubs"] == [{"id": club.id, "name": "Tuesdays", "organiser": False}]
    assert refusal(server.post("/api/clubs/join", invitation=club.invitation)) == (401, "bad_token")


def test_a_replaced_invitation_stops_working(club, server):
    assert key(club.send("POST", "/invitation", club.people[1])) == "not_an_organiser"
    new = ok(club.send("POST", "/invitation"))["invitation"]
    late = server.player("Dev")
    assert key(club.join(late)) == "no_such_invitation"
    club.invitation = new
    assert ok(club.join(late))["id"] == club.id


def test_a_request_that_is_sent_again_makes_one_club_and_one_invitation(server):
    ada = server.player()
    headers = bearer(ada.token) | {"Idempotency-Key": "again"}
    made = [
        ok(server.http.post("/api/clubs", json={"name": "Us"}, headers=headers)) for _ in range(2)
    ]
    path = f"/api/clubs/{made[0]['id']}/invitation"
    replaced = [ok(server.http.post(path, headers=headers)) for _ in range(2)]
    assert (made[0], replaced[0], len(ada.get()["clubs"])) == (made[1], replaced[1], 1)


def test_only_organisers_change_others_and_a_club_keeps_one(club):
    ada, ben, cleo = club.people
    assert key(club.send("DELETE", f"/members/{cleo.id}", ben)) == "not_an_organiser"
    assert key(club.send("PATCH", f"/members/{ben.id}", ben, organiser=True)) == "not_an_organiser"
    assert key(club.send("PATCH", f"/members/{cleo.id}", ben, name="X")) == "not_an_organiser"
    assert key(club.send("PATCH", f"/members/{ada.id}", organiser=False)) == "last_organiser"
    ok(club.send("PATCH", f"/members/{cleo.id}", cleo, name="Ben"))
    ok(club.send("DELETE", f"/members/{ada.id}"))
    assert roster(club, ben) == {"Ben": True, "Ben 2": False}
    assert club.get(by=ben)["invitation"] == club.invitation


def test_a_removed_member_loses_everything_at_once_and_cannot_come_back(club, server):
    ada, ben, cleo = club.people
    finished = club.beats(ben, ada)
    hosted, shared = club.table(ben), club.table(ben, cleo, seats=["human"] * 3)
    challenge = club.table(ada, invited=[None, ben.id])
    playing = club.table(ada)
    seat_token = ben.join(playing)["token"]
    with club.socket(ben.token) as page, playing.socket(seat_token) as table:
        receive(table)
        ok(club.send("DELETE", f"/members/{ben.id}"))
        for socket in (page, table):
            assert receive(socket, "problem")["key"] == "not_a_member"
            with pytest.raises(ConnectionClosed):
                socket.recv(PATIENCE)
    for token in (ben.token, seat_token):
        assert key(playing.get(token=token)) == key(finished.get(token=token)) == "not_a_member"
    assert (ben.get("/tables"), ben.get()["clubs"], ben.get("/progress/tokaido")["games"]) == (
        [],
        [],
        [],
    )
    assert key(club.join(ben)) == "no_such_invitation"

    assert refusal(hosted.get(token=ada.token)) == (404, "not_found")
    left = ok(shared.get(token=cleo.token))
    assert (left["host"], [seat["name"] for seat in left["seats"]]) == (True, [None, "Cleo", None])
    assert challenge.view()["seats"][1]["invited"] == {
        "id": "",
        "name": "Former player",
        "declined": True,
    }
    assert [
        (seat["name"], seat["kind"], seat["place"]) for seat in club.get("/results")[0]["seats"]
    ] == [
        ("Ada", "member", 1),
        ("Ben", "former", 2),
    ]
    assert list(club.standings()) == ["Ada"]
    club.invitation = club.get()["invitation"]
    ok(club.join(ben))
    assert club.standings()["Ben"]["games"] == 2


def test_members_find_open_tables_and_games_to_watch(club):
    ada, ben, cleo = club.people
    with club.socket(cleo.token) as page:
        assert receive(page, "club")["changed"] == ["club", "results", "tables"]
        playing = club.table(ada, ben)
        waiting = club.table(ben, title="Anyone?")
        ada.host(ben)
        hears(page, "tables")
        listed = club.get("/tables", cleo)
        assert [(one["id"], one["status"]) for one in listed] == [
            (waiting.id, "waiting"),
            (playing.id, "playing"),
        ]
        assert ok(playing.get(token=cleo.token))["held"] == []
        ok(playing.post("/resign", ben.token))
        hears(page, "results")
    assert [one["id"] for one in club.get("/tables")] == [waiting.id]
    ok(club.send("PATCH", f"/members/{cleo.id}", cleo, name="Cleo K"))
    assert cleo.join(waiting)["name"] == "Cleo K"


def test_a_challenge_keeps_a_seat_until_it_is_taken_or_declined(club):
    ada, ben, cleo = club.people
    taken, declined = (club.table(ada, invited=[None, ben.id]) for _ in range(2))
    assert taken.view()["seats"][1]["invited"] == {"id": ben.id, "name": "Ben", "declined": False}
    assert key(taken.post("/join", cleo.token)) == "seat_kept"
    assert refusal(taken.free(1, cleo.token)) == (403, "not_a_player")
    assert refusal(taken.put("/title", ben.token, title="Mine")) == (403, "not_a_player")
    assert ben.join(taken)["seat"] == 1
    for _ in range(2):
        ok(declined.free(1, ben.token))
    assert declined.notices() == ["Ben declined the challenge."]
    assert key(declined.post("/join", cleo.token)) == "seat_kept"
    ok(declined.free(1, ada.token))
    assert cleo.join(declined)["seat"] == 1


def test_a_challenge_is_for_another_member_at_a_human_seat(club, server):
    ada, ben, _ = club.people

    def challenge(*invited, seats=("human",) * 3, **where):
        body = {"game": "tokaido", "seats": seats, "invited": invited, "club": club.id, **where}
        return key(ada.send("POST", "/tables", **body))

    assert challenge(ada.id) == challenge(ben.id, ben.id) == "bad_challenge"
    assert challenge(None, None, None, ben.id) == "bad_challenge"
    assert challenge(None, ben.id, seats=["human", "easy"]) == "bad_challenge"
    assert challenge(server.player().id) == "no_such_member"
    assert challenge(ben.id, club=None) == "needs_club"


def test_house_rules_are_checked_kept_and_offered(club, server):
    ada, ben, _ = club.people
    body = {"game": "tokaido", "name": "Rich farms", "components": RICH_FARMS + "#" * 100_000}
    assert key(club.send("POST", "/house-rules", ben, **body)) == "not_an_organiser"
    broken = club.send(
        "POST", "/house-rules", **body | {"components": RICH_FARMS.replace("= 9", "= -1", 1)}
    )
    assert "farm_coins" in broken.json()["detail"]
    rules = ok(club.send("POST", "/house-rules", **body))
    assert club.get(by=ben)["house_rules"] == [rules]
    assert club.send("GET", f"/house-rules/{rules['id']}", ben).text == body["components"]

    table = club.beats(ben, ada, house_rules=rules["id"])
    assert ok(table.get("/board"))["farm_coins"] == 9
    (result,) = club.get("/results")
    assert (result["house_rules"], result["unrated"]) == ("Rich farms", None)
    stranger = Club(server, 1)
    elsewhere = {"game": "tokaido", "house_rules": rules["id"]}
    for path, more in [
        ("/tables", {"seats": ["human"] * 2, "club": stranger.id}),
        ("/box/deal", {"players": 2}),
    ]:
        assert (
            key(stranger.organiser.send("POST", path, **elsewhere, **more)) == "no_such_house_rules"
        )
    assert ok(ben.send("POST", "/box/deal", **elsewhere, players=2))["board"]["farm_coins"] == 9
    ok(club.send("DELETE", f"/house-rules/{rules['id']}"))
    assert (club.get()["house_rules"], ok(table.get("/board"))["farm_coins"]) == ([], 9)


def test_each_limit_is_named_when_it_is_reached(own_server):
    limits = {"club_members": 2, "clubs_per_player": 1, "stored_clubs": 2, "house_rules": 0}
    server = own_server(limits=limits | {"waiting_tables_per_member": 1, "club_results": 1})
    club, other, late = Club(server, 2), Club(server, 1), server.player()
    ada, ben = club.people
    club.table(ada)
    ok(club.log({ada: 1, ben: 2}))
    refused = [
        club.join(late),
        other.join(ben),
        late.send("POST", "/clubs", name="Third"),
        club.send("POST", "/house-rules", game="tokaido", name="Rich", components=RICH_FARMS),
        ada.send("POST", "/tables", game="tokaido", seats=["human"] * 2, club=club.id),
        club.log({ada: 1, ben: 2}),
    ]
    assert list(map(key, refused)) == [
        *("club_full", "player_clubs_full", "clubs_full"),
        *("house_rules_full", "too_many_waiting", "results_full"),
    ]


@pytest.mark.parametrize("way", ["deleted", "left"])
def test_a_closed_club_is_erased_and_its_crews_keep_their_trophies(own_server, way):
    server = own_server(limits={"sweep_seconds": 0.05})
    club = Club(server, 2)
    ada, ben = club.people
    crew = ok(ada.send("POST", "/crews", game="toko-island", name="Us"))["id"]
    pad = {"game": "toko-island", "players": 1, "shared": {"ship.tools": 2}}
    ok(club.send("PUT", "/results/one", pad=pad, people=[{"player": ada.id}], crew=crew))
    ok(club.send("POST", "/house-rules", game="tokaido", name="Rich", components=RICH_FARMS))
    ok(club.send("POST", "/seasons", name="S", game="tokaido", players=2, members=[ada.id, ben.id]))
    club.beats(ada, ben)
    private = ada.host(ben)
    assert key(club.send("DELETE", by=ben)) == "not_an_organiser"
    if way == "deleted":
        ok(club.send("DELETE"))
    else:
        for player in (ada, ben):
            ok(club.send("DELETE", f"/members/{player.id}", player))
    assert (key(club.send("GET")), key(club.join(ben))) == ("not_a_member", "no_such_invitation")
    until(lambda: server.services.stored.clubs == 0)
    with server.services.database.engine.connect() as connection:
        filled = {
            one for one in EVERY_TABLE if connection.exec_driver_sql(f"SELECT 1 FROM {one}").first()
        }
    assert filled == {
        "players",
        "devices",
        "push_key",
        "tables",
        "places",
        "crews",
        "crew_members",
        "box_trophies",
    }
    assert ([one["id"] for one in ada.get("/tables")], server.services.stored.tables) == (
        [private.id],
        1,
    )
    assert ok(ada.send("GET", f"/crews/{crew}"))["trophies"][0]["box"]


def test_a_deleted_table_or_player_leaves_the_others_history_whole(club):
    ada, ben, cleo = club.people
    first = club.beats(ben, ada)
    club.beats(cleo, ben)
    shared = club.table(ben, ada, seats=["human"] * 3)
    ben.join(shared, another=True)
    for seat in (0, 2):
        ok(shared.post("/resign", ben.token, seat=seat))
    before = club.ratings("tokaido")
    ok(first.delete(ben.token))
    assert [len(ben.get("/export")["results"]), club.get("/results")[-1]["replay"]] == [3, False]
    ok(ben.send("DELETE", "/me"))
    assert "Ben" not in club.send("GET", "/results.csv").text + club.send("GET", "/results").text
    # Correcting the first result works every rating out afresh.
    oldest = club.get("/results")[-1]
    same = [{"score": one["score"], "place": one["place"]} for one in oldest["seats"]]
    ok(club.send("PATCH", f"/results/{first.id}", seats=same))
    assert club.ratings("tokaido") == {name: before[name] for name in ("Ada", "Cleo")}
    (rival,) = club.get(f"/members/{cleo.id}?game=tokaido")["rivals"]
    assert (rival["name"], rival["player"], rival["ahead"]) == ("Former player", None, 1)


@pytest.mark.parametrize("into_a_member", [False, True])
def test_a_merged_player_brings_their_membership_and_results(club, server, into_a_member):
    ada, ben, cleo = club.people
    new = cleo if into_a_member else server.player("Benjamin")
    ok(club.log({ada: 1, ben: 2}))
    ok(club.log({cleo: 1, ben: 2}))
    challenge = club.table(ada, invited=[None, ben.id])
    code = ok(new.send("POST", "/me/pairings"))["code"]
    ok(ben.send("POST", "/devices", code=code, previous="merge"))
    own = club.get(f"/members/{new.id}?game=darwins-journey", new)
    assert (own["name"], own["standing"]["games"]) == ("Cleo" if into_a_member else "Ben", 2)
    assert club.places() == {"Cleo": 2, "Former player" if into_a_member else "Ben": 1}
    assert len(roster(club)) == (2 if into_a_member else 3)
    assert challenge.view()["seats"][1]["invited"]["id"] == new.id


def test_a_club_is_whole_after_a_restart(own_server):
    club = Club(own_server())
    ada, ben, cleo = club.people
    table = club.table(ada, ben)
    ok(club.log({ada: 1, cleo: 2}))
    before = club.get(), club.ratings(), club.get("/tables")
    club.server.restart()
    assert (club.get(), club.ratings(), club.get("/tables")) == before
    ok(table.post("/resign", ada.token))
    assert club.places() == {"Ada": 2, "Ben": 1}
