from collections import Counter

import pytest

import wayfare
from wayfare.lab.match import Match


def tables(match, games):
    return [tuple(seat.label for seat in match.seats_of(n)) for n in range(1, games + 1)]


def test_every_bot_sits_in_every_seat_and_then_in_every_order():
    bots = ["random", "easy", "normal", "expert"]
    seated = tables(Match.plan(wayfare.load("tokaido", 4), bots), 24)
    assert all(sorted(seat) == sorted(bots) for seat in zip(*seated[:4], strict=True))
    assert len(set(seated)) == 24


def test_the_last_bot_fills_the_empty_seats():
    seated = tables(Match.plan(wayfare.load("tokaido", 4), ["expert", "easy"]), 4)
    assert [table.index("expert") for table in seated] == [0, 1, 2, 3]
    assert all(table.count("easy") == 3 for table in seated)


def test_more_bots_than_seats_all_meet_equally():
    seated = tables(Match.plan(wayfare.load("tokaido", 2), ["random", "easy", "normal"]), 12)
    assert list(Counter(seated).values()) == [2] * 6


def test_a_cooperative_game_has_a_team_of_each_bot_unless_mixed():
    game, bots = wayfare.load("toko-island", 2), ["easy", "normal"]
    assert tables(Match.plan(game, bots), 2) == [("easy", "easy"), ("normal", "normal")]
    assert tables(Match.plan(game, bots, mixed=True), 2) == [("easy", "normal"), ("normal", "easy")]


def test_budgets():
    game, bots = wayfare.load("tokaido"), ["expert", "expert@50", "expert@20ms", "normal"]

    def budgets(**given):
        return [(e.iterations, e.think_ms) for e in Match.plan(game, bots, **given).entrants]

    usual = 10 * game.strategy().normal_iterations
    assert budgets() == [(usual, None), (50, None), (None, 20), (None, None)]
    assert budgets(iterations=7) == [(7, None), (50, None), (None, 20), (7, None)]
    assert budgets(iterations=usual)[3] == (usual // 10, None)
    assert budgets(think_ms=9)[:2] == [(None, 9), (50, None)]


@pytest.mark.parametrize(
    ("bots", "settings", "message"),
    [
        ([], {}, "from 1 to 16 bots"),
        (["easy@50"], {}, "only expert takes a budget"),
        (["nowhere.py:Bot"], {}, "Cannot read nowhere.py"),
        (["expert"], {"iterations": 1, "think_ms": 1}, "not both"),
    ],
)
def test_a_wrong_plan_is_refused(bots, settings, message):
    with pytest.raises(wayfare.OptionError, match=message):
        Match.plan(wayfare.load("tokaido"), bots, **settings)
