"""Whatever an adapter hands out can be copied, or opened in a fresh process, and goes on alike."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pyspiel

import wayfare
from tests.lab.support import ROOT, environment
from wayfare.adapters import gymnasium as single
from wayfare.adapters import openspiel, pettingzoo
from wayfare.catalog import BUILT_IN, game_class

STEPS = 5
# Importing this module would register the games, so the pickle is opened first.
FRESH_PROCESS = """
import pickle, sys
held = pickle.load(sys.stdin.buffer)
from tests.adapters.test_copies import go_on
pickle.dump([go_on(thing) for thing in held], sys.stdout.buffer)
"""


def go_on(thing):
    """All that a caller sees of the next few steps."""
    if isinstance(thing, pyspiel.Game):
        return str(thing), go_on(thing.new_initial_state())
    if isinstance(thing, pyspiel.State):
        return [spiel_step(thing) for _ in range(STEPS)], str(thing.clone().get_game())
    if isinstance(thing, gymnasium.Env):
        started = hasattr(thing.unwrapped, "seat")
        seen = [] if started else [thing.reset(seed=1)]
        return seen, [gym_step(thing) for _ in range(STEPS)], thing.reset()
    if not hasattr(thing, "agents"):
        thing.reset(seed=1)
    seen = [zoo_step(thing) for _ in range(STEPS)]
    thing.reset()
    return seen, thing.last()


def spiel_step(state):
    state.apply_action(state.legal_actions()[0])
    return state.history(), state.information_state_string(0), state.observation_tensor(1)


def gym_step(table):
    mask = table.unwrapped.action_masks()
    return table.step(np.argmax(mask)) if mask.any() else table.reset()


def zoo_step(table):
    table.step(np.argmax(table.last()[0]["action_mask"]))
    return table.agent_selection, table.last()


def environments(name):
    settings = {"players": 3, "opponents": ["easy", "expert"], "iterations": 2, "reward": "score"}
    for make in (
        lambda: single.env(name, **settings),
        lambda: gymnasium.make("Wayfare-v0", name=name, max_episode_steps=99, **settings),
        lambda: pettingzoo.env(name, players=2, reward="score"),
    ):
        fresh, reset, begun = make(), make(), make()
        reset.reset(seed=2)
        begun.reset(seed=3)
        for _ in range(3):
            (gym_step if isinstance(begun, gymnasium.Env) else zoo_step)(begun)
        yield from (fresh, reset, begun)


def spiel_things(name, **parameters):
    short_name = dict(zip(wayfare.game_names(), openspiel.register(), strict=True))[name]
    game = pyspiel.load_game(short_name, {"players": 2, **parameters})
    state = game.new_initial_state()
    while state.is_chance_node() or len(state.history()) < 10:
        spiel_step(state)
    return [game, game.new_initial_state(), state, state.resample_from_infostate(0, lambda: 0.5)]


def expect_copies_to_go_on_alike(held, folder):
    pickled, copies = pickle.dumps(held), copy.deepcopy(held)
    expected = [go_on(thing) for thing in held]
    np.testing.assert_equal([go_on(thing) for thing in copies], expected)
    command, env = [sys.executable, "-c", FRESH_PROCESS], environment(folder, ROOT)
    printed = subprocess.check_output(command, input=pickled, cwd=folder, env=env)
    np.testing.assert_equal(pickle.loads(printed), expected)


def test_every_games_environments_games_and_states_go_on_alike(tmp_path):
    held = [thing for name in BUILT_IN for thing in (*environments(name), *spiel_things(name))]
    expect_copies_to_go_on_alike(held, tmp_path)


def test_a_copy_does_not_need_the_component_file(tmp_path):
    file = tmp_path / "mine.toml"
    text = game_class("tokaido").standard_components()
    file.write_text(text.replace("farm_coins = 3", "farm_coins = 4"), encoding="utf-8")
    held = [*spiel_things("tokaido", components=str(file)), single.env("tokaido", components=file)]
    file.unlink()
    expect_copies_to_go_on_alike(held, tmp_path)
