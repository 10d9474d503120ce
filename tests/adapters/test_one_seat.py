import pyspiel
import pytest

import wayfare
from tests.one_seat import WALK, Climb, Race
from wayfare.adapters import gymnasium, openspiel, pettingzoo


@pytest.mark.parametrize(
    ("hare", "reward", "total"),
    [
        *[("slow", "win", 1), ("slow", "trophy", 1), ("slow", "score", 6), ("slow", "margin", 3)],
        *[("fast", "win", 0), ("fast", "trophy", 0), ("fast", "score", 6), ("fast", "margin", -3)],
    ],
)
def test_each_reward_is_right_for_a_win_and_a_loss(hare, reward, total):
    game = wayfare.load(Race, hare=hare)
    seat, seats = gymnasium.env(game, reward=reward), pettingzoo.env(game, reward=reward)
    seat.reset(seed=0)
    steps = [seat.step(WALK) for _ in range(3)]
    assert sum(step[1] for step in steps) == total
    seats.reset(seed=0)
    paid = [seats.step(WALK) or seats.rewards["player_0"] for _ in range(3)]
    assert sum(paid) == total
    result = {"slow": ([0], 3), "fast": ([], 9)}[hare]
    for info in (steps[-1][-1], seats.infos["player_0"]):
        assert (info["winners"], info["opponent_score"]) == result


def test_a_margin_needs_an_opponent():
    with pytest.raises(wayfare.OptionError, match="no rivals to lead"):
        gymnasium.env(wayfare.load(Climb), reward="margin")


@pytest.mark.parametrize(
    ("game", "returns"),
    [(wayfare.load(Race, 1), 1), (wayfare.load(Race, hare="fast"), 0), (wayfare.load(Climb), 0)],
)
def test_openspiel_knows_that_one_seat_can_lose(game, returns):
    spiel = openspiel.load(game)
    kind = spiel.get_type()
    assert (kind.utility, spiel.utility_sum()) == (pyspiel.GameType.Utility.GENERAL_SUM, None)
    assert (kind.min_num_players, kind.max_num_players) == (1, 1)
    state = spiel.new_initial_state()
    for _ in range(3):
        state.apply_action(WALK)
    assert state.returns() == [returns]


def test_openspiel_keeps_the_rivals_game_constant_sum_and_names_the_default_opponent():
    rivals = openspiel.load(wayfare.load(Race))
    kind = rivals.get_type()
    assert (kind.utility, rivals.utility_sum()) == (pyspiel.GameType.Utility.CONSTANT_SUM, 1)
    assert kind.min_num_players == 2
    assert pyspiel.load_game("wayfare_race(players=1)").get_parameters()["hare"] == "slow"
