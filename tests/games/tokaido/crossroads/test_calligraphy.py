"""What each calligraphy scores at the end."""

import pytest

from tests.games.tokaido.crossroads.positions import (
    ENCOUNTER,
    INN,
    PADDY,
    VILLAGE,
    own,
    start,
    stop,
)
from tests.games.tokaido.journeys import MENU, do, draw, pawn, place


def finish(state, order=(0, 1, 2)):
    """The pawns reach the final inn in this order, and go without a meal."""
    place(state, *(51 + order.index(number) for number in range(3)))
    state.pawn, state.seat = state.pawns[order[0]], order[0]
    draw(stop(state, 54), *MENU)
    return do(state, "eat none", "move 54", "eat none", "move 54", "eat none")


def scored(state):
    return state.score_sources()[0]["calligraphy"]


def test_foresight_scores_coins_and_only_at_the_end():
    state = start(coins=4, calligraphy=["foresight"])
    assert (state.scores()[0], scored(state), own(state, "calligraphy")) == (0, 0, {"foresight": 8})
    assert finish(state).scores()[0] == 8


def test_fasting_counts_an_inn_once_the_meal_is_declined():
    state = draw(stop(start(calligraphy=["fasting"]), INN), *MENU)
    assert own(state, "calligraphy") == {"fasting": 0}
    assert own(do(state.clone(), "eat dango"), "calligraphy") == {"fasting": 0}
    assert own(do(state, "eat none"), "calligraphy") == {"fasting": 3}


def test_contemplation_counts_finished_panoramas_and_cherry_trees():
    state = stop(start(calligraphy=["contemplation"]), PADDY, "choose cherry")
    state.pawn.panorama_parts = [3, 3, 5]
    assert scored(finish(state)) == 2 * 3 + 1


def test_nostalgia_counts_an_object_of_the_fifth_kind_as_legendary():
    state = stop(start(calligraphy=["nostalgia"]), VILLAGE, "choose legend", "take ema")
    draw(stop(state, ENCOUNTER, "choose encounter"), "shokunin", "koma")
    assert scored(finish(state)) == 2 + 1


@pytest.mark.parametrize(("order", "points"), [((1, 2, 0), 6), ((1, 0, 2), 4), ((0, 1, 2), 2)])
def test_patience_goes_by_the_order_at_the_final_inn(order, points):
    assert scored(finish(start(calligraphy=["patience"]), order)) == points


def test_perfection_counts_itself_and_the_chatterbox_that_it_wins():
    state = stop(start(), ENCOUNTER, "choose calligraphy", "take perfection")
    assert (scored(finish(state)), own(state, "achievements")) == (2 + 1, ["chatterbox"])
    assert pawn(state)["calligraphy"] == {"perfection": 3}
