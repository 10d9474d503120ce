import itertools

import pytest

import wayfare
from tests.games.tokaido.journeys import before_inn, do, draw, start
from wayfare.bots.levels import SearchBot
from wayfare.bots.search import Search


def test_the_same_seeds_and_iterations_give_the_same_game():
    game = wayfare.load("tokaido", 2)

    def play(seed):
        bots = [wayfare.make_bot(level, game, seed, iterations=3) for level in ("expert", "normal")]
        return wayfare.play_game(game, bots, seed=1).actions

    assert play(1) == play(1) != play(2)


def test_a_search_stops_at_its_deadline():
    milliseconds = itertools.count()
    state = start()
    SearchBot(state.game, think_ms=10, clock=lambda: next(milliseconds) / 1000).choose(state)
    assert next(milliseconds) == 11


def test_the_search_finds_the_meal_that_wins_over_the_one_that_looks_best():
    state = before_inn(inn=54)
    state.pawns[1].points, state.pawns[1].coins, state.pawns[2].coins = 5, 1, 0
    # Taking the only dish that the leader can afford wins, though the dear ones make a gourmet.
    draw(do(state, "move 54"), "dango", "udon", "unagi", "fugu")
    action = wayfare.make_bot("expert", state.game, iterations=200).choose(state)
    assert state.game.action_name(action) == "eat dango"


def test_every_iteration_is_counted_once_at_the_root():
    state = start()
    search = Search(state, state.game.strategy(), wayfare.Rng(1))
    search.run(30)
    assert sum(node.visits for node in search.ranked()) == 30


def test_easy_beats_random():
    game = wayfare.load("tokaido", 2)
    winners = [wayfare.play_game(game, ["easy", "random"], seed).winners for seed in range(10)]
    assert winners.count([0]) >= 9


@pytest.mark.parametrize("level", wayfare.bots.LEVELS)
def test_a_bot_refuses_a_chance_step(level):
    game = wayfare.load("tokaido")
    with pytest.raises(wayfare.IllegalAction, match="chance step"):
        wayfare.make_bot(level, game).choose(game.new_state())


@pytest.mark.parametrize(
    ("name", "budget", "message"),
    [
        ("hard", {}, "no bot 'hard'. Name one of random, easy, normal, expert"),
        ("expert", {"think_ms": 0}, "think_ms must be above 0"),
        ("expert", {"iterations": -1}, "iterations must be above 0"),
    ],
)
def test_a_wrong_bot_says_what_is_expected(name, budget, message):
    with pytest.raises(wayfare.OptionError, match=message):
        wayfare.make_bot(name, wayfare.load("tokaido"), **budget)
