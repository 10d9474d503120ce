import re
import subprocess
import sys
from itertools import chain
from typing import get_args

import pytest
from pydantic import TypeAdapter

import wayfare
from tests.bots.remarks import WORDED
from tests.games.darwins_journey.scene import Scene
from tests.games.tokaido.journeys import before_inn, do, draw
from tests.games.toko_island.scenario import Scenario
from wayfare.bots import coach
from wayfare.bots.coach import english, reasons, reviews
from wayfare.bots.coach.outlook import Outlook, clear_gap
from wayfare.bots.coach.remarks import Remark
from wayfare.core.strategy import Strategy

GAME = wayfare.load("tokaido", 2, initiation=True)


def actions_of(*names):
    return [GAME.parse_action(name) for name in ("start neutral", "start 1", "start 0", *names)]


def test_a_hint_gives_a_few_legal_moves_with_figures_and_reasons():
    state = before_inn(inn=54)
    state.pawns[1].points = 1
    advice = coach.hint(
        draw(do(state, "move 54"), "dango", "sushi", "unagi", "tofu"), iterations=200
    )
    assert len({move.action for move in advice}) == 3
    best = advice[0]
    assert (best.action, best.expected_score) == ("eat unagi", 9)
    assert best.reason.startswith("+6 points, -3 coins. 100% to win, against ")
    assert best.reason.endswith("more points from achievements.")


def test_a_hint_calls_equal_moves_too_close():
    state = draw(do(before_inn(inn=54), "move 54"), "udon", "fugu", "unagi", "sashimi")
    assert "too close to call against the best" in coach.hint(state, iterations=200)[1].reason


def test_a_hint_does_not_depend_on_a_menu_that_the_seat_has_not_seen():
    def advice(*menu):
        state = do(draw(do(before_inn(inn=41), "move 41"), *menu), "eat none")
        return coach.hint(state, iterations=20)

    assert advice("dango", "dango", "dango", "tofu") == advice("udon", "fugu", "unagi", "sashimi")


def test_a_hint_does_not_depend_on_the_crew_cards_in_other_hands():
    state, rng = wayfare.load("darwins-journey", 2).new_state(), wayfare.Rng(1)
    while state.to_move() == wayfare.CHANCE:
        state.apply(state.sample_chance(rng))
    other = state.resample(state.to_move(), rng)
    assert other.hands != state.hands
    assert coach.hint(other, iterations=10) == coach.hint(state, iterations=10)


def test_hints_name_different_spots_and_how_each_turn_goes_on():
    scene = Scene().seals(2, "GB").seals(3, "GB").seals(4, "GB")
    advice = coach.hint(scene.state, iterations=20)
    assert len({move.action.split()[2] for move in advice}) == 3
    for move in advice:
        after = scene.state.clone()
        after.apply(after.game.parse_action(move.action))
        assert after.game.parse_action(move.sequel) in after.legal_actions()


def test_hints_name_the_ways_to_do_a_thing_if_there_is_only_one_thing_to_do():
    scene = Scene().play("place 1 correspondence-1", "stamp 1 to 2")
    advice = coach.hint(scene.state, iterations=20)
    assert {move.action for move in advice} == {"stamp 1 to 2", "stamp 2 to 2", "stamp 3 to 2"}


def test_a_hint_plans_no_meal_from_a_menu_that_the_seat_has_not_seen():
    state = do(draw(do(before_inn(inn=41), "move 41"), "udon", "fugu", "unagi", "tofu"), "eat none")
    to_the_inn = [move for move in coach.hint(state, iterations=20) if move.action == "move 41"]
    assert [move.sequel for move in to_the_inn] == [None]


