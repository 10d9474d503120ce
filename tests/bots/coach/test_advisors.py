"""Each game's reasons and habits."""

import importlib
from typing import get_args

import pytest

import wayfare
from tests.bots.coach.positions import SETUPS, choices
from tests.games.darwins_journey.scene import Scene
from tests.games.tokaido.journeys import before_inn, do, draw
from tests.games.toko_island.scenario import Scenario


def reason(state, *names):
    advisor = state.game.strategy().advisor()
    return advisor.reason_words(advisor.reason(state, [*map(state.game.parse_action, names)]))


def habit(state, played, better):
    parse = state.game.parse_action
    return state.game.strategy().advisor().habit(state, parse(played), parse(better))


@pytest.mark.parametrize("name", SETUPS)
def test_any_move_has_only_reasons_and_habits_that_its_own_game_words(name):
    states, rng = choices(name), wayfare.Rng(1)
    advisor, reasons, habits = states[0].game.strategy().advisor(), set(), set()
    for state in states:
        legal = state.legal_actions()
        for _ in range(4):
            rng.shuffle(legal)
            if why := advisor.reason(state, legal[:1]):
                reasons.add(why["name"])
                assert "None" not in advisor.reason_words(why)
            if kind := advisor.habit(state, *legal[:2]):
                habits.add(advisor.habit_words(kind))
    assert min(len(reasons), len(habits)) >= 4


@pytest.mark.parametrize(
    ("game", "prefix"),
    [("tokaido", "Tokaido"), ("toko_island", "Toko"), ("darwins_journey", "Darwin")],
)
def test_every_code_has_its_english(game, prefix):
    advice = importlib.import_module(f"wayfare.games.{game}.view.advice")
    for kind, words in (("Reason", advice.REASONS), ("Habit", advice.HABITS)):
        assert set(words) == set(get_args(getattr(advice, prefix + kind).__value__))


def test_tokaido_names_an_empty_purse_before_an_inn():
    state = wayfare.load("tokaido", 3, initiation=True).new_state()
    do(state, "start 2", "start 1", "start 0")
    state.pawn.coins = 1
    assert reason(state, "move 7") == "you need coins for the next meal"
    assert habit(state, "move 14", "move 7") == "no_meal_money"
    assert habit(state, "move 1", "move 3") == "thin_purse"
    state.pawn.coins = 4
    assert habit(state, "move 14", "move 7") == "hurried"
    assert habit(state, "move 4", "move 3") == "passed_encounter"
    do(state, "move 2")
    assert habit(state, "donate 3", "donate 1") == "no_meal_money"
    assert habit(state, "donate 2", "donate 1") == "gave_much"


def test_tokaido_tells_dishes_apart():
    state = draw(do(before_inn(inn=54), "move 54"), "dango", "sushi", "unagi", "tofu")
    assert reason(state, "eat dango") == "it scores 6 points, and no dish costs less"
    assert habit(state, "eat unagi", "eat dango") == "dear_meal"
    assert habit(state, "eat none", "eat dango") == "skipped_meal"


def test_no_reason_promises_what_the_move_cannot_give():
    def why(state, name):
        return state.game.strategy().advisor().reason(state, [state.game.parse_action(name)])

    last_inn = draw(do(before_inn(inn=54), "move 54"), "dango", "sushi", "unagi", "tofu")
    assert why(last_inn, "eat none") is None
    state = wayfare.load("tokaido", 2, initiation=True).new_state()
    do(state, "start neutral", "start 1", "start 0", "move 6", "move 7")
    assert state.pawn.neutral
    assert why(state, "move 3") is None
    assert why(state, "move 9")["name"] == "block"


def test_a_rivals_chosen_card_counts_for_more_than_one_dealt_at_random():
    state = wayfare.load("tokaido", 3, initiation=True, crossroads=True).new_state()
    do(state, "start 2", "start 1", "start 0", "move 3", "choose calligraphy")
    advisor = state.game.strategy().advisor()
    assert advisor.chosen_secrets(state) == {}
    state.apply(state.legal_actions()[-1])
    assert advisor.chosen_secrets(state) == {0: pytest.approx(2.8)}


def test_toko_island_gives_the_true_odds_of_a_dig():
    scenario = Scenario().play("tool rake 1")
    words = reason(scenario.state, "turn beach1")
    wanted = scenario.view["cards"][0]["treasures"]
    state = scenario.play("turn beach1").state
    faces = {
        state.game.action_name(face).split()[1]: odds for face, odds in state.chance_outcomes()
    }
    odds = round(100 * sum(faces.get(treasure, 0) for treasure in wanted))
    assert words == f"an unseen token of that size matches about {odds} times in 100"


def test_darwins_journey_names_what_the_whole_turn_achieves():
    state = Scene().state
    assert reason(state, "place 1 turn-order") == "it brings in 3 coins"
    assert habit(state, "place 1 objective", "place 1 navigation-1") == "passed_navigation"
    assert habit(state, "place 1 objective", "place 2 objective") == "wrong_worker"
    assert reason(state, "place 1 correspondence-1", "stamp 1 to 2") == (
        "it puts you in front on envelope 2"
    )
