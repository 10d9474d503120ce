"""Trained policies and published seeds rely on action numbers, observations and seeded games.

After a change that is meant to alter them, with its upgrade step in the changelog:

    python -m tests.recorded.test_numbering > tests/recorded/numbering.json
"""

import hashlib
import json
from pathlib import Path

import pytest

import wayfare
from wayfare.catalog import BUILT_IN


def digest(value):
    return hashlib.blake2s(json.dumps(value).encode(), digest_size=8).hexdigest()


def digests(name):
    info, found = wayfare.load(name).info, {}
    for players in range(info.min_players, info.max_players + 1):
        game, rng = wayfare.load(name, players), wayfare.Rng(players)
        state, observations, features, playouts = game.new_state(), [], [], []
        for step, action in enumerate(wayfare.play_game(game, ["random"] * players).actions):
            state.apply(game.parse_action(action))
            if step % 10 == 0:
                observations.append(state.observe(step // 10 % players))
                features.append(state.features(step // 10 % players))
        for state in (game.new_state() for _ in range(5)):
            playouts.append([state.playout(rng), state.scores()])
        found[f"{players} players"] = {
            "actions": digest([game.num_actions, game.action_names]),
            "observations": digest([game.observation_layout(), observations]),
            "features": digest([game.feature_layout(), features]),
            "playouts": digest(playouts),
        }
    return found


@pytest.mark.parametrize("name", BUILT_IN)
def test_they_are_as_released(name):
    assert digests(name) == json.loads(Path(__file__).with_name("numbering.json").read_text())[name]


if __name__ == "__main__":
    print(json.dumps({name: digests(name) for name in BUILT_IN}, indent=1))
