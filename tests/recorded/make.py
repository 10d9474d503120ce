"""Saves one of each stored format, for later versions to open.

    python -m tests.recorded.make tests/recorded/VERSION

Run it for a release that changes a format. A folder that has been released never changes.
"""

import json
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import wayfare
from tests.server.club_harness import Club
from tests.server.harness import Server, bearer, cut, finished_record, ok, until
from wayfare.bots.coach.puzzle_files import read_puzzles
from wayfare.server.store.backups import back_up

# Views may gain or change fields. These facts of a table may not change.
LASTING = ("game", "revision", "step", "status", "to_move", "actions", "scores", "held", "trophy")
EXPANSIONS = [
    ("tokaido", ["easy"], {"crossroads": True}),
    ("darwins-journey", [], {"alfred": "blue"}),
]


def fill(server: Server, folder: Path) -> dict:
    """Plays at the server, and returns what later versions must answer."""
    answers = []

    def remember(path, token=None, keys=None):
        answer = ok(server.http.get(path, headers=bearer(token)))
        kept = answer if keys is None else {key: answer[key] for key in keys}
        answers.append({"path": path, "token": token, "answer": kept})

    live = [server.table(name, ["human", "easy"]) for name in wayfare.game_names()]
    components = wayfare.load("tokaido").standard_components().replace("tokaido-1", "house-rules")
    live.append(server.table(components=components.replace("farm_coins = 3", "farm_coins = 4")))
    live += [server.table(name, ["human", *bots], options=on) for name, bots, on in EXPANSIONS]
    for table in live:
        table.play(6)
        token = table.tokens[table.turn()["seat"]]
        ok(table.post("/chat", token, text="Bon voyage, 旅人"))
        remember(table.path, token, LASTING)
        remember(f"{table.path}/chat")
    waiting = server.table(join=False)
    waiting.join()
    remember(waiting.path, waiting.host, (*LASTING, "host"))

    for name in wayfare.game_names():
        table = server.table(name, ["easy"] * 3)
        until(lambda table=table: table.view()["over"])
        remember(table.path, keys=LASTING)
        record = server.http.get(f"/api/replays/{table.id}/record")
        (folder / f"{name}-record.json").write_bytes(record.content)
        save_components(name, folder)

    for name, bots, on in EXPANSIONS:
        record = finished_record(name, 1 + len(bots), **on)
        (folder / f"{next(iter(on))}-record.json").write_text(record.to_json())
    table = server.table(options={"crossroads": True, "initiation": True}, seats=["human"] * 3)
    view = table.turn()
    token, gesture = table.tokens[view["seat"]], {"action": "move 4", "then": ["choose cherry"]}
    ok(table.post("/actions", token, revision=view["revision"], **gesture))
    remember(table.path, token, (*LASTING, "undo_steps"))

    upload = ok(server.post("/api/replays", record=cut(finished_record("tokaido"), 30).to_json()))
    review = f"/api/replays/{upload['id']}/review"
    until(lambda: ok(server.post(review))["status"] == "done")
    remember(review, keys=("status", "total", "chances"))
    for name in ("tokaido", "toko-island"):
        upload = ok(server.post("/api/replays", record=finished_record(name).to_json()))
        review = f"/api/replays/{upload['id']}/review"
        until(lambda review=review: ok(server.post(review))["status"] == "done")
        remember(review, keys=("marks", "seats", "best_move", "mistakes"))
        for mistake in answers[-1]["answer"]["mistakes"]:
            # Its English is worded afresh, and may change.
            del mistake["reason"]

    crew = "/api/crews/" + ok(server.post("/api/crews", game="toko-island", name="Beagles"))["id"]
    while not ok(server.http.get(crew))["trophies"]:
        table = server.table("toko-island", ["expert"], crew=crew.rpartition("/")[2])
        until(lambda table=table: table.view()["over"])
    remember(table.path, table.host, LASTING)
    remember(crew, keys=("name", "trophies"))
    (folder / "crew.json").write_bytes(server.http.get(f"{crew}/export").content)

    ada, ben = server.player(), server.player("Ben")
    ok(ada.send("PATCH", "/me", preferences={"sound": True, "language": "de"}))
    ok(ada.send("PUT", f"/me/crews/{crew.rpartition('/')[2]}"))
    slow, conceded = ada.host(ben, title="Tuesdays", days_per_move=30), ada.host(ben)
    slow.play(5)
    ok(slow.free(1, ada.token))
    ok(conceded.post("/resign", ben.token))
    remember("/api/me", ada.pair().token, ("id", "name", "preferences", "crews"))
    for table in (slow, conceded):
        remember(f"{table.path}/chat")
        remember(
            f"/api/me/tables/{table.id}",
            ada.token,
            ("title", "status", "seats", "winners", "unread"),
        )

    puzzle = ok(ada.send("GET", "/puzzles/next?game=tokaido"))["id"]
    ok(ada.send("POST", f"/puzzles/{puzzle}/attempts", action=None))
    remember("/api/me/progress/tokaido", ada.token, ("puzzles_tried", "puzzles_solved"))
    shipped = [wayfare.load(name).strategy().advisor().puzzles for name in wayfare.game_names()]
    lines = [read_puzzles(file)[0].to_line() for file in shipped]
    (folder / "puzzles.jsonl").write_text("".join(lines))

    fill_club(server, folder, remember)

    code = ok(waiting.post("/transfer", waiting.tokens[0]))["code"]
    return {"answers": answers, "transfer": {"path": waiting.path, "code": code}}


