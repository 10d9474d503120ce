"""Each library's own suite, with the options that change a game's actions and observations."""

import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

import wayfare
from wayfare.adapters import gymnasium, openspiel, pettingzoo


@pytest.fixture(params=["crossroads", "alfred"])
def game(request):
    if request.param == "crossroads":
        return wayfare.load("tokaido", 2, crossroads=True)
    return wayfare.load("darwins-journey", alfred="blue")


@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
def test_pettingzoo(game):
    api_test(pettingzoo.env(game, reward="margin"), num_cycles=500)


@pytest.mark.filterwarnings("ignore:.*not having a spec")
def test_gymnasium(game):
    check_env(gymnasium.env(game, opponents="random"))


def test_openspiel(game):
    pyspiel.random_sim_test(openspiel.load(game), num_sims=1, serialize=True, verbose=False)
