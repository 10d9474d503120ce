"""Refusals' keys and values."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentSerializer, parse

import wayfare.server
from wayfare.core.problems import DEMANDS, value_names
from wayfare.server.refusal_keys import CODES
from wayfare.server.refusals import KEYS
from wayfare.server.routes.errors import KEYS_BY_ERROR

# The place of the key among each one's arguments.
TAKE_A_KEY = {"Refusal": 0, "Quota": 1, "RateLimit": 1}


def keys_in_source():
    """Each key that is written in a call, and the names of the values that go with it."""
    for path in Path(wayfare.server.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in TAKE_A_KEY:
                key = call.args[TAKE_A_KEY[call.func.id]]
                for one in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
                    if isinstance(one, ast.Constant):
                        yield one.value, frozenset(value.arg for value in call.keywords)


def test_every_key_is_raised_with_just_the_values_that_its_words_need():
    raised = {*keys_in_source(), *((key, frozenset(["message"])) for key in KEYS_BY_ERROR.values())}
    assert raised == {(key, frozenset(value_names(words))) for key, (*_, words) in KEYS.items()}
    assert len(KEYS) == sum(map(len, CODES.values()))


def test_the_browser_words_every_key_with_no_value_but_its_own():
    catalogue = Path(__file__).parents[2] / "web/locales/en/shell/refusals.ftl"
    worded = {
        entry.id.name: set(re.findall(r"\{ \$(\w+)", FluentSerializer().serialize_entry(entry)))
        for entry in parse(catalogue.read_text(encoding="utf-8")).body
        if hasattr(entry, "id") and entry.id.name.startswith(("refusal-", "fault-"))
    }
    sent = {f"refusal-{key}": {*value_names(words)} for key, (*_, words) in KEYS.items()}
    sent |= {f"fault-{kind}": {"field", *value_names(words)} for kind, words in DEMANDS.items()}
    # Its problems are worded one by one, as faults.
    del sent["refusal-bad_fields"]
    assert worded.keys() == sent.keys()
    assert {
        name: values - sent[name] for name, values in worded.items() if values - sent[name]
    } == {}


def test_the_manual_lists_every_code_under_its_status():
    manual = (Path(__file__).parents[2] / "docs/http-api.md").read_text(encoding="utf-8")
    listed = {
        (code, int(status))
        for statuses, codes in re.findall(r"^\| ([\d, ]+) \|(.*)$", manual, re.MULTILINE)
        for status in statuses.split(",")
        for code in re.findall(r"`(\w+)`", codes)
    }
    assert listed == set(CODES)


def problem(key, kind, **values):
    return {"key": key, "kind": kind, "values": values}


@pytest.mark.parametrize(
    ("body", "key", "values"),
    [
        ({"game": "tokaido", "step": 3}, "step_without_record", {}),
        (
            {"game": "tokaido", "seats": ["human", "genius"]},
            "unknown_bot",
            {"name": "genius", "choices": ["random", "easy", "normal", "expert"]},
        ),
        (
            {"record": "[]"},
            "bad_record",
            {"message": "This is not a game record: expected a JSON object."},
        ),
        ({"game": "tokaido"}, "bad_setup", {"message": "Tokaido takes 2 to 5 players, not 1."}),
        (
            {"title": "x" * 41, "record": 5, "{a}": 1},
            "bad_fields",
            {
                "problems": [
                    problem("title", "string_too_long", max_length=40),
                    problem("record", "string_type"),
                    problem("record", "dict_type"),
                    problem("{a}", "extra_forbidden"),
                ]
            },
        ),
        ({"title": "a\0"}, "bad_fields", {"problems": [problem("title", "control_characters")]}),
    ],
)
def test_a_refusal_has_a_key_and_values(server, body, key, values):
    answer = server.post("/api/tables", **{"seats": ["human"], **body}).json()
    assert (answer["code"], answer["key"], answer["values"]) == ("invalid", key, values)
