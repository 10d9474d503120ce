import json
from functools import cache

import pytest
import sqlalchemy as sa

import wayfare
from tests.server.harness import Table, ok, refusal
from wayfare.server.store import crews
from wayfare.server.tables import history

GAME = "toko-island"
EASY_ROW = ["lamarck-easy", "kablik-easy", "herschel-easy", "darwin-easy"]


@cache
def winning_record():
    game = wayfare.load(GAME, 1)
    for seed in range(50):
        bot = wayfare.make_bot("expert", game, seed, iterations=5)
        if (record := wayfare.play_game(game, [bot], seed=seed)).winners:
            return record
    raise AssertionError("no game was won")


@pytest.fixture
def almost_win(monkeypatch):
    """Stacks the server's draws, and plays a table up to its winning move, which it returns."""

    def play(table):
        record, game = winning_record(), wayfare.load(GAME, 1)
        actions = [game.parse_action(name) for name in record.actions]
        draws = iter(action for action in actions if action >= game.num_actions)
        moves = [game.action_name(action) for action in actions if action < game.num_actions]
        last_move = max(step for step, action in enumerate(actions) if action < game.num_actions)

        def draw(*_):
            return [next(draws, actions[-1])]

        assert len(actions) - last_move <= 2
        monkeypatch.setattr(history._DICE, "choices", draw)
        table.join()
        revision = table.view()["revision"]
        for move in moves[:-1]:
            revision = ok(table.act({"seat": 0, "revision": revision}, move))["revision"]
        return lambda: table.act({"seat": 0, "revision": revision}, moves[-1])

    return play


def new_crew(server, *trophies):
    entries = [{"shiny": False, "aided": False, **trophy} for trophy in trophies]
    file = {"format": "wayfare-crew", "version": 1, "game": GAME, "name": "Us", "trophies": entries}
    return ok(server.post("/api/crews/import", **file))


def book(server, crew):
    return ok(server.http.get(f"/api/crews/{crew['id']}"))


def test_a_trophy_is_stored_with_the_winning_move_or_not_at_all(
    own_server, almost_win, monkeypatch
):
    server = own_server()
    crew = ok(server.post("/api/crews", game=GAME, name="The Lovelaces"))
    table = server.table(GAME, ["human"], join=False, crew=crew["id"])
    win = almost_win(table)
    with monkeypatch.context() as failing:
        failing.setattr(crews, "award", lambda *_: sa.text("no such verb"))
        assert refusal(win()) == (503, "storage")
    server.restart()
    assert (table.view()["over"], book(server, crew)["trophies"]) == (False, [])
    ok(win())
    assert refusal(win()) == (409, "stale")
    server.restart()
    view = table.view(0)
    assert view["trophy"]["id"] == "lamarck-easy"
    assert book(server, crew)["trophies"] == [view["trophy"]]
    assert (view["crew"], table.view()["crew"]) == (crew["id"], None)
    monkeypatch.undo()
    following = ok(table.post("/rematch", table.tokens[0], options=view["next_options"]))
    view = Table(server, following["id"], table.host, table.tokens).view(0)
    assert (view["options"]["mission"], view["crew"]) == ("kablik", crew["id"])


def test_a_token_is_announced_once_and_goes_along_on_the_next_mission(server, almost_win):
    crew = new_crew(server, *({"id": trophy} for trophy in EASY_ROW[1:]))
    endings = []
    for _ in range(2):
        table = server.table(GAME, ["human"], join=False, crew=crew["id"])
        ok(almost_win(table)())
        view = table.view()
        endings.append((view["unlocked"], view["next_options"]["token"]))
    assert endings == [(["plus2"], "plus2"), ([], None)]


