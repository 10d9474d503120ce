from statistics import fmean

import numpy as np
import pytest

import wayfare
from tests.bots.coach.positions import GAME, SETUPS, actions_of, easy_game, last_decision
from tests.games.toko_island.scenario import Scenario
from wayfare.bots import coach
from wayfare.bots.coach import habits, reviews
from wayfare.bots.coach.comparison import Comparison, compare
from wayfare.bots.coach.luck import luck_of
from wayfare.bots.coach.outlook import CHANCES, Outlook
from wayfare.bots.coach.trials import trials_at


@pytest.mark.parametrize("name", SETUPS)
def test_the_decisions_account_for_every_step(name):
    _, actions, decisions = easy_game(name)
    steps = [a for one in decisions for a in (one.played, *one.draws) if a is not None]
    assert steps == actions
    assert decisions[-1].state.is_over()


def test_a_blunder_is_found_and_named():
    fault = coach.review(last_decision(actions_of("move 14"))).judgement.fault
    assert int(fault.better.split()[1]) < 8
    assert (fault.comparison.grade, fault.habit) == ("blunder", "hurried")
    assert fault.comparison.cost > 0.1
    assert fault.comparison.points > 3


def test_one_of_two_equal_moves_is_no_mistake():
    menu = [f"draw {meal}" for meal in ("unagi", "fugu", "udon", "sashimi")]
    # Seat 0 arrives last, and the dishes left have one price and no second copy.
    opening = ["move 12", "move 14", *menu, "eat none", "move 14", "discard udon", "move 14"]
    decision = last_decision(actions_of(*opening, "eat unagi"))
    for seed in range(4):
        assert coach.review(decision, seed).judgement.fault is None
    unagi, fugu, none = ((GAME.parse_action(f"eat {dish}"),) for dish in ("unagi", "fugu", "none"))
    assert compare(decision.state, fugu, unagi, effort=1).grade in ("best", "equal")
    assert compare(decision.state, none, unagi, effort=1).points > 1


def test_a_review_does_not_depend_on_a_menu_that_the_seat_had_not_seen():
    def review(*menu):
        drawn = [f"draw {meal}" for meal in menu]
        return coach.review(last_decision(actions_of("move 14", *drawn, "eat none", "move 12")))

    assert review("dango", "dango", "dango", "tofu") == review("udon", "fugu", "unagi", "sashimi")


def test_a_match_that_had_been_seen_is_recalled():
    scenario = Scenario().play("tool rake 3").dig("beach1", "jade").dig("beach2", "mask").waste(9)
    scenario.play("tool rake 3").dig("beach3", "tiki").play("draw jade-1")
    played = scenario.game.parse_action("turn beach2")
    fault = coach.review(reviews.Decision(0, scenario.state, played, ())).judgement.fault
    assert (fault.better, fault.habit, fault.why["name"]) == (
        "turn beach1",
        "forgot_match",
        "seen_match",
    )
    words = coach.in_english(fault.comparison.remarks, scenario.game)
    assert words.startswith(
        "The better move goes for a small jade stone seen earlier, which matches; "
        "the one played, for a small mask seen earlier, which does not match."
    )


def test_a_lost_legend_counts_though_the_trophy_is_safe():
    game = wayfare.load("toko-island", 1, mission="kablik")
    actions = [game.parse_action(name) for name in wayfare.play_game(game, ["easy"], 0).actions]
    worst = coach.summarise(map(coach.review, coach.decisions(game, actions)), game)["marks"][0]
    assert worst["cost"] < 0.01 < 0.5 < worst["bonus"]
    assert (worst["grade"], worst["remarks"][-1]["kind"]) == ("blunder", "bonus_loss")


def test_luck_is_what_a_draw_gave_beyond_its_odds():
    state = last_decision(actions_of("move 5")).state
    trials = trials_at(state)
    state.apply(GAME.parse_action("move 5"))
    draws, odds = zip(*state.chance_outcomes(), strict=True)
    luck = [luck_of(trials, state, [draw], wayfare.Rng())[CHANCES + 2] for draw in draws]
    assert luck[0] < -0.2 < 0.2 < luck[1]
    assert np.dot(odds, luck) == pytest.approx(0, abs=1e-6)


def test_a_whole_review_tells_a_weak_player_from_a_strong_one():
    record = wayfare.play_game(GAME, [wayfare.make_bot("expert", GAME, iterations=4), "random"], 2)
    decisions = coach.decisions(GAME, [GAME.parse_action(name) for name in record.actions])
    lesson = coach.summarise([coach.review(one, effort=0.4) for one in decisions], GAME)
    strong, weak = lesson["seats"]
    assert strong["accuracy"] > 85 > 60 > weak["accuracy"]
    assert weak["play"]["points"] < -20 < strong["play"]["points"]
    assert weak["habits"][0]["name"] in ("hurried", "neutral_pawn")
    assert fmean(mark["seat"] for mark in lesson["marks"]) > 0.8
    assert lesson["chances"][-1] == {
        "step": len(record.actions),
        "chances": [1, 0],
        "scores": record.scores,
        "bonus": 0,
    }


def step(number, chance=0.5, loss=0.0, gain=0.0, habit=None):
    fault = habit and reviews.Fault("", None, habit, Comparison("mistake", 0.1, 0, loss, []))
    outlook = Outlook(0, 0, 0, [chance, 1 - chance], [0, 0], [0])
    return reviews.StepReview(number, outlook, reviews.Judgement("", loss, gain, None, fault), None)


def test_the_chart_drops_a_lone_spike_and_keeps_a_fall():
    steps = [step(n, chance) for n, chance in enumerate([0.5, 0.5, 0.7, 0.5, 0.5, 0.2, 0.2, 0])]
    chart = [point["chances"][0] for point in coach.summarise(steps, GAME)["chances"]]
    assert chart == [0.5] * 5 + [0.2] * 2 + [0]


def test_a_lesson_counts_what_recurs_and_finds_the_best_move():
    lapses = [(2, "hurried"), (3, "gave_much"), (4, "hurried")]
    steps = [step(n, loss=loss, habit=habit) for n, (loss, habit) in enumerate(lapses)]
    lesson = coach.summarise([*steps, step(3, gain=2.5), step(4, gain=3)], GAME)
    assert [mark["step"] for mark in lesson["marks"]] == [2, 1, 0]
    assert lesson["best_move"]["step"] == 4
    own, idle = lesson["seats"]
    assert own["habits"] == [{"name": "hurried", "times": 2, "cost": 0.2, "bonus": 0, "points": 6}]
    assert (own["accuracy"], own["play"]["points"], idle["accuracy"]) == (49, -9, None)


@pytest.mark.parametrize(
    ("times", "trend"),
    [
        ([5, 4, 0, 0, 0], "unknown"),
        ([4, 3, 4, 1, 0, 0], "falling"),
        ([0, 0, 1, 3, 4, 4], "rising"),
        ([4, 0, 2, 1, 0, 2], "unclear"),
        ([0, 0, 0, 1, 1, 1], "unclear"),
        ([0] * 6, "unclear"),
    ],
)
def test_a_trend_is_claimed_only_where_luck_could_not_explain_it(times, trend):
    assert habits.trend(times, fmean(times)) == trend
