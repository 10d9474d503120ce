"""Which games count, what they do to the ratings, and that no loss can be dodged."""

import asyncio
import csv
import io
import random
from dataclasses import replace

import pytest
from openskill.models import BradleyTerryFull

from tests.server.club_harness import Club
from tests.server.harness import cut, finished_record, ok, until
from tests.server.test_clubs import RICH_FARMS, key
from wayfare.server.clubs.export import as_text
from wayfare.server.settings import DAY
from wayfare.server.tables.absence import enforce_deadline


@pytest.fixture
def club(server):
    return Club(server)


def held(table):
    return table.server.services.registry._cache.held(table.id)


def test_a_whole_game_is_rated_and_shows_in_the_profiles(club):
    ada, ben, cleo = club.people
    table = club.table(ada, ben, cleo)
    assert (table.view()["hints"], table.view()["unrated"]) == (False, None)
    end = table.play()
    (result,) = club.get("/results")
    assert (result["id"], result["replay"], result["box"]) == (table.id, True, False)
    assert [seat["score"] for seat in result["seats"]] == end["scores"]
    for seat, (player, shown) in enumerate(zip(club.people, result["seats"], strict=True)):
        won = seat in end["outcome"]["winners"]
        profile = club.get(f"/members/{player.id}?game=tokaido")
        standing = club.standings()[shown["name"]]
        assert (standing["player"], standing["games"], standing["wins"]) == (player.id, 1, won)
        assert profile["standing"] == standing
        assert [point["rating"] for point in profile["ratings"]] == [1500 + shown["change"]]
        traveler = end["view"]["pawns"][seat]["traveler"]
        assert profile["favourites"] == [{"id": traveler, "games": 1, "wins": won}]
    assert club.standings("darwins-journey") == {}


@pytest.mark.parametrize(
    ("extra", "why"),
    [
        ({"hints": True}, "hints"),
        ({"record": cut(finished_record("tokaido"), 20).to_json()}, "position"),
        ({"components": RICH_FARMS}, "components"),
    ],
)
def test_some_set_ups_are_kept_but_not_rated(club, extra, why):
    ada, ben, _ = club.people
    assert club.beats(ada, ben, **extra).view()["unrated"] == why
    assert ([one["unrated"] for one in club.get("/results")], club.standings()) == ([why], {})


def test_a_game_with_a_bot_or_a_second_seat_is_kept_but_not_rated(club):
    ada, ben, _ = club.people
    with_bot = club.table(ada, ben, seats=["human", "human", "easy"])
    shared = club.table(ada, ben, seats=["human"] * 3)
    ada.join(shared, another=True, name="Gran")
    for table in (with_bot, shared):
        ok(table.post("/resign", ben.token))
        ok(table.post("/resign", ada.token))
    last = [
        (one["unrated"], one["seats"][2]["kind"], one["seats"][2]["name"])
        for one in club.get("/results")
    ]
    assert (last, club.standings()) == ([("guests", "guest", "Gran"), ("bots", "bot", "Gizmo")], {})


def test_whoever_resigns_is_last_however_well_the_bot_does(club):
    ada, ben, cleo = club.people
    table = club.table(ada, ben, cleo)
    ok(table.post("/resign", ada.token))
    del table.tokens[0]
    table.play()
    assert club.places()["Ada"] == 3
    assert club.standings()["Ada"]["rating"] < 1500


def test_a_seat_that_is_left_to_a_bot_counts_as_resigned(club):
    ada, ben, _ = club.people
    table = club.table(ada, ben)
    ok(table.put("/seats/0", ada.token, bot="expert"))
    assert table.view()["seats"][0]["bot"] == "normal"
    end = table.play()
    assert (end["outcome"]["winners"], club.places()) == ([1], {"Ada": 2, "Ben": 1})
    assert club.get("/results")[0]["seats"][0]["resigned"]


def test_a_few_moves_by_a_bot_change_nothing(club):
    ada, ben, _ = club.people
    table = club.table(ada, ben)
    # Going to the nearest stop each time makes for many moves.
    while (view := table.turn())["view"]["pawns"][0]["space"] in (None, *range(48)):
        ok(table.act(view))
    ok(table.put("/seats/0", ada.token, bot="easy"))
    table.play()
    assert held(table).row.seating.seats[0].bot_moves
    assert not any(seat["resigned"] for seat in club.get("/results")[0]["seats"])