def test_custom_continued_and_crewless_games_award_nothing(server, almost_win):
    crew, record = new_crew(server), winning_record()
    text = wayfare.load(GAME).standard_components()
    custom = server.table(GAME, ["human"], join=False, crew=crew["id"], components=text)
    ok(almost_win(custom)())
    continued = server.table_from(record, join=False, crew=crew["id"], step=0)
    ok(almost_win(continued)())
    crewless = server.table(GAME, ["human"], join=False)
    ok(almost_win(crewless)())
    for table in (custom, continued, crewless):
        assert (table.view()["outcome"]["winners"], table.view()["trophy"]) == ([0], None)
    assert book(server, crew)["trophies"] == []


def test_only_an_earned_token_may_be_used(server):
    def start(crew):
        body = {"game": GAME, "seats": ["human"], "options": {"token": "plus2"}, "crew": crew}
        return server.post("/api/tables", **body)

    nearly = new_crew(server, *({"id": trophy} for trophy in EASY_ROW[:-1]))
    full = new_crew(server, *({"id": trophy} for trophy in EASY_ROW))
    assert (nearly["unlocked"], full["unlocked"]) == ([], ["plus2"])
    assert refusal(start(None)) == refusal(start(nearly["id"])) == (422, "invalid")
    assert refusal(start("nobody")) == (404, "not_found")
    ok(start(full["id"]))
    over = server.table_from(winning_record(), join=False, crew=nearly["id"])
    assert refusal(over.post("/rematch", over.host, options={"token": "plus2"})) == (422, "invalid")


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ((True, False), (False, False)),
        ((True, True), (False, False)),
        ((True, False), (True, True)),
    ],
)
def test_a_trophy_is_upgraded_and_never_downgraded(server, better, worse):
    good, poor = ({"id": EASY_ROW[0], "shiny": s, "aided": a} for s, a in (better, worse))
    assert new_crew(server, good, poor)["trophies"] == [good]
    assert new_crew(server, poor, good)["trophies"] == [good]


def test_a_book_survives_export_and_import_even_through_notepad(server):
    crew = new_crew(server, {"id": "darwin-hard", "shiny": True}, {"id": "kablik-easy"})
    file = server.http.get(f"/api/crews/{crew['id']}/export").text
    assert crew["id"] not in file
    saved = file.replace("\n", "\r\n").encode("utf-8-sig")
    copy = ok(server.http.post("/api/crews/import", content=saved))
    assert copy["id"] != crew["id"]
    assert copy == {**crew, "id": copy["id"]}
    for change, words in (
        ({"version": 3}, "newer Wayfare"),
        ({"game": "tokaido"}, "has no trophy book"),
        ({"trophies": [{"id": "moon", "shiny": True, "aided": False}]}, "no trophy 'moon'"),
    ):
        response = server.post("/api/crews/import", **json.loads(file) | change)
        assert refusal(response) == (422, "invalid")
        assert words in response.json()["detail"]


def test_a_crew_plays_only_its_own_game(server):
    body = {"game": "tokaido", "seats": ["human"] * 2, "crew": new_crew(server)["id"]}
    assert refusal(server.post("/api/tables", **body)) == (422, "invalid")


def test_a_book_whose_name_shows_nothing_opens_but_no_new_crew_gets_such_a_name(server):
    book = {"format": "wayfare-crew", "version": 1, "game": "toko-island", "trophies": []}
    assert ok(server.post("/api/crews/import", name="\u200b", **book))["name"] == "Crew"
    assert refusal(server.post("/api/crews", game="toko-island", name="\u200b")) == (422, "invalid")


def test_a_book_opens_and_is_exported_while_its_game_is_not_offered(server, monkeypatch):
    ada, trophy = server.player(), {"id": EASY_ROW[0], "shiny": True, "aided": False}
    crew = new_crew(server, trophy)
    ok(ada.send("PUT", f"/me/crews/{crew['id']}"))
    monkeypatch.setattr("wayfare.server.tables.crews.offered_games", dict)
    assert book(server, crew)["trophies"] == [trophy]
    assert ada.get("/export")["crews"] == [book(server, crew)]
