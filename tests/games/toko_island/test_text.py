"""The engine's English, read aloud."""

import re

import pytest

import wayfare
from tests.games.toko_island.scenario import Scenario, random_positions


def told(scenario):
    return [
        line for event in scenario.events if (line := scenario.game.narrate(event, ["Ada", "Ben"]))
    ]


def test_a_turn_is_told_in_whole_sentences():
    scenario = Scenario("kablik", "easy", card="tiki-jade", token="rake")
    scenario.play("tool pickaxe 3 special").dig("beach1", "mask").dig("beach2", "jade")
    scenario.play("draw tiki-mask", "count beach1 1")
    assert told(scenario) == [
        "The card now asks for a tiki or a jade stone.",
        "Ada takes a pickaxe with the rake token, and has 3 actions on the beach.",
        "Ada turns over a small token at beach1.",
        "Ada turns over a small token at beach2.",
        "The small jade stone is a match.",
        "That makes 1 card.",
        "The jade stone scores 3 points.",
        "The card now asks for a tiki or a mask.",
        "Ada counts the small mask that is face up at beach1.",
        "That makes 2 cards.",
        "The mask scores 3 points.",
    ]


@pytest.mark.parametrize("mission", ["lamarck", "darwin"])
def test_one_of_a_thing_is_never_plural(mission):
    game = wayfare.load("toko-island", 2, mission=mission, level="hard")
    said = " ".join(state.describe() for state in random_positions(game, 1))
    assert re.search(r"\b1 (tool left|point) ", said)
    assert not re.search(r"\b1 (tools|points|actions)", said)
