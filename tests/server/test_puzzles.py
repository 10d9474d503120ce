import asyncio
from datetime import date, timedelta

import wayfare
from tests.server.harness import ok, refusal
from wayfare.bots.coach.puzzle_files import read_puzzles
from wayfare.server.tables.puzzles import rating_after

PUZZLES = {
    one.id: one for one in read_puzzles(wayfare.load("tokaido").strategy().advisor().puzzles)
}


def next_puzzle(player):
    return ok(player.send("GET", "/puzzles/next?game=tokaido"))


def attempt(player, listing, action):
    return player.send("POST", f"/puzzles/{listing['id']}/attempts", action=action)


def wrong_move(server, listing):
    frame = ok(server.http.get(f"/api/replays/{listing['id']}/lines/{listing['step']}"))
    return next(move for move in frame["actions"] if move not in PUZZLES[listing["id"]].answers)


def test_only_the_first_attempt_counts_and_a_wrong_one_gives_nothing_away(server):
    ada = server.player()
    listing = next_puzzle(ada)
    assert (listing["solved"], listing["rating"]) == (None, 1200)
    assert refusal(attempt(ada, listing, "move 99")) == (422, "illegal_action")
    wrong = ok(attempt(ada, listing, wrong_move(server, listing)))
    assert (wrong["right"], wrong["solved"], wrong["solution"]) == (False, False, None)
    assert wrong["rating"] < 1200
    assert ok(attempt(ada, listing, wrong_move(server, listing))) == wrong
    answers = PUZZLES[listing["id"]].answers
    for action in (answers[0], None):
        later = ok(attempt(ada.pair(), listing, action))
        assert (later["right"], later["solved"]) == (action is not None, False)
        assert (later["rating"], later["solution"]["answers"]) == (wrong["rating"], answers)
    assert [one["id"] for one in ada.get("/export")["puzzles"]] == [listing["id"]]
    ok(ada.send("DELETE", "/me"))


def test_puzzles_grow_harder_as_they_are_solved_and_do_not_repeat(server):
    ada, seen = server.player(), []
    for _ in range(12):
        seen.append(next_puzzle(ada))
        assert ok(attempt(ada, seen[-1], PUZZLES[seen[-1]["id"]].answers[0]))["solved"]
    assert len({listing["id"] for listing in seen}) == 12
    assert seen[-1]["difficulty"] > seen[0]["difficulty"] + 150
    progress = ada.get("/progress/tokaido")
    assert (progress["puzzles_tried"], progress["puzzles_solved"]) == (12, 12)
    assert ada.get("/progress/toko-island")["puzzle_rating"] == 1200


def test_the_right_space_with_a_poor_option_is_wrong(server):
    def options(puzzle):
        state = wayfare.replay(puzzle.record)
        state.apply(state.game.parse_action(puzzle.answers[0]))
        return {state.game.action_name(action) for action in state.legal_actions()}

    puzzle = next(one for one in PUZZLES.values() if one.then and options(one) > set(one.then))
    path = f"/api/puzzles/{puzzle.id}/attempts"
    for option in options(puzzle):
        tried = ok(server.post(path, action=puzzle.answers[0], then=[option]))
        assert tried["right"] == (option in puzzle.then)


def test_a_rating_moves_as_elos_does():
    def rating(*tried):
        return rating_after([{"difficulty": d, "solved": solved} for d, solved in tried])

    assert [rating(), rating((1200, True)), rating((1600, False))] == [1200, 1260, 1189]


def test_a_guest_can_solve_one_by_its_link(server):
    daily = ok(server.http.get("/api/puzzles/daily"))
    path = f"/api/puzzles/{daily['id']}"
    assert ok(server.http.get(path)) == daily
    (best, *_) = ok(server.post(f"{path}/attempts", action=None))["solution"]["answers"]
    assert ok(server.post(f"{path}/attempts", action=best))["right"]
    for missing in ("/api/puzzles/puzzle-0", "/api/replays/puzzle-0"):
        assert refusal(server.http.get(missing)) == (404, "not_found")
    assert refusal(server.http.delete(f"/api/replays/{daily['id']}")) == (404, "not_found")


def test_the_daily_puzzle_takes_the_games_in_turn_and_does_not_repeat_in_300_days(server):
    async def year():
        days = (date(2027, 1, 1) + timedelta(days) for days in range(300))
        return [await server.services.puzzles.daily(day) for day in days]

    puzzles = asyncio.run_coroutine_threadsafe(year(), server.loop).result()
    assert len({puzzle.id for puzzle in puzzles}) == 300
    assert len({puzzle.record.game for puzzle in puzzles[:3]}) == 3


def test_the_hosts_own_puzzles_come_first(own_server):
    some = next(iter(PUZZLES.values()))
    record = some.record.model_copy(update={"actions": some.record.actions[:-1]})
    own = some.model_copy(update={"record": record, "difficulty": 3000})
    assert next_puzzle(own_server(puzzles=(own,)).player())["id"] == own.id
