"""Generated requests and mangled files get an answer or a refusal, and never a crash."""

import json
import os
import random
import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

import wayfare
from tests.server.harness import Server, bearer, cut, finished_record, ok
from wayfare import catalog
from wayfare.server.app import describe_app
from wayfare.server.settings import Room

# A longer hunt: WAYFARE_FUZZ=50 pytest tests/server/test_fuzz.py
EFFORT = int(os.environ.get("WAYFARE_FUZZ", "1"))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
OPERATIONS = [
    (method, path)
    for path, methods in describe_app().openapi()["paths"].items()
    for method in methods
]
ODD_VALUES = [None, True, -1, 0, 1, 2**63, 10**400, 1.5, "", "x", "\0", "é" * 300, [], [[]], {}]
ODD_TOML = [
    "-1",
    "0",
    "1",
    "2",
    "63",
    "99",
    "9" * 30,
    "1.5",
    "true",
    '""',
    '"x"',
    "[]",
    "{}",
    "[1]",
]


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("fuzz"), limits={"queued_reviews": Room(10**6, 10**6)})
    schema = schemathesis.openapi.from_dict(ok(server.http.get("/openapi.json")))
    yield server, schema
    server.stop()


@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_schemathesis_finds_no_fault(target, method, path):
    server, schema = target
    player = server.player()
    table = server.table(join=False)
    player.join(table)
    table.join()
    short = cut(finished_record("tokaido"), 6).to_json()
    real_ids = {
        "tables": table.id,
        "replays": ok(server.post("/api/replays", record=short))["id"],
        "puzzles": ok(server.http.get("/api/puzzles/daily"))["id"],
        "crews": ok(server.post("/api/crews", game="toko-island", name="Us"))["id"],
    }
    real_ids["clubs"] = ok(player.send("POST", "/clubs", name="Us"))["id"]
    real_ids["me"] = real_ids["crews"] if "crews" in path else table.id
    operation = schema[path][method]
    modes = [mode for mode in GenerationMode if mode.is_positive or operation.body]

    @settings(
        max_examples=6 * EFFORT,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(
        case=st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]),
        token=st.sampled_from([player.token, table.tokens[1], table.host, None]),
        real=st.sampled_from([True, True, False]),
    )
    def check(case, token, real):
        # Made-up ids would test little but the answer 404.
        if real and "{id}" in path:
            case.path_parameters["id"] = real_ids[path.split("/")[2]]
        if real and "{player}" in path:
            case.path_parameters["player"] = player.id
        case.call_and_validate(base_url=server.url, headers=bearer(token), checks=CHECKS)

    check()


def mangled_record(record, rng):
    data = json.loads(record.to_json())
    actions = data["actions"]
    match rng.randrange(5):
        case 0:
            data[rng.choice([*data, "custom_components", "extra"])] = rng.choice(ODD_VALUES)
        case 1:
            data["options"][rng.choice([*data["options"], "players"])] = rng.choice(ODD_VALUES)
        case 2:
            actions[rng.randrange(len(actions))] = rng.choice([*ODD_VALUES, *actions[:50]])
        case 3:
            actions.insert(
                rng.randrange(len(actions) + 1), actions.pop(rng.randrange(len(actions)))
            )
        case 4:
            text = json.dumps(data)
            at = rng.randrange(len(text))
            return text[:at] + rng.choice(["", '"', "[" * 300, text[at + 1 :]])
    return json.dumps(data)


def mangled_components(text, rng):
    lines = [line for line in text.splitlines() if line and not line.startswith("#")]
    text = "\n".join(lines)
    values = list(re.finditer(r'"[^"\n]*"|\b\d+\b|\btrue\b|\bfalse\b|\[[^\[\]]*\]', text))
    at, value = rng.randrange(len(lines)), rng.choice(values)
    match rng.randrange(6):
        case 0:
            return "\n".join(lines[:at] + lines[at + 1 :])
        case 1:
            return "\n".join(lines[: at + 1] + lines[at:])
        case 2 | 3:
            alike = [other[0] for other in values if other[0][0].isdigit() == value[0][0].isdigit()]
            return text[: value.start()] + rng.choice(alike) + text[value.end() :]
    return text[: value.start()] + rng.choice(ODD_TOML) + text[value.end() :]


@pytest.mark.parametrize("name", wayfare.game_names())
def test_a_mangled_record_is_read_or_refused(server, name):
    rng = random.Random(name)
    texts = [mangled_record(finished_record(name), rng) for _ in range(30 * EFFORT)]
    statuses = {server.post("/api/replays", record=text).status_code for text in texts}
    assert statuses - {201} == {422}


@pytest.mark.parametrize("name", wayfare.game_names())
def test_a_mangled_component_file_is_refused_or_plays_to_the_end(name):
    rng, standard = random.Random(name), wayfare.load(name).standard_components()
    accepted = 0
    for seed in range(tries := 30 * EFFORT):
        try:
            game = catalog.build(name, None, {}, mangled_components(standard, rng))
        except wayfare.ComponentError:
            continue
        accepted += 1
        state = game.new_state()
        state.journal = []
        state.playout(wayfare.Rng(seed))
        json.dumps([game.board(), state.view(0), state.score_sources()])
    assert 0 < accepted < tries
