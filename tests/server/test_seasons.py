"""A season's rounds, tables and league table."""

from collections import Counter
from itertools import combinations

import pytest

from tests.server.club_harness import Club, pad_for
from tests.server.harness import ok, until
from tests.server.test_clubs import RICH_FARMS, key
from wayfare.server.clubs import schedule
from wayfare.server.clubs.league import points_for


def spread(counts):
    counts = list(counts)
    return max(counts) - min(counts)


@pytest.mark.parametrize(
    ("people", "size", "count", "uneven_by"),
    [
        (2, 2, 4, 0),
        (5, 2, 5, 0),
        (8, 2, 7, 0),
        (7, 2, 10, 1),
        (4, 4, 4, 0),
        (9, 3, 4, 0),
        (16, 4, 5, 0),
        (8, 4, 7, 0),
        (7, 3, 5, 1),
        (11, 5, 4, 2),
    ],
)
def test_opponents_seats_and_byes_are_spread_evenly(people, size, count, uneven_by):
    rounds = schedule.make_rounds(people, size, count, seed=1)
    tables = [table for one in rounds for table in one]
    assert len(rounds) == count
    for one in rounds:
        assert sorted(person for table in one for person in table) == list(range(people))
        assert sorted(map(len, one)) == sorted(schedule.table_sizes(people, size))
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    assert spread(met[pair] for pair in combinations(range(people), 2)) <= uneven_by
    assert spread(tables.count([person]) for person in range(people)) <= 1
    seats = Counter(
        (person, seat) for table in tables if table[1:] for seat, person in enumerate(table)
    )
    shared = range(min(len(table) for table in tables if table[1:]))
    assert all(spread(seats[person, seat] for seat in shared) <= 1 for person in range(people))


def test_the_usual_number_of_rounds_lets_everyone_meet():
    cases = [(2, 2), (5, 2), (8, 2), (9, 3), (16, 4), (4, 5), (5, 4)]
    assert [schedule.rounds_to_meet(*case) for case in cases] == [1, 5, 7, 4, 5, 1, 3]


def test_a_game_is_worth_the_same_at_any_size_of_table():
    for places, points in [
        ([1, 2], [6, 0]),
        ([1, 2, 3, 4], [6, 4, 2, 0]),
        ([1, 1, 3], [4.5, 4.5, 0]),
    ]:
        assert [points_for(place, places) for place in places] == points


class Season:
    def __init__(self, club, players=2, game="darwins-journey", **extra):
        self.club = club
        self.by_id = {one.id: one for one in club.people}
        body = {"name": "Winter", "game": game, "players": players, "members": list(self.by_id)}
        self.route = "/seasons/" + ok(club.send("POST", "/seasons", **body | extra))["id"]

    def read(self):
        return self.club.get(self.route)

    def playing(self):
        """Each fixture, with its players by seat."""
        found = [one for one in self.read()["fixtures"] if one["status"] == "playing"]
        return [(one, [self.by_id[seat["player"]] for seat in one["seats"]]) for one in found]

    def league(self):
        return [(one["place"], one["name"], one["points"]) for one in self.read()["league"]]


def test_a_season_runs_from_its_first_round_to_its_final_table(server):
    club = Club(server)
    season = Season(club, options={"first_game": True}, days_per_move=2)
    for number in (1, 2, 3):
        ((fixture, people),) = season.playing()
        table = club.seen_by(people[0], fixture["table"])
        view, (better, worse) = table.view(), sorted(people, key=club.people.index)
        assert (fixture["round"], view["title"], view["days_per_move"]) == (number, "Winter", 2)
        assert (view["status"], view["held"], view["options"]["first_game"]) == (
            "playing",
            [0],
            True,
        )
        if number == 2:
            scores, to = {worse: 10, better: 20}, {"by": worse, "fixture": fixture["id"]}
            assert key(club.log(scores, **to)) == "other_fixture"
            ok(club.log(scores, pad=pad_for(10, 20) | {"options": {"first_game": True}}, **to))
            assert table.get().status_code == 404
        else:
            ok(table.post("/resign", worse.token))
    assert season.league() == [(1, "Ada", 15), (2, "Ben", 9), (3, "Cleo", 3)]
    assert [one["over"] for one in club.get("/seasons")] == [True]
    results = club.get("/results")
    assert [(one["season"]["name"], one["round"], one["box"]) for one in results] == [
        ("Winter", 3, False),
        ("Winter", 2, True),
        ("Winter", 1, False),
    ]
    assert club.standings("darwins-journey")["Ada"]["wins"] == 2
    ok(club.send("DELETE", season.route))
    assert [one["season"] for one in club.get("/results")] == [None] * 3


def test_the_next_round_opens_with_nobody_looking(server):
    club = Club(server, 2)
    season = Season(club, rounds=2)
    ((fixture, people),) = season.playing()
    ok(club.seen_by(people[0], fixture["table"]).post("/resign", people[0].token))
    (table,) = until(lambda: club.get("/tables"))
    assert [seat["name"] for seat in table["seats"]] == [seat["name"] for seat in fixture["seats"]][
        ::-1
    ]


def test_a_round_that_could_not_open_opens_when_there_is_room(own_server):
    club = Club(own_server(limits={"stored_tables": 1, "sweep_seconds": 0.05}), 2)
    other = club.organiser.host()
    season = Season(club)
    assert (season.read()["round"], season.read()["held_up"]["key"]) == (0, "tables_full")
    ok(other.delete(other.host))
    assert until(lambda: club.get("/tables"))[0]["title"] == "Winter"


