import re

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

import wayfare
from examples.sealed_bids.sealed_bids import SealedBids
from tests.kit.test_observer import TwoLayouts
from wayfare.adapters.gymnasium import env
from wayfare.catalog import game_class

GAMES = ["tokaido", "toko-island", "darwins-journey"]


def episode(table, seed):
    """Every step's result when the agent takes its first legal action."""
    _, info = table.reset(seed=seed)
    steps, over = [], False
    while not over:
        seen, reward, over, _, info = table.step(np.argmax(info["action_mask"]))
        steps.append((seen, reward, info))
    return steps


@pytest.mark.parametrize("name", GAMES)
def test_passes_gymnasiums_own_checker(name):
    check_env(gymnasium.make("Wayfare-v0", name=name, players=2).unwrapped)


@pytest.mark.parametrize("name", GAMES)
def test_the_agent_sees_only_its_own_seat_and_is_paid_its_score(name):
    table = env(name, players=2, opponents="random", seat=1, reward="score")
    rng = wayfare.Rng(0)
    seen, info = table.reset(seed=4)
    total, over = 0.0, False
    while not over:
        imagined = table.episode.state.resample(1, rng)
        np.testing.assert_equal(seen, np.float32(imagined.observe(1)))
        assert list(np.flatnonzero(info["action_mask"])) == imagined.legal_actions()
        assert set(info) == {"action_mask", "seat"}
        seen, reward, over, _, info = table.step(imagined.random_action(rng))
        total += reward
    assert total == info["scores"][1]


def test_a_seed_repeats_an_episode_against_searching_bots():
    table = env("tokaido", players=3, opponents=["easy", "expert"], iterations=2)
    first = episode(table, seed=5)
    np.testing.assert_equal(episode(table, seed=5), first)
    assert episode(table, seed=6)[-1][2]["scores"] != first[-1][2]["scores"]


def test_the_agent_gets_every_seat_in_time():
    table = env("tokaido", players=3)
    assert {table.reset(seed=seed)[1]["seat"] for seed in range(20)} == {0, 1, 2}


def test_an_illegal_action_ends_the_episode_as_a_loss():
    table = env("tokaido")
    table.reset(seed=0)
    _, reward, over, _, info = table.step(np.argmin(table.action_masks()))
    assert (reward, over) == (-1, True)
    assert "not legal now" in info["illegal_action"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        table.step(0)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"seat": 4}, "from 0 to 3"),
        ({"opponents": ["easy"]}, "expected 3 bots, found 1"),
        ({"iterations": 0}, "iterations must be above 0"),
    ],
)
def test_wrong_settings_are_named(settings, message):
    with pytest.raises(wayfare.OptionError, match=message):
        env("tokaido", players=4, **settings)


def returns_by_quitting(table, seed, decisions):
    """The total of an agent that takes its first legal action, until it quits."""
    _, info = table.reset(seed=seed)
    total, over = 0.0, False
    while not over:
        pick = np.argmax if decisions else np.argmin
        _, reward, over, _, info = table.step(pick(info["action_mask"]))
        total, decisions = total + reward, decisions - 1
    assert "illegal_action" in info
    return total


@pytest.mark.parametrize(
    ("name", "reward"),
    [
        *[(name, reward) for name in GAMES for reward in ("win", "trophy", "score")],
        ("tokaido", "margin"),
        ("darwins-journey", "margin"),
    ],
)
def test_quitting_early_or_late_is_worse_than_any_way_of_playing_on(name, reward):
    table = env(name, players=2, reward=reward)
    steps = episode(table, seed=1)
    totals_so_far = np.cumsum([reward for _, reward, _ in steps])
    for decisions in (0, len(steps) - 1):
        total = returns_by_quitting(table, 1, decisions)
        assert total == table.lowest_return - 1 < min(totals_so_far)


def test_quitting_does_not_pay_with_a_house_rules_huge_scores(tmp_path):
    text = game_class("tokaido").standard_components()
    text = re.sub(r"(?m)^(\w*points) = \d+", r"\1 = 99", text)
    (tmp_path / "rich.toml").write_text(text, encoding="utf-8")
    table = env("tokaido", players=2, reward="margin", components=tmp_path / "rich.toml", seat=0)
    steps = episode(table, seed=1)
    own, rival = steps[-1][2]["scores"]
    assert sum(reward for _, reward, _ in steps) == own - rival
    assert returns_by_quitting(table, 1, 0) < -rival < -500


def test_a_rout_beyond_all_expectation_is_still_better_than_quitting():
    table = env("tokaido", players=2, reward="margin", seat=0)
    table.lowest_return = -5
    steps = episode(table, seed=1)
    own, rival = steps[-1][2]["scores"]
    assert own - rival < -6
    assert sum(reward for _, reward, _ in steps) == -5
    assert returns_by_quitting(table, 1, 0) == -6


def test_make_gives_the_environment_itself_as_the_manual_says():
    table = gymnasium.make("wayfare.adapters.gymnasium:Wayfare-v0", name="tokaido")
    for too_early in (table.action_masks, table.render, lambda: table.step(0)):
        with pytest.raises(gymnasium.error.ResetNeeded):
            too_early()
    _, info = table.reset(seed=1)
    np.testing.assert_equal(table.action_masks(), info["action_mask"])


def test_the_mask_is_found_through_wrappers_and_vectors():
    limited = gymnasium.make("Wayfare-v0", name="tokaido", max_episode_steps=5)
    _, info = limited.reset(seed=1)
    np.testing.assert_equal(limited.get_wrapper_attr("action_masks")(), info["action_mask"])
    tables = gymnasium.make_vec("Wayfare-v0", 2, name="tokaido")
    _, infos = tables.reset(seed=1)
    np.testing.assert_equal(np.stack(tables.call("action_masks")), infos["action_mask"])


@pytest.mark.parametrize("most_steps", [None, 3])
@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_native_vector_gives_what_gymnasiums_own_would(mode, most_steps):
    settings = {"name": SealedBids(), "reward": "score", "max_episode_steps": most_steps}
    native = gymnasium.make_vec("Wayfare-v0", 3, autoreset_mode=mode, **settings)
    sync = gymnasium.make_vec("Wayfare-v0", 3, "sync", {"autoreset_mode": mode}, **settings)
    assert not isinstance(native, SyncVectorEnv)
    assert native.metadata == sync.metadata
    assert native.observation_space == sync.observation_space
    assert native.action_space == sync.action_space
    np.testing.assert_equal(native.reset(seed=1), sync.reset(seed=1))
    for step in range(14):
        actions = native.action_masks().argmax(1)
        # From its second step on, this is a bid that was made already.
        actions[0] = 0
        results = native.step(actions)
        assert data_equivalence(results, sync.step(actions), exact=True), step
        if mode == AutoresetMode.DISABLED and (ended := results[2] | results[3]).any():
            with pytest.raises(gymnasium.error.ResetNeeded):
                native.step(actions)
            resets = [tables.reset(options={"reset_mask": ended}) for tables in (native, sync)]
            np.testing.assert_equal(*resets)


def test_the_second_layout_can_be_chosen():
    table = env(TwoLayouts(), observation_layout="features", seat=0)
    assert table.reset(seed=1)[0].tolist() == table.episode.state.features(0)
    tables = gymnasium.make_vec("Wayfare-v0", 2, name=TwoLayouts(), observation_layout="features")
    assert tables.reset()[0].shape == tables.observation_space.shape == (2, 4)
