"""Properties of seeded games against him."""

import re
import statistics
from collections import Counter
from itertools import pairwise

import pytest

import wayfare
from tests.games.darwins_journey.alfred.scene import Solo
from tests.games.darwins_journey.english import not_sentences, slips
from wayfare.games.darwins_journey.components.terms import LEVELS

COSTS = {"placed": "penalty", "paid": "coins", "seal_taken": "coins"}
COSTS |= {"tent_pitched": "coins", "unlocked": "coins"}


def played(level, seed):
    state = wayfare.load("darwins-journey", alfred=level).new_state()
    state.journal = []
    state.playout(wayfare.Rng(seed))
    return state, [event.public for event in state.journal]


def test_his_mean_score_rises_with_the_level():
    means = []
    for level in LEVELS:
        game = wayfare.load("darwins-journey", alfred=level)
        states = [game.new_state() for _ in range(12)]
        for seed, state in enumerate(states):
            state.playout(wayfare.Rng(seed))
        means.append(statistics.fmean(state.opponent_score() for state in states))
    assert all(low + 10 < high for low, high in pairwise(means))


@pytest.mark.parametrize(("seed", "level"), list(enumerate(LEVELS)))
def test_his_events_alone_account_for_all_that_he_has(seed, level):
    state, events = played(level, seed)
    alfred, have = state.view()["alfred"], Counter(coins=state.components.alfred.coins, space=1)
    for event in (event for event in events if event.get("seat") == 1):
        kind = event["kind"]
        have["coins"] -= event[COSTS[kind]] if kind in COSTS else 0
        if kind == "gained":
            have[event["effect"]["kind"]] += event["effect"]["amount"]
        elif kind == "alfred_exchanged" and event["what"] == "coins":
            have["coins"] -= event["amount"]
        elif kind == "alfred_advanced":
            assert event["path"][0] == have["space"] % 12 + 1
            have["space"] = event["path"][-1]
        elif kind == "goal_scored":
            have["vp"] += event["total"]
        assert have["coins"] >= 0
        after = (have["vp"], min(have["coins"], 12), have["evolution"], have["space"])
        assert tuple(event["after"].values()) == after
    final = sum(event["points"][1] for event in events if event["kind"] == "final_scored")
    assert have["vp"] + final == alfred["score"] == sum(alfred["sources"].values())
    assert have["coins"] == alfred["coins"]
    assert all(max(Counter(row["seals"]).values()) <= 3 for row in alfred["workers"])
    kinds = Counter(event["kind"] for event in events if event.get("seat") == 1)
    assert kinds["alfred_drew"] == kinds["placed"] + kinds["alfred_rested"] == 20


def test_watching_a_game_does_not_change_it():
    unwatched = wayfare.load("darwins-journey", alfred="green").new_state()
    unwatched.playout(wayfare.Rng(5))
    assert unwatched.view() == played("green", 5)[0].view()


def test_his_turns_are_told_without_a_slip():
    log, others = [], []
    for seed, level in enumerate(LEVELS):
        state, events = played(level, seed)
        log += filter(None, (state.game.narrate(event, ["Ada"]) for event in events))
        others += [cell for cell in re.split(r":?\n *|  +", state.describe(0)) if cell]
    assert len({line for line in log if line.startswith("Alfred")}) > 200
    assert (not_sentences(log), slips(log + others)) == ([], {})


def test_the_terminal_says_why_he_chose_as_he_did():
    scene = Solo(coins=6).rows("Y", "BB").unused("B").open("navigation-2", "navigation-3")
    assert scene.occupy("unlock-1").occupy("exploration-1").card(5).told()[:6] == [
        "Alfred draws card 5.",
        "Alfred passes over an unlock: that diary already has a worker.",
        "Alfred chooses a main action (A, C, B, D) with worker B (A is used; C is used).",
        "Alfred picks the navigation-3 spot for worker B, as it is the lowest that he can use.",
        "Alfred places worker B on the navigation-3 spot, paying 3 coins.",
        "Alfred pays 3 coins.",
    ]
    assert "rows A:Y---]--* B:BB-]---* C:G--]---* D:R-]----*" in scene.state.describe(0)


def test_an_observation_has_all_of_his_board():
    scenes = [Solo(), Solo(coins=1), Solo().rows("YGB"), Solo().rows("YBG"), Solo().unused("AB")]
    scenes += [Solo().does(effect) for effect in ("bonus 1", "navigate 1", "stamps 1", "vp 1")]
    scenes += [Solo(), Solo()]
    scenes[-2].state.face_up, scenes[-1].state.first_bonus = (3,), 1
    assert len({tuple(scene.state.observe(0)) for scene in scenes}) == len(scenes)
