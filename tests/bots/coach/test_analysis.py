import itertools
import math
import pickle

import numpy as np
import pytest

import wayfare
from tests.bots.coach.positions import SETUPS, actions_of, choices, last_decision
from tests.games.tokaido.journeys import before_inn, do, draw
from tests.games.toko_island.scenario import Scenario
from tests.kuhn import Hand, Kuhn
from wayfare.bots.coach import analysis, study
from wayfare.bots.coach.outlook import Tally
from wayfare.bots.coach.trials import trials_at
from wayfare.core.quantiles import student_t


@pytest.mark.parametrize("name", SETUPS)
def test_every_legal_move_is_rated_once_and_the_state_is_left_alone(name):
    for state in choices(name)[3::60]:
        before = state.observe(state.to_move())
        moves = wayfare.analyse(state, seed=1, iterations=8)
        names = [state.game.action_name(action) for action in state.legal_actions()]
        assert sorted(move.action for move in moves) == sorted(names)
        assert [move.grade == "best" for move in moves] == [True] + [False] * (len(names) - 1)
        for move in moves:
            assert move.score_low <= move.expected_score <= move.score_high
            assert 0 <= move.chance <= 1
        assert state.observe(state.to_move()) == before


@pytest.mark.parametrize("name", ["crossroads", "darwins-journey"])
def test_it_depends_only_on_what_the_seat_has_seen(name):
    states = choices(name)
    for state in (states[0], states[2], states[len(states) // 2]):
        other = state.resample(state.to_move(), wayfare.Rng(9))
        assert wayfare.analyse(other, 1, iterations=4) == wayfare.analyse(state, 1, iterations=4)


def test_the_last_move_of_a_game_has_its_exact_result():
    state = before_inn(inn=54)
    state.pawns[1].points = 1
    state = draw(do(state, "move 54"), "dango", "sushi", "unagi", "tofu")
    moves = {move.action: move for move in wayfare.analyse(state, iterations=200)}
    assert moves["eat unagi"].expected_score == pytest.approx(9)
    assert moves["eat none"].expected_score == pytest.approx(0)
    assert moves["eat none"].grade in study.FAULTS


def test_a_rush_to_the_inn_is_a_blunder_and_comes_last():
    moves = wayfare.analyse(last_decision(actions_of("move 14")).state, iterations=60)
    assert "move 14" in [move.action for move in moves[-3:] if move.grade == "blunder"]
    assert moves[0].score_low > moves[-1].score_high


def test_a_move_that_is_worse_by_every_figure_is_ranked_lower():
    for state in choices("alfred")[5::9] + choices("tokaido")[5::9]:
        trials = trials_at(state)
        ratings = study.Study(trials, [(a,) for a in state.legal_actions()], 1).ratings(trials)
        for one, later in itertools.combinations((rating.outlook for rating in ratings), 2):
            assert (
                max(one.score - later.score, one.margin - later.margin, one.chance - later.chance)
                >= 0
            )


def test_it_sharpens_when_it_goes_on_in_another_process():
    state = last_decision(actions_of("move 14")).state
    first, rough = analysis.go_on(state, None, 1, analysis.Budget(math.inf, 24))
    again = pickle.loads(pickle.dumps(first))
    _, sharp = analysis.go_on(state, again, 1, analysis.Budget(math.inf, 240))
    assert sharp == analysis.go_on(state, first, 1, analysis.Budget(math.inf, 240))[1]
    assert sharp[0].score_high - sharp[0].score_low < (rough[0].score_high - rough[0].score_low) / 2


def test_a_game_with_no_learned_values_is_searched():
    moves = wayfare.analyse(Hand(wayfare.load(Kuhn), [0, 2]), iterations=1500)
    assert {move.action: round(move.expected_score) for move in moves}["pass"] == -1


def test_toko_islands_trials_have_their_luck_taken_out():
    best = wayfare.analyse(Scenario("kablik", "hard").state, iterations=16)[0]
    assert best.score_high - best.score_low < 1.5
    assert 0 < best.bonus_chance < best.chance < 1


def test_an_interval_is_students():
    tally = Tally((), np.array([1.0]))
    for value in (3.0, 5.0, 7.0):
        tally.add(np.array([value]))
    assert tally.mean() == 4
    assert study._standard_errors([tally]) == pytest.approx(np.std([1, 3, 5, 7], ddof=1) / 2)
    for degrees, printed in {4: 2.776, 10: 2.228, 120: 1.98}.items():
        assert student_t(degrees) == pytest.approx(printed, abs=0.02)


@pytest.mark.parametrize(
    ("loss", "doubt", "grade"),
    [
        (0.2, 0, "equal"),
        (0.9, 0, "good"),
        (1.2, 0.1, "inaccuracy"),
        (2.2, 1.5, "good"),
        (5, 0, "blunder"),
    ],
)
def test_a_move_gets_the_benefit_of_the_doubt(loss, doubt, grade):
    assert study.grade_of(loss, doubt) == grade


def test_a_position_with_no_choice_is_refused():
    with pytest.raises(wayfare.IllegalAction, match="chance step"):
        wayfare.analyse(wayfare.load("tokaido").new_state())


@pytest.mark.parametrize(
    "budget",
    [{"iterations": 0}, {"iterations": 2.5}, {"think_ms": 0}, {"think_ms": "9"}],
)
@pytest.mark.parametrize("ask", [wayfare.analyse, wayfare.bots.coach.hint])
def test_a_budget_that_cannot_be_spent_is_refused(ask, budget):
    with pytest.raises(wayfare.OptionError, match=f"{next(iter(budget))} must be above 0"):
        ask(last_decision(actions_of("move 14")).state, **budget)


def test_states_and_analyses_show_themselves_as_text_and_keep_secrets():
    state = draw(do(before_inn(inn=54), "move 54"), "dango", "sushi", "unagi", "tofu")
    assert repr(state) == "<Tokaido: player 1 to move>"
    assert "<td>Player 2</td>" in state._repr_html_()
    assert "&gt; Player 1" in state._repr_html_()
    assert "sushi" not in state._repr_html_()
    moves = wayfare.analyse(state, iterations=5)
    assert moves._repr_html_().count("<tr>") == len(str(moves).splitlines()) == 1 + len(moves)
    assert f"<td>{moves[0].action}</td>" in moves._repr_html_()