def test_a_hint_tells_a_remembered_treasure_from_a_gamble():
    scenario = Scenario(memory_aid=True).play("tool rake 1")
    gamble = coach.hint(scenario.state, iterations=40)[0]
    assert re.match(r"Scores about (once|[2-5] times) in 10 before the turn", gamble.figures)

    # The first card's find draws a second card, which wants what was seen at beach1.
    scenario = Scenario(memory_aid=True).play("tool rake 2", "turn beach1")
    wanted = scenario.view["cards"][0]["treasures"]
    seen = next(face for name in scenario.legal if (face := name.split()[1]) not in wanted)
    scenario.play(f"face {seen}", "stop", "tool shovel 1").dig("jungle1", wanted[0])
    scenario.play(next(draw for draw in scenario.legal if seen in draw), "stop", "tool rake 1")
    sure = {hint.action: hint for hint in coach.hint(scenario.state, iterations=40)}["turn beach1"]
    assert sure.figures.startswith("Should score 1 point before the turn passes. ")


def test_a_hint_for_a_crew_gives_the_odds_of_a_legend_and_no_impossible_score():
    scenario = Scenario(level="easy", memory_aid=True)
    for move in coach.hint(scenario.state, iterations=20):
        assert 9.9 < move.expected_score <= 10
        assert re.search(
            r"Over 99% for the trophy and (over )?\d+% for a legendary result", move.figures
        )
    (any_hole,) = coach.hint(scenario.play("tool rake 1").state, iterations=20)
    assert any_hole.figures.endswith("; no other move looks better.")


def test_a_hint_tells_apart_two_certain_scores():
    scenario = Scenario("herschel", "easy", memory_aid=True)
    outlooks = [Outlook(scenario.game.strategy().advisor(), 0) for _ in range(2)]
    for outlook, score in 2 * list(zip(outlooks, (17.0, 16.0), strict=True)):
        outlook.add(0, scenario.state, [score, score])
    remark = reasons.for_hint(*outlooks, scenario.game, is_best=True)
    assert remark["margin"] == {"of": "score", "points": 1, "better": True}


def test_every_kind_of_remark_has_its_english():
    game, shape = wayfare.load("toko-island"), TypeAdapter(Remark)
    for words, remark in WORDED.items():
        assert coach.in_english([shape.validate_python(remark)], game) == words
    kinds = {get_args(one.__annotations__["kind"]) for one in get_args(Remark.__value__)}
    assert {remark["kind"] for remark in WORDED.values()} == set(chain(*kinds))


@pytest.mark.parametrize(
    ("chance", "words"),
    [(1, "100%"), (0.996, "over 99%"), (0.99, "99%"), (0.004, "under 1%"), (0, "0%")],
)
def test_only_a_certainty_is_called_one(chance, words):
    assert english.percent(chance) == words


def test_a_review_recalls_what_had_been_seen_at_the_hole_that_was_passed_over():
    scenario = Scenario().play("tool rake 3").dig("beach1", "jade").dig("beach2", "mask").waste(9)
    scenario.play("tool rake 3").dig("beach3", "tiki").play("draw jade-1")
    advisor, parse = scenario.game.strategy().advisor(), scenario.game.parse_action
    better, played, unseen = (
        advisor.reminder(scenario.state, parse(f"turn beach{hole}")) for hole in (1, 2, 4)
    )
    assert coach.in_english([reasons.for_memory(better, played)], scenario.game) == (
        "The better move goes for a small jade stone seen earlier, which matches; "
        "the one played, for a small mask seen earlier, which does not match."
    )
    assert reasons.for_memory(unseen, unseen) is unseen is None
    assert advisor.reminder(scenario.play("stop").state, parse("tool rake 2")) == better


def last_decision(actions):
    return list(coach.decisions(GAME, actions))[-1]


@pytest.mark.parametrize(
    "budget",
    [
        {"iterations": 0},
        {"iterations": -3},
        {"iterations": 2.5},
        {"think_ms": 0},
        {"think_ms": "9"},
    ],
)
def test_a_hint_refuses_a_budget_that_it_cannot_spend(budget):
    with pytest.raises(wayfare.OptionError, match=f"{next(iter(budget))} must be above 0"):
        coach.hint(last_decision(actions_of("move 14")).state, **budget)


def test_the_coach_is_there_after_a_plain_import():
    program = "import wayfare; print(wayfare.bots.coach.hint.__name__)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "hint\n"


def test_a_huge_lead_is_a_certain_win_and_no_overflow():
    state, strategy = GAME.new_state(), Strategy()
    assert strategy.rewards(state, [1e6, 0.0]) == pytest.approx([1, 0])
    assert strategy.advisor().chances(state, [1e6, 0.0]) == [1, 0]