def test_a_box_result_cannot_replace_a_game_that_is_being_played(server):
    club = Club(server, 4)
    season = Season(club, game="darwins-journey")
    ((fixture, people),) = [one for one in season.playing() if club.organiser not in one[1]]
    (outsider,) = set(club.people) - {*people, club.organiser}
    scores, to = dict(zip(people, (2, 1), strict=True)), {"fixture": fixture["id"]}
    later = next(one for one in season.read()["fixtures"] if one["round"] == 2)
    assert key(club.log(scores, by=outsider, **to)) == "fixture_needs_organiser"
    assert key(club.log({people[0]: 2, outsider: 1}, **to)) == "other_fixture"
    assert key(club.log(scores, fixture=later["id"])) == "fixture_not_open"
    club.seen_by(people[0], fixture["table"], *people).play(6)
    assert key(club.log(scores, by=people[0], **to)) == "fixture_needs_organiser"
    ok(club.log(scores, id="one", **to))
    assert key(club.log(scores, id="two", **to)) == "fixture_played"
    assert key(club.log({people[0]: 2, "Gran": 1}, id="one")) == "other_fixture"


def test_a_season_goes_on_without_someone_who_has_left(server):
    club = Club(server)
    _, _, cleo = club.people
    season = Season(club, players=3, game="tokaido", rounds=2)
    ok(club.send("DELETE", f"/members/{cleo.id}", cleo))
    for _ in range(2):
        ok(club.send("POST", f"{season.route}/rounds", round=2))
    first, second = season.read()["fixtures"]
    assert [seat["name"] for seat in second["seats"] if seat["absent"]] == ["Cleo"]
    for fixture in (first, second):
        ben = club.people[1]
        ok(club.seen_by(ben, fixture["table"]).post("/resign", ben.token))
    assert season.league() == [(1, "Ada", 12), (2, "Ben", 4.5), (3, "Cleo", 1.5)]


def test_someone_who_has_resigned_cannot_log_a_win_on_the_box(server):
    club = Club(server)
    ada, ben, cleo = club.people
    ((fixture, _),) = Season(club, players=3).playing()
    ok(club.seen_by(ben, fixture["table"]).post("/resign", ben.token))
    made_up = club.log({ben: 90, ada: 1, cleo: 2}, by=ben, fixture=fixture["id"])
    assert key(made_up) == "fixture_needs_organiser"


def test_leaving_for_a_round_is_a_walkover_for_the_rival(server):
    club = Club(server, 2)
    _, ben = club.people
    season = Season(club, rounds=2)
    ok(club.send("DELETE", f"/members/{ben.id}", ben))
    assert [one["status"] for one in season.read()["fixtures"]] == ["played", "walkover"]
    ok(club.join(ben))
    assert season.league() == [(1, "Ada", 12), (2, "Ben", 0)]


def test_two_players_of_one_season_stay_two_when_they_are_merged(server):
    club = Club(server)
    ada, ben, cleo = club.people
    season = Season(club, players=3)
    ok(club.log({ben: 3, cleo: 2, ada: 1}, fixture=season.playing()[0][0]["id"]))
    code = ok(cleo.send("POST", "/me/pairings"))["code"]
    ok(ben.send("POST", "/devices", code=code, previous="merge"))
    assert season.league() == [(1, "Former player", 6), (2, "Cleo", 3), (3, "Ada", 0)]
    assert club.ratings() == {"Cleo": 1500, "Ada": 1419}


def test_a_clubs_unfinished_tables_are_limited_though_seasons_open_them(own_server):
    club = Club(own_server(limits={"club_tables": 1}), 2)
    season = Season(club, rounds=2)
    assert key(club.send("POST", f"{season.route}/rounds", round=2)) == "club_tables_full"


def test_a_closed_table_is_void_and_house_rules_last_the_season(server):
    club = Club(server)
    rules = ok(
        club.send("POST", "/house-rules", game="tokaido", name="Rich", components=RICH_FARMS)
    )["id"]
    season = Season(
        club, game="tokaido", house_rules=rules, members=[one.id for one in club.people[1:]]
    )
    ((fixture, people),) = season.playing()
    assert ok(club.seen_by(people[0], fixture["table"]).get("/board"))["farm_coins"] == 9
    assert key(club.send("DELETE", f"/house-rules/{rules}")) == "house_rules_in_use"
    ok(club.send("DELETE", f"/tables/{fixture['table']}"))
    assert (season.read()["over"], season.read()["fixtures"][0]["status"]) == (True, "void")
    ok(club.send("DELETE", f"/house-rules/{rules}"))


def test_a_season_that_cannot_be_played_is_refused(server):
    club = Club(server)
    ada, ben, _ = club.people
    body = {"name": "S", "game": "tokaido", "players": 2, "members": [ada.id, ben.id]}
    assert key(club.send("POST", "/seasons", ben, **body)) == "not_an_organiser"
    for change, why in [
        ({"game": "toko-island"}, "no_seasons"),
        ({"members": [ada.id] * 2}, "season_alone"),
        ({"members": [ada.id, server.player().id]}, "no_such_member"),
        ({"players": 6}, "bad_setup"),
        ({"options": {"matsuri": True}}, "bad_setup"),
        ({"house_rules": "x"}, "no_such_house_rules"),
    ]:
        assert key(club.send("POST", "/seasons", **body | change)) == why
    assert club.get("/seasons") == club.get("/tables") == []
