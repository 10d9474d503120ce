import re
import subprocess
import sys
from itertools import chain
from typing import get_args

import pytest
from pydantic import TypeAdapter

import wayfare
from tests.bots.coach.positions import GAME
from tests.bots.coach.remarks import WORDED
from tests.games.darwins_journey.scene import Scene
from tests.games.tokaido.journeys import before_inn, do, draw
from tests.games.toko_island.scenario import Scenario
from wayfare.bots import coach
from wayfare.bots.coach import english
from wayfare.bots.coach.remarks import Remark
from wayfare.core.strategy import Strategy


def test_a_hint_gives_a_few_legal_moves_with_figures_and_reasons():
    state = before_inn(inn=54)
    state.pawns[1].points = 1
    advice = coach.hint(
        draw(do(state, "move 54"), "dango", "sushi", "unagi", "tofu"), iterations=200
    )
    assert len({move.action for move in advice}) == 3
    best = advice[0]
    assert (best.action, round(best.expected_score)) == ("eat unagi", 9)
    assert best.reason.startswith("A meal scores 6 points. +6 points, -3 coins. About 9 points")


def test_equal_moves_are_offered_as_equal():
    state = draw(do(before_inn(inn=54), "move 54"), "udon", "fugu", "unagi", "sashimi")
    advice = coach.hint(state, iterations=100)
    assert [move.grade for move in advice] == ["best", "equal", "equal"]
    assert advice[1].figures.startswith("As good as the best. ")


def test_a_lost_game_is_advised_by_score_and_place():
    state = before_inn(inn=54)
    state.pawns[1].points = 40
    state = draw(do(state, "move 54"), "dango", "sushi", "unagi", "tofu")
    best = coach.hint(state, iterations=100)[0]
    assert best.action == "eat unagi"
    assert best.figures == "About 9 points in the end, likely in second place."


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
    assert re.match(r"An unseen token of that size matches about \d+ times in 100", gamble.reason)

    # The first card's find draws a second card, which wants what was seen at beach1.
    scenario = Scenario(memory_aid=True).play("tool rake 2", "turn beach1")
    wanted = scenario.view["cards"][0]["treasures"]
    seen = next(face for name in scenario.legal if (face := name.split()[1]) not in wanted)
    scenario.play(f"face {seen}", "stop", "tool shovel 1").dig("jungle1", wanted[0])
    scenario.play(next(draw for draw in scenario.legal if seen in draw), "stop", "tool rake 1")
    sure = {hint.action: hint for hint in coach.hint(scenario.state, iterations=40)}["turn beach1"]
    assert sure.why == {"name": "seen_match", "amount": 0, "subject": seen}


def test_a_hint_for_a_crew_gives_no_odds_of_what_is_settled():
    scenario = Scenario(level="easy", memory_aid=True)
    for move in coach.hint(scenario.state, iterations=20):
        assert 9.8 < move.expected_score < 10.1
        assert re.search(
            r"About 10 points in the end(, \d+% for a legendary result)?\.$", move.figures
        )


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


def test_the_coach_is_there_after_a_plain_import():
    program = "import wayfare; print(wayfare.bots.coach.hint.__name__)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "hint\n"


def test_a_huge_lead_is_a_certain_win_and_no_overflow():
    state, strategy = GAME.new_state(), Strategy()
    assert strategy.rewards(state, [1e6, 0.0]) == pytest.approx([1, 0])
    assert strategy.advisor().chances(state, [1e6, 0.0]) == [1, 0]
