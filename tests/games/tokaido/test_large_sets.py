"""Every set within the stated limits plays to the end, and one past them is refused."""

import copy
import pickle
import random
import subprocess
import sys
import threading
from functools import partial
from itertools import product

import pytest
import tomli
import tomli_w

import wayfare
from tests.conformance.generated_sets import play_generated_sets
from tests.games.tokaido.generate import generate
from tests.games.tokaido.journeys import extreme, long_road, walk
from wayfare.bots import LEVELS
from wayfare.catalog import build
from wayfare.lab.conformance.walk import fingerprint


def test_generated_sets_play_to_the_end_with_every_bot():
    outcomes = play_generated_sets(partial(generate, longest=40), range(12))
    assert outcomes["played"] >= 8


def test_no_generated_game_outruns_max_steps():
    closest = 0.0
    for seed, crossroads in [*product(range(30), [False]), *product(range(8), [True])]:
        try:
            text = tomli_w.dumps(generate(random.Random(seed)))
            game = build("tokaido", 2 + seed % 4, {"crossroads": crossroads}, text)
        except wayfare.ComponentError:
            continue
        state, rng, steps = game.new_state(), wayfare.Rng(seed), 0
        while not state.is_over():
            # The lowest action is the nearest space, so that every place on the road is visited.
            chance = state.to_move() == wayfare.CHANCE
            state.apply(state.sample_chance(rng) if chance else state.legal_actions()[0])
            steps += 1
        closest = max(closest, steps / game.max_steps())
    assert 0.8 < closest <= 1


def test_an_expert_chooses_where_scores_lie_thousands_apart():
    game = extreme("max")
    states = walk(game, 1, lambda state: state.legal_actions()[0 if state.to_move() else -1])
    state = next(state for state in states if max(state.scores()) - min(state.scores()) > 5000)
    assert state.is_legal(wayfare.make_bot("expert", game, 1, iterations=3).choose(state))
    assert 0 <= min(state.observe(0)) <= max(state.observe(0)) <= 1


def test_only_a_longer_game_than_the_standard_one_makes_a_review_search_less():
    assert wayfare.load("tokaido", 5).strategy().advisor().iteration_cost == 1
    assert extreme("max").strategy().iteration_cost > 5


def test_the_end_of_the_longest_road_is_copied_and_freed_on_a_small_stack():
    *_, end = walk(long_road(["inn"] * 198, "offered_meal"), 1)
    assert len(end.meals.history) > 5000
    same = []

    def copy_and_free():
        for made in (pickle.loads(pickle.dumps(end)), copy.deepcopy(end)):
            same.append(fingerprint(made) == fingerprint(end))
        same.append(len(copy.deepcopy(end.meals).history) == len(end.meals.history))

    usual = threading.stack_size(256 * 1024)
    try:
        thread = threading.Thread(target=copy_and_free)
        thread.start()
    finally:
        threading.stack_size(usual)
    thread.join()
    assert same == [True] * 3


def test_strategies_and_bots_are_copied_whole_and_open_in_a_fresh_process():
    game = long_road(["farm*"] * 60, "none")
    state = next(walk(game, 1))
    strategies = [game.strategy(), *(game.strategy().for_level(level) for level in LEVELS)]
    bots = [wayfare.make_bot(level, game, 1, iterations=3) for level in LEVELS]
    held = pickle.dumps(copy.deepcopy((state, strategies, bots)))
    report = "[one.iteration_cost for one in strategies], [bot.choose(state) for bot in bots]"
    opening = "import pickle, sys; state, strategies, bots = pickle.load(sys.stdin.buffer)"
    script = f"{opening}; print(({report}))"
    fresh = subprocess.run(
        [sys.executable, "-c", script], input=held, capture_output=True, check=True
    )
    expected = [one.iteration_cost for one in strategies], [bot.choose(state) for bot in bots]
    assert fresh.stdout.decode().strip() == str(expected)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda file: file["road"].update(spaces=["inn", *["farm"] * 199, "inn"]), "at most 200"),
        (
            lambda file: file["souvenirs"]["cards"].extend(file["souvenirs"]["cards"] * 4),
            "most 100",
        ),
        (lambda file: file["meals"]["cards"][0].update(copies=51), "at most 50"),
        (lambda file: file["panoramas"]["cards"][0].update(parts=11), "at most 10"),
        (lambda file: file["figures"].update(farm_coins=100), "at most 99"),
        (lambda file: file["travelers"]["cards"].pop(), "expected at least 10"),
    ],
)
def test_a_file_past_a_limit_is_refused_with_that_limit(change, message):
    file = tomli.loads(wayfare.load("tokaido").standard_components())
    change(file)
    with pytest.raises(wayfare.ComponentError, match=message):
        build("tokaido", 5, {}, tomli_w.dumps(file))
