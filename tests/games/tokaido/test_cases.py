"""Whole games with known results, played at random by a separate implementation."""

import json
from pathlib import Path

import pytest

import wayfare

FILES = [Path(__file__).with_name(name) for name in ("cases.jsonl", "crossroads-cases.jsonl")]
LINES = [line for file in FILES for line in file.read_text().splitlines()]


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES])
def test_a_known_game_replays_to_its_result(case):
    game = wayfare.load("tokaido", players=case["players"], **case["options"])
    state = game.new_state()
    for name in case["actions"]:
        state.apply(game.parse_action(name))
    assert state.is_over()
    assert (state.scores(), state.winners()) == (case["scores"], case["winners"])
    assert [sum(sources.values()) for sources in state.score_sources()] == case["scores"]