def test_a_rated_game_cannot_be_deleted_left_or_passed_on(club):
    ada, ben, cleo = club.people
    table = club.table(ada, ben)
    attempts = [
        table.delete(ada.token),
        club.send("DELETE", f"/tables/{table.id}"),
        table.free(0, ada.token),
        table.free(1, ada.token),
        table.post("/transfer", ada.token),
        table.put("/seats/1", ada.token, bot="random"),
        club.send("POST", f"/tables/{table.id}/forfeit", seat=1),
        club.send("POST", f"/tables/{table.id}/forfeit", cleo, seat=1),
    ]
    assert list(map(key, attempts)) == [
        *["rated_table"] * 4,
        *("club_seat", "rated_wait", "own_rated_game", "not_an_organiser"),
    ]
    assert table.view()["revision"] == 2


@pytest.mark.parametrize("way", ["leave", "delete"])
def test_leaving_the_club_or_the_server_is_a_loss(club, way):
    ada, ben, _ = club.people
    club.table(ben, ada)
    ok(ben.send("DELETE", "/me" if way == "delete" else f"/clubs/{club.id}/members/{ben.id}"))
    assert (club.standings()["Ada"]["wins"], club.ratings("tokaido")) == (1, {"Ada": 1541})


def test_someone_who_stays_away_cannot_hold_a_game_up_for_ever(club):
    ada, ben, cleo = club.people
    by_bot, by_organiser, by_rival, closed = (
        club.table(ben, other) for other in (cleo, cleo, ada, cleo)
    )
    ok(club.send("POST", f"/tables/{by_organiser.id}/forfeit", seat=0))
    ok(club.send("DELETE", f"/tables/{closed.id}"))
    for table in (by_bot, by_rival):
        held(table).waiting_since -= 7 * DAY
    ok(club.send("POST", f"/tables/{by_rival.id}/forfeit", seat=0))
    ok(by_bot.put("/seats/0", cleo.token, bot="easy"))
    by_bot.play()
    assert [club.standings()["Ben"][count] for count in ("games", "wins")] == [3, 0]


@pytest.mark.parametrize("rated", [True, False])
def test_an_undo_cannot_win_a_rated_game_more_time(club, rated):
    table = club.table(*club.people, hints=not rated, options={"initiation": True})
    view = table.turn()
    revision = ok(table.act(view, "move 4"))["revision"]
    assert table.post("/undo", table.tokens[view["seat"]], revision=revision).is_success != rated


def test_an_organiser_resigns_for_their_own_rival_only_after_a_missed_deadline(club):
    ada, ben, _ = club.people
    for comes_back in (True, False):
        table = club.table(ben, ada, days_per_move=1)
        live = held(table)
        live.row = replace(live.row, due_at=1)
        asyncio.run_coroutine_threadsafe(enforce_deadline(live), table.server.loop).result()
        until(lambda table=table: table.view()["to_move"] == 1)
        while comes_back and live.history.takers.count(0) < 2:
            table.play(1)
        assert club.send("POST", f"/tables/{table.id}/forfeit", seat=0).is_success != comes_back


def test_a_cooperative_game_counts_only_from_its_start_and_without_bots(club):
    ada, ben, _ = club.people
    begun = cut(finished_record("toko-island"), 30).to_json()
    for extra in ({}, {"record": begun}, {"seats": ["human", "human", "easy"]}):
        table = club.table(ada, ben, game="toko-island", **extra)
        for player in (ada, ben):
            ok(table.post("/resign", player.token))
    assert [one["unrated"] for one in club.get("/results")] == ["bots", "position", "cooperative"]
    assert club.standings("toko-island")["Ada"]["games"] == 1


def test_a_rated_rematch_waits_for_the_others_to_accept(club):
    ada, ben, cleo = club.people
    again = club.seen_by(ben, club.beats(ada, ben).rematch(ben.token).id)
    view = again.view()
    assert (view["status"], view["club"], view["host"], view["held"]) == (
        "waiting",
        club.id,
        True,
        [1],
    )
    assert key(again.post("/join", cleo.token)) == "seat_kept"
    assert (ada.join(again)["seat"], again.view()["unrated"]) == (0, None)
    friendly = club.beats(ada, ben, hints=True).rematch(ben.token)
    assert ok(friendly.get(token=ada.token))["status"] == "playing"


def expected_ratings(games):
    model, skills = BradleyTerryFull(sigma=5), {}
    for scores in games:
        teams = [[skills.get(one) or model.rating()] for one in scores]
        rated = model.rate(teams, scores=list(scores.values()))
        skills |= {
            one: skill for one, (skill,) in zip(scores, rated, strict=True) if one != "Guest"
        }
    return {one.id: round(1500 + 30 * (skill.mu - 25)) for one, skill in skills.items()}


