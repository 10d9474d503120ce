import pytest

import wayfare
from tests.one_seat import FALL, FEED, LAND, LEAP, WALK, Climb, Race, after
from wayfare.bots import coach
from wayfare.core.evaluator import logistic
from wayfare.core.strategy import Strategy

SLOW, FAST = (wayfare.load(Race, hare=pace) for pace in ("slow", "fast"))
CLIMB = wayfare.load(Climb)


def test_an_estimate_may_end_with_the_opponents_score():
    strategy, state = Strategy(), after(FAST, WALK)
    for judge in (strategy.rewards, strategy.advisor().chances):
        assert judge(state, [20.0, 30.0]) == [pytest.approx(logistic(-1))]
        assert judge(state, [13.0]) == [pytest.approx(logistic(1))]


def test_one_seat_is_not_sure_to_win_for_being_alone():
    chances = Strategy().advisor().chances
    assert chances(after(CLIMB, WALK), [6.0]) == [0.5]
    assert chances(after(FAST, WALK, WALK, WALK), [6.0, 9.0]) == [0.0]
    assert chances(after(SLOW, WALK, WALK, WALK), [6.0, 3.0]) == [1.0]


def test_the_search_plays_for_the_margin_over_the_opponent():
    state = after(SLOW, WALK, WALK)
    assert wayfare.make_bot("expert", SLOW, iterations=200).choose(state) != FEED


@pytest.mark.parametrize(
    ("so_far", "best"), [((LEAP, LAND, WALK), FEED), ((FEED, WALK), LEAP), ((WALK, WALK), FEED)]
)
def test_with_no_opponent_the_search_plays_to_win_and_then_for_points(so_far, best):
    bot = wayfare.make_bot("expert", CLIMB, iterations=2000)
    assert bot.choose(after(CLIMB, *so_far)) == best


def test_hints_give_the_real_chances_against_the_opponent():
    advice = coach.hint(after(FAST, LEAP, LAND, WALK), iterations=1000)
    chances = {move.action: move.chance for move in advice}
    assert chances == {"go leap": pytest.approx(0.5, abs=0.1), "go walk": 0, "go feed": 0}
    assert advice[0].action == "go leap"


def test_a_review_finds_the_move_that_lost_and_ends_at_nothing():
    actions = [WALK, LEAP, FALL, FEED]
    lesson = coach.summarise(map(coach.review, coach.decisions(SLOW, actions)), SLOW)
    assert (lesson["chances"][-1]["step"], lesson["chances"][-1]["chances"]) == (4, [0])
    worst = lesson["marks"][0]
    assert (worst["step"], worst["played"]) == (3, "go feed")
    assert worst["remarks"][0]["played"] == 0
    assert lesson["seats"][0]["luck"] is None
