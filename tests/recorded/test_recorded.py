"""What any released version stored must still open. `make.py` saves a version's folder."""

import json
from pathlib import Path

import numpy as np
import pytest

import wayfare
from tests.server.harness import Server, bearer, ok
from wayfare.bots.coach.puzzle_files import read_puzzles
from wayfare.server.store.backups import restore

HERE = Path(__file__).parent
VERSIONS = sorted(path.parent.name for path in HERE.glob("*/expected.json"))


@pytest.fixture(scope="module", params=VERSIONS)
def restored(request, tmp_path_factory):
    folder, data = HERE / request.param, tmp_path_factory.mktemp("restored")
    restore(folder / "wayfare.db", data)
    server = Server(data)
    yield server, folder
    server.stop()


def without_new_keys(answer, kept):
    """A later version may add keys to an answer, and nothing else."""
    if isinstance(answer, dict) and isinstance(kept, dict):
        return {key: without_new_keys(answer[key], kept[key]) for key in kept}
    if isinstance(answer, list) and isinstance(kept, list):
        return [without_new_keys(*pair) for pair in zip(answer, kept, strict=True)]
    return answer


def test_every_game_has_a_record():
    recorded = {wayfare.load_record(path).game for path in HERE.glob("*/*-record.json")}
    assert recorded == set(wayfare.catalog.BUILT_IN)


@pytest.mark.parametrize("path", sorted(HERE.glob("*/*-record.json")), ids=lambda path: path.stem)
def test_a_record_replays_to_its_scores(path):
    state = wayfare.replay(wayfare.load_record(path))
    assert state.is_over()
    assert state.scores() == json.loads(path.read_bytes())["scores"]


@pytest.mark.parametrize(
    "path", sorted(HERE.glob("*/*-components.toml")), ids=lambda path: path.stem
)
def test_a_component_file_starts_a_game_that_plays_as_it_did(path):
    game = wayfare.load(path.stem.removesuffix("-components"), 2, components=path)
    state, played = game.new_state(), json.loads(path.with_suffix(".json").read_bytes())
    for action in played["actions"]:
        state.apply(game.parse_action(action))
    assert (state.is_over(), state.scores()) == (True, played["scores"])


@pytest.mark.parametrize("path", sorted(HERE.glob("*/puzzles.jsonl")))
def test_a_puzzles_answer_is_still_a_move(path):
    puzzles = read_puzzles(path)
    assert {puzzle.record.game for puzzle in puzzles} == set(wayfare.catalog.BUILT_IN)
    for puzzle in puzzles:
        state = wayfare.replay(puzzle.record)
        assert state.is_legal(state.game.parse_action(puzzle.answers[0]))


def test_weights_give_the_values_that_they_gave():
    """A few units of the network that 0.7.0 shipped."""
    state = wayfare.replay(wayfare.load_record(HERE / "0.1.0/tokaido-record.json"), step=60)
    network = wayfare.Network(state.game, HERE / "0.7.0/tokaido-weights.npz")
    _, outputs = network.run(np.array([state.features(0)], np.float32))
    assert outputs[0].tolist() == pytest.approx([20.3761, 27.4224, 0.0876], abs=1e-4)


def test_a_database_opens_as_it_was_and_play_goes_on(restored):
    server, folder = restored
    expected = json.loads((folder / "expected.json").read_text())
    for case in expected["answers"]:
        path, token, kept = case["path"], case["token"], case["answer"]
        answer = ok(server.http.get(path, headers=bearer(token)))
        assert without_new_keys(answer, kept) == kept
        if isinstance(kept, dict) and kept.get("actions"):
            move = {"revision": kept["revision"], "action": kept["actions"][0]}
            ok(server.post(f"{path}/actions", token, **move))
    transfer = expected["transfer"]
    assert ok(server.post(f"{transfer['path']}/claim", code=transfer["code"]))["seat"] == 0


def test_a_trophy_book_imports(restored):
    server, folder = restored
    for path in (folder / "crew.json", *folder.glob("*-crew.json")):
        file = path.read_bytes()
        crew = ok(server.http.post("/api/crews/import", content=file))
        assert crew["trophies"] == json.loads(file)["trophies"] != []
