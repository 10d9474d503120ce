"""Bots and strategies can be copied and pickled at any time, and then choose the same."""

import copy
import pickle
import subprocess
import sys

import pytest

import wayfare
from tests.games.toko_island.scenario import Scenario, edited
from wayfare.bots import LEVELS

SETS = {"standard": None, "rules of thumb": edited(("actions = 1", "actions = 5"))}
CHOOSE = """
import pickle, sys
print([bot.choose(state) for bot, state in pickle.load(sys.stdin.buffer)])
"""


def scenario_with(components):
    return Scenario("herschel", components=components).find("S").play("place 1 1").draw()


def test_every_level_chooses_the_same_when_copied_or_opened_in_a_fresh_process():
    saved, choices = [], []
    for components in SETS.values():
        scenario = scenario_with(components)
        for level in LEVELS:
            bot, state = (
                wayfare.make_bot(level, scenario.game, 3, iterations=2),
                scenario.state.clone(),
            )
            for _ in range(2):
                twin = copy.deepcopy(bot)
                saved.append(pickle.loads(pickle.dumps((bot, state))))
                choices.append(bot.choose(state))
                assert twin.choose(state) == choices[-1]
                state.apply(choices[-1])
                while state.to_move() == wayfare.CHANCE:
                    state.apply(state.legal_actions()[0])
    printed = subprocess.check_output([sys.executable, "-c", CHOOSE], input=pickle.dumps(saved))
    assert printed.decode().strip() == str(choices)


@pytest.mark.parametrize("name", SETS)
def test_a_strategy_keeps_its_settings_and_leaves_its_weights_out(name):
    scenario = scenario_with(SETS[name])
    strategy = scenario.game.strategy().for_level("normal")
    strategy.exploration = 0.123
    pickled = pickle.dumps(strategy)
    assert len(pickled) < len(pickle.dumps(scenario.game)) + 1000
    for twin in pickle.loads(pickled), copy.deepcopy(strategy), copy.copy(strategy):
        assert (type(twin), twin.name, twin.exploration) == (type(strategy), name, 0.123)
        assert twin.candidates(scenario.state) == strategy.candidates(scenario.state)