def test_a_review_finds_a_blunder_and_names_a_better_move():
    mistake = coach.review(last_decision(actions_of("move 14")), iterations=60).mistake
    assert (mistake.seat, mistake.played) == (0, "move 14")
    assert int(mistake.better.split()[1]) < 8
    assert mistake.cost > 0.1
    assert mistake.points > 3


def test_a_review_does_not_call_one_of_two_equal_moves_a_mistake():
    menu = [f"draw {meal}" for meal in ("unagi", "fugu", "udon", "sashimi")]
    # Seat 0 arrives last, and the dishes left have one price and no second copy.
    opening = ["move 12", "move 14", *menu, "eat none", "move 14", "discard udon", "move 14"]
    for seed in range(4):
        actions = actions_of(*opening, "eat unagi")
        assert coach.review(last_decision(actions), seed, iterations=20).mistake is None


def test_a_review_does_not_depend_on_a_menu_that_the_seat_had_not_seen():
    def review(*menu):
        drawn = [f"draw {meal}" for meal in menu]
        actions = actions_of("move 14", *drawn, "eat none", "move 12")
        return coach.review(last_decision(actions), iterations=10)

    assert review("dango", "dango", "dango", "tofu") == review("udon", "fugu", "unagi", "sashimi")


@pytest.mark.parametrize(
    ("short_loss", "deep_loss", "is_mistake"), [(9, 8, True), (4, 4, False), (9, 1, False)]
)
def test_an_estimated_loss_counts_only_if_it_is_large_and_outlasts_a_deep_search(
    monkeypatch, short_loss, deep_loss, is_mistake
):
    state = Scene().state
    better, played = state.legal_actions()[:2]

    def appraise(state, advisor, action, iterations, seed):
        loss = deep_loss if iterations > 100 else short_loss
        outlook = Outlook(advisor, 0)
        outlook.add(action, state, [100.0 - loss * (action == played), 100.0])
        return outlook

    monkeypatch.setattr(reviews, "appraise", appraise)
    mistake = reviews._confirm(state, 0, played, better, 100, wayfare.Rng(0))
    assert (mistake and mistake.points) == (deep_loss if is_mistake else None)


def test_the_chart_drops_a_lone_spike_and_keeps_a_fall():
    def chart(*chances):
        steps = [reviews.StepReview(n, [p, 1 - p], None) for n, p in enumerate(chances)]
        return [point[0] for _, point in coach.summarise(steps, 2).chances]

    assert chart(0.5, 0.5, 0.7, 0.5, 0.5, 0.2, 0.2, 0.2, 0) == [0.5] * 5 + [0.2] * 3 + [0]


def test_a_review_ends_on_the_result_and_keeps_three_mistakes_a_seat():
    record = wayfare.play_game(GAME, ["easy", "random"], seed=2)
    actions = [GAME.parse_action(name) for name in record.actions]
    last = coach.review(last_decision(actions))
    assert last.chances == [1.0, 0.0]
    steps = [
        reviews.StepReview(
            step, [0.5, 0.5], reviews.Mistake(step, step % 2, "", "", step / 10, 0, [])
        )
        for step in range(8)
    ]
    review = coach.summarise([last, *steps], 2)
    assert [mistake.step for mistake in review.mistakes] == [7, 6, 5, 4, 3, 2]
    assert review.chances[-1] == (len(actions), [1.0, 0.0])


def test_a_gap_that_luck_could_explain_is_no_gap():
    assert clear_gap([0, 10, 2, 8], [0, 8, 0, 8]) == 0
    assert clear_gap([5, 6, 5, 6], [1, 2, 1, 2]) == 4


def test_a_review_refuses_a_budget_of_nothing():
    game = wayfare.load("tokaido")
    actions = map(game.parse_action, wayfare.play_game(game, ["random"] * game.players).actions)
    with pytest.raises(wayfare.OptionError, match="iterations must be above 0"):
        coach.review(next(coach.decisions(game, list(actions))), iterations=0)