def save_components(name: str, folder: Path) -> None:
    """An owner's copy of the set, and a game that was played with it."""
    path = folder / f"{name}-components.toml"
    standard = wayfare.load(name).standard_components()
    path.write_text(re.sub(r'(?m)^id = ".*"', 'id = "my-box"', standard, count=1), "utf-8")
    record = wayfare.play_game(wayfare.load(name, 2, components=path), ["easy"] * 2, seed=1)
    played = {"actions": record.actions, "scores": record.scores}
    path.with_suffix(".json").write_text(json.dumps(played) + "\n")


def fill_club(server: Server, folder: Path, remember) -> None:
    club = Club(server, names=["Ada", "Zoë", "Cleo"])
    ada, zoe, cleo = club.people
    text = wayfare.load("tokaido").standard_components().replace("farm_coins = 3", "farm_coins = 4")
    rules = ok(club.send("POST", "/house-rules", game="tokaido", name="Farms", components=text))
    club.table(ada, zoe, cleo, house_rules=rules["id"]).play()
    club.table(ada, invited=[None, zoe.id])
    ok(club.log({ada: 120, zoe: 140, "Gran": 130}, id="evening"))
    crew = ok(ada.send("POST", "/crews", game="toko-island", name="Cardboard"))["id"]
    pad = {"game": "toko-island", "players": 1, "shared": {"ship.tools": 2}}
    ok(club.send("PUT", "/results/island", pad=pad, people=[{"player": ada.id}], crew=crew))
    (folder / "box-crew.json").write_bytes(server.http.get(f"/api/crews/{crew}/export").content)
    members = [one.id for one in club.people]
    made = club.send("POST", "/seasons", name="Winter", game="tokaido", players=2, members=members)
    season = f"/seasons/{ok(made)['id']}"
    (fixture,) = [one for one in club.get(season)["fixtures"] if one["table"]]
    loser = club.people[members.index(fixture["seats"][0]["player"])]
    ok(club.seen_by(loser, fixture["table"]).post("/resign", loser.token))
    for route in (
        season,
        "",
        "/tables",
        "/results",
        "/results/evening/pad",
        "/crews?game=toko-island",
        "/standings?game=tokaido",
        f"/members/{zoe.id}?game=darwins-journey",
    ):
        remember(f"/api/clubs/{club.id}{route}", ada.token)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir()
    with TemporaryDirectory() as data:
        server = Server(Path(data), think_ms=200)
        try:
            expected = fill(server, folder)
            back_up(Path(data), folder / "wayfare.db")
        finally:
            server.stop()
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")
