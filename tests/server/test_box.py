"""Games on cardboard: the deal, the score pad, and logging the result."""

import pytest

from tests.server.club_harness import Club, pad_for
from tests.server.harness import ok
from tests.server.test_clubs import key

LEGENDARY = {"game": "toko-island", "players": 2, "shared": {"ship.tools": 6}}
PLAIN = LEGENDARY | {"shared": {"ship.tools": 5}}
LOST = LEGENDARY | {"shared": {"cards.collected": 9}}


@pytest.fixture
def club(server):
    return Club(server)


def test_anyone_may_deal_and_add_up(server):
    deal = ok(server.post("/api/box/deal", game="tokaido", players=3))
    assert [one["what"] for one in deal["dealt"]] == ["travelers"] * 3 + ["line"]
    blank = ok(server.post("/api/box/sums", game="tokaido", players=2))
    assert (blank["complete"], blank["seats"][0][0]["problem"]["kind"]) == (False, "missing")
    sums = ok(server.post("/api/box/sums", **pad_for(80, 90)))
    assert (sums["complete"], sums["scores"], sums["winners"]) == (True, [80, 90], [1])
    assert "2 to 5 players" in server.post("/api/box/sums", game="tokaido", players=6).text


def test_a_result_is_logged_once_with_its_guests_and_counts(club):
    ada, ben, _ = club.people
    for _ in range(2):
        ok(club.log({ada: 70, "ada": 90, ben: 80}, by=ben, id="evening"))
    (result,) = club.get("/results")
    assert (result["box"], result["corrected"], result["logged_by"]["name"]) == (True, False, "Ben")
    assert club.places() == {"Ada": 3, "ada 2": 1, "Ben": 2}
    assert club.ratings() == {"Ben": 1500, "Ada": 1419}


def test_a_result_that_cannot_be_is_refused(club, server):
    ada, ben, _ = club.people
    impossible = club.log({ada: 70, ben: -1})
    assert (key(impossible), impossible.json()["values"]) == (
        "bad_pad",
        {"choices": ["seats[1].track.points"]},
    )
    assert key(club.log({"Gran": 1, "Aunt": 2})) == "needs_a_member"
    assert key(club.log({ada: 1, server.player(): 2})) == "no_such_member"
    for people, why in [
        ([{"player": ada.id}] * 2, "member_twice"),
        ([{"player": ada.id}, {}], "member_or_guest"),
        ([{"player": ada.id}], "seats_differ"),
    ]:
        assert key(club.send("PUT", "/results/x", pad=pad_for(1, 2), people=people)) == why
    assert club.get("/results") == []


@pytest.mark.parametrize("seconds", [1000, 0])
def test_whoever_logged_it_may_correct_it_for_a_while(own_server, seconds):
    club = Club(own_server(limits={"correction_seconds": seconds}))
    _, ben, cleo = club.people
    ok(club.log({ben: 1, cleo: 2}, by=ben, id="evening"))
    assert key(club.log({ben: 1, cleo: 3}, by=cleo, id="evening")) == "not_your_result"
    assert club.log({ben: 3, cleo: 2}, by=ben, id="evening").is_success == bool(seconds)


def test_an_old_pad_undoes_no_correction_and_no_deletion(club):
    ada, ben, cleo = club.people
    ok(club.log({ben: 1, cleo: 2}, by=ben, id="evening"))
    read = {"corrects": club.get("/results/evening/pad")["corrects"]}
    assert key(club.log({ben: 3, cleo: 2}, id="evening")) == "result_changed"
    for _ in range(2):
        ok(club.log({ben: 3, cleo: 2}, id="evening", **read))
    assert key(club.log({ben: 1, cleo: 2}, by=ben, id="evening")) == "not_your_result"
    assert key(club.log({ben: 1, cleo: 5}, by=ada, id="evening", **read)) == "result_changed"
    ok(club.send("DELETE", "/results/evening"))
    assert key(club.log({ben: 1, cleo: 5}, id="evening", **read)) == "no_such_result"


def test_a_correction_keeps_someone_who_has_left(club):
    _, ben, cleo = club.people
    ok(club.log({ben: 1, cleo: 2, "Gran": 0}, id="evening"))
    ok(club.send("DELETE", f"/members/{ben.id}", ben))
    logged = club.get("/results/evening/pad")
    logged["pad"]["seats"][0]["track.points"] = 3
    ok(club.send("PUT", "/results/evening", **logged))
    assert (club.places(), club.get("/results")[0]["corrected"]) == (
        {"Ben": 1, "Cleo": 2, "Gran": 3},
        True,
    )


def test_a_trophy_from_the_box_is_marked_and_goes_with_its_result(club):
    ada, ben, _ = club.people
    crew = ok(ada.send("POST", "/crews", game="toko-island", name="Us"))["id"]
    people = [{"player": ada.id}, {"player": ben.id}]

    def book():
        return ok(ada.send("GET", f"/crews/{crew}"))["trophies"]

    ok(club.send("PUT", "/results/one", pad=LEGENDARY, people=people, crew=crew))
    assert book() == [{"id": "lamarck-easy", "shiny": True, "aided": False, "box": True}]
    shown = club.get("/crews?game=toko-island", ben)
    assert shown == [{"name": "Us", "games": 1, "trophies": book(), "unlocked": []}]
    standing = club.standings("toko-island")["Ben"]
    assert (standing["games"], standing["wins"], standing["rating"]) == (1, 1, None)
    ok(club.send("PUT", "/results/one", pad=PLAIN, people=people))
    assert [one["shiny"] for one in book()] == [False]
    ok(club.send("DELETE", "/results/one"))
    assert book() == []


def test_a_crew_needs_no_club_and_its_book_keeps_the_mark_in_a_file(server):
    crew = "/api/crews/" + ok(server.post("/api/crews", game="toko-island", name="Us"))["id"]
    assert ok(server.http.get(f"{crew}/export"))["version"] == 1
    assert key(server.post(f"{crew}/trophies", **LOST)) == "no_trophy"
    assert key(server.post(f"{crew}/trophies", **pad_for(1, 2))) == "other_games_crew"
    for pad in (LEGENDARY, PLAIN, PLAIN):
        trophies = ok(server.post(f"{crew}/trophies", **pad))["trophies"]
        assert trophies == [{"id": "lamarck-easy", "shiny": True, "aided": False, "box": True}]
    file = ok(server.http.get(f"{crew}/export"))
    assert (file["version"], ok(server.post("/api/crews/import", **file))["trophies"]) == (
        2,
        trophies,
    )