@pytest.mark.parametrize("rated_unseen", [500, 5])
def test_ratings_follow_from_the_results_through_every_correction(own_server, rated_unseen):
    club = Club(own_server(limits={"results_rated_unseen": rated_unseen}), 5)
    rng, games = random.Random(1), {}

    def log(result):
        seated = rng.sample([*club.people, "Guest"], rng.randint(2, 4))
        games[result] = {one: rng.randrange(4) for one in seated}
        ok(club.log(games[result], id=result))

    def check():
        until(lambda: not club.get()["recomputing"])
        found = {one["player"]: one["rating"] for one in club.standings("darwins-journey").values()}
        assert found == expected_ratings(games.values())

    for number in range(70):
        log(f"game-{number}")
    check()
    for result in ("game-69", "game-3"):
        log(result)
        check()
    for result in ("game-69", "game-0"):
        del games[result]
        ok(club.send("DELETE", f"/results/{result}"))
        check()
    log("later")
    check()


def test_an_organiser_corrects_a_tables_result(club):
    ada, ben, _ = club.people
    table = club.beats(ada, ben)
    seats = [{"score": 60, "place": 5}, {"score": 70, "place": 2}]
    assert key(club.send("PATCH", f"/results/{table.id}", ben, seats=seats)) == "not_an_organiser"
    assert key(club.send("DELETE", f"/results/{table.id}", ben)) == "not_your_result"
    assert key(club.log({ada: 1, ben: 2}, id=table.id)) == "not_a_box_result"
    assert key(club.log({ada: 1, ben: 2}, id=club.table(ada, ben).id)) == "not_a_box_result"
    ok(club.send("PATCH", f"/results/{table.id}", seats=seats))
    (result,) = club.get("/results")
    assert (result["corrected"], result["seats"][1]["resigned"]) == (True, False)
    assert club.ratings("tokaido") == {"Ben": 1541, "Ada": 1459}


def test_head_to_head_history_and_the_order_of_the_standings(club):
    ada, ben, cleo = club.people
    for scores in [(2, 1), (2, 1), (1, 1), (1, 2), (2, 1)]:
        ok(club.log(dict(zip((ada, ben), scores, strict=True))))
    ok(club.log({cleo: 9, "Gran": 1, "Uncle": 2, "Aunt": 3}))
    standings = club.standings("darwins-journey")
    assert [(name, one["provisional"]) for name, one in standings.items()] == [
        ("Ada", False),
        ("Ben", False),
        ("Cleo", True),
    ]
    assert standings["Cleo"]["rating"] > standings["Ada"]["rating"]
    profile = club.get(f"/members/{ada.id}?game=darwins-journey")
    assert [
        (one["name"], one["ahead"], one["level"], one["behind"]) for one in profile["rivals"]
    ] == [("Ben", 3, 1, 1)]
    assert [point["games"] for point in profile["ratings"]] == [1, 2, 3, 4, 5]
    first = club.get(f"/results?player={ada.id}&limit=3")
    rest = club.get(f"/results?player={ada.id}&before={first[-1]['number']}")
    assert first + rest == club.get("/results")[1:]
    assert club.get("/results?game=tokaido") == []


def test_the_export_opens_in_a_spreadsheet_with_every_name_as_text(server):
    club = Club(server, names=["Zoë 旅人", "=1+1", 'Ben, "B"'])
    zoe, formula, ben = club.people
    ok(club.log({zoe: 50, formula: 60, ben: 50, "@SUM(A1)": 0}))
    club.beats(zoe, ben, options={"gastronomy": True}, hints=True)
    for query, separator in (("", ","), ("?separator=semicolon", ";")):
        answer = club.send("GET", f"/results.csv{query}", ben)
        assert answer.content.startswith(b"\xef\xbb\xbfresult")
        assert answer.headers["content-type"] == "text/csv; charset=utf-8"
        rows = list(
            csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig")), delimiter=separator)
        )
        assert [
            [row[key] for key in ("result", "name", "kind", "place", "rating_change")]
            for row in rows
        ] == [
            ["1", "Zoë 旅人", "member", "2", "0"],
            ["1", "'=1+1", "member", "1", "122"],
            ["1", 'Ben, "B"', "member", "2", "0"],
            ["1", "'@SUM(A1)", "guest", "4", ""],
            ["2", "Zoë 旅人", "member", "1", ""],
            ["2", 'Ben, "B"', "member", "2", ""],
        ]
        assert [rows[-1][key] for key in ("options", "played", "unrated", "resigned")] == [
            "gastronomy",
            "online",
            "hints",
            "1",
        ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *[(name, f"'{name}") for name in ("+1", "-Ada-", "＝A1", "007", "1/2", "1e5", '"=A1')],
        ("a;=A1", "a;'=A1"),
        ("a, @b", "a,' @b"),
        *[(name, name) for name in ("Jean-Luc", "2Pac", "a@b", "O'Neil")],
    ],
)
def test_a_name_stays_text(name, cell):
    assert as_text(name) == cell
