import random

import pytest

from wayfare.core.quantiles import student_t
from wayfare.lab.intervals import Tally, wilson


def tally(games):
    result = Tally()
    for values in games:
        result.add(values)
    return result


def bounds(estimate):
    return pytest.approx((estimate.low, estimate.high), abs=1e-4)


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0.0, 0.1611))],
)
def test_one_seat_a_game_gives_wilsons_interval(wins, games, expected):
    assert expected == bounds(tally([[game < wins] for game in range(games)]).share())


def test_a_difference_of_shares_follows_newcombe():
    assert bounds(wilson(56 / 70, 70).minus(wilson(48 / 80, 80))) == (0.0524, 0.3339)


def test_a_mean_has_students_interval():
    assert bounds(tally([[1], [2], [3], [4], [5]]).mean()) == (1.0371, 4.9629)
    assert [round(student_t(n), 2) for n in (6, 10, 30, 1000)] == [2.45, 2.23, 2.04, 1.96]


def test_too_few_games_give_no_interval():
    assert Tally().mean() is None
    assert tally([[7, 9]]).mean().low is None


def test_teammates_count_as_one_game():
    results = [game % 3 == 0 for game in range(30)]
    alone, team = tally([[won] for won in results]), tally([[won] * 4 for won in results])
    assert (team.share().low, team.share().high) == bounds(alone.share())
    assert (team.mean().low, team.mean().high) == bounds(alone.mean())


def test_intervals_cover_the_truth_when_seats_are_linked():
    rng = random.Random(0)
    means = shares = 0
    for _ in range(400):
        tables = [(rng.gauss(70, 10), rng.randrange(4), rng.randint(1, 3)) for _ in range(60)]
        mean = tally([[luck + rng.gauss(0, 3) for _ in range(n)] for luck, _, n in tables]).mean()
        share = tally([[seat == winner for seat in range(n)] for _, winner, n in tables]).share()
        means += mean.low <= 70 <= mean.high
        shares += share.low <= 0.25 <= share.high
    assert 0.92 <= means / 400 <= 0.98
    assert shares / 400 >= 0.93
