import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import wayfare
from tests.kit.test_observer import TwoLayouts
from wayfare.adapters.pettingzoo import env

GAMES = ["tokaido", "toko-island", "darwins-journey"]


def play_out(table, seed):
    """Each agent's total reward and last info in a random game."""
    table.reset(seed=seed)
    rng = wayfare.Rng(seed)
    totals, infos = dict.fromkeys(table.agents, 0.0), {}
    for agent in table.agent_iter():
        seen, reward, over, _, infos[agent] = table.last()
        totals[agent] += reward
        table.step(None if over else rng.choice(list(np.flatnonzero(seen["action_mask"]))))
    return list(totals.values()), infos["player_0"]


# The suite advises against dict observations except in PettingZoo's own masked games.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
@pytest.mark.parametrize("name", GAMES)
def test_passes_pettingzoos_own_suite(name):
    api_test(env(name), num_cycles=1000)
    seed_test(lambda: env(name, players=2), num_cycles=30)
    render_test(lambda render_mode=None: env(name, players=2, render_mode=render_mode))


@pytest.mark.parametrize("name", GAMES)
def test_a_seat_is_shown_nothing_that_it_has_not_seen(name):
    table = env(name, players=3)
    table.reset(seed=1)
    episode, rng = table.unwrapped.episode, wayfare.Rng(1)
    while not (real := episode.state).is_over():
        seat = rng.below(3)
        seen = table.observe(f"player_{seat}")
        episode.state = real.resample(seat, rng)
        np.testing.assert_equal(table.observe(f"player_{seat}"), seen)
        assert seen["action_mask"].any() == (real.to_move() == seat)
        assert not any(table.infos.values())
        episode.state = real
        table.step(real.random_action(rng))


def test_a_rivals_traveler_tiles_show_only_to_that_rival():
    table = env("tokaido", players=2)
    table.reset(seed=0)
    game, seen = table.unwrapped.game, []
    for secret in ("umegae", "satsuki"):
        state = table.unwrapped.episode.state = game.new_state()
        for tile in ("kinko", "chuubei", "hirotada", secret):
            state.apply(game.parse_action(f"draw {tile}"))
        seen.append([table.observe(agent)["observation"].tolist() for agent in table.agents])
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] != seen[1][1]


def test_rewards_add_up_to_the_result():
    wins, info = play_out(env("tokaido", players=3), seed=2)
    scores, winners = info["scores"], info["winners"]
    assert wins == [1 / len(winners) if seat in winners else 0 for seat in range(3)]
    assert play_out(env("tokaido", players=3, reward="score"), seed=2)[0] == scores
    margins, _ = play_out(env("tokaido", players=3, reward="margin"), seed=2)
    assert margins[0] == scores[0] - max(scores[1:])


def test_teammates_each_get_the_whole_win():
    rewards = {tuple(play_out(env("toko-island", players=2), seed)[0]) for seed in range(12)}
    assert (1.0, 1.0) in rewards
    assert rewards <= {(0.0, 0.0), (1.0, 1.0)}


def test_an_illegal_action_raises_and_changes_nothing():
    table = env("tokaido", gastronomy=True)
    table.reset(seed=3)
    before = table.last()
    with pytest.raises(wayfare.IllegalAction, match="not legal now"):
        table.step(np.argmin(before[0]["action_mask"]))
    np.testing.assert_equal(table.last(), before)


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("tokaido", {"reward": "fame"}, "reward must be one of win, trophy, score, margin"),
        ("tokaido", {"render_mode": "rgb_array"}, "render_mode must be"),
        ("tokaido", {"gastronomie": True}, "no option 'gastronomie'"),
        ("toko-island", {"reward": "margin"}, "no rivals"),
    ],
)
def test_wrong_settings_are_named(name, settings, message):
    with pytest.raises(wayfare.OptionError, match=message):
        env(name, **settings)


def test_ten_cards_pay_a_win_and_only_enough_points_a_trophy():
    paid = {}
    for seed in range(12):
        tables = [env("toko-island", 2, mission="kablik", reward=r) for r in ("win", "trophy")]
        (wins, info), (trophies, _) = (play_out(table, seed) for table in tables)
        result = tables[0].unwrapped.episode.state.view()["result"]
        paid[result] = (wins, trophies, info["winners"], info["trophy_winners"])
    assert paid["lost"] == ([0, 0], [0, 0], [], [])
    assert paid["completed"] == ([1, 1], [0, 0], [0, 1], [])
    assert paid["trophy"] == ([1, 1], [1, 1], [0, 1], [0, 1])


@pytest.mark.parametrize(
    "truncate",
    [
        lambda table: table.truncations.update(dict.fromkeys(table.agents, True)),
        lambda table: setattr(table, "truncations", dict.fromkeys(table.agents, True)),
        lambda table: setattr(table.unwrapped, "truncations", dict.fromkeys(table.agents, True)),
        lambda table: table.truncations.update(player_0=True),
        lambda table: table.truncations.update(player_2=True),
    ],
)
def test_a_caller_can_cut_a_game_short_and_start_another(truncate):
    table = env("tokaido", players=3)
    table.reset(seed=1)
    truncate(table)
    left = []
    for agent in table.agent_iter(max_iter=5):
        seen, _, terminated, truncated, _ = table.last()
        left += [agent] * truncated
        assert not terminated
        table.step(None if truncated else np.argmax(seen["action_mask"]))
    assert (sorted(left), table.agents) == (table.possible_agents, [])
    assert play_out(table, seed=2) == play_out(env("tokaido", players=3), seed=2)


def test_pettingzoos_wrapper_can_end_the_game_on_an_illegal_action():
    table = TerminateIllegalWrapper(env("tokaido", players=3), illegal_reward=-1)
    table.reset(seed=1)
    table.step(np.argmin(table.last()[0]["action_mask"]))
    rewards = {}
    for agent in table.agent_iter(max_iter=5):
        rewards[agent] = table.last()[1]
        table.step(None)
    assert rewards == {"player_0": -1, "player_1": 0, "player_2": 0}


def test_the_second_layout_can_be_chosen():
    table = env(TwoLayouts(), observation_layout="features")
    table.reset(seed=1)
    seen = table.observe("player_1")
    assert seen["observation"].tolist() == table.unwrapped.episode.state.features(1)
    assert table.observation_space("player_1").contains(seen)
