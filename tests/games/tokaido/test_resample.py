"""Resampling gives Tokaido's secrets their true odds, and ends on any road."""

from collections import Counter
from math import comb

import pytest

import wayfare
from tests.games.tokaido.journeys import before_inn, do, draw, extreme, long_road, start, walk
from tests.kit.secret_deck.deals import MOST_MISFIT, misfit
from wayfare.lab.conformance.walk import fingerprint


def test_a_dish_that_a_rival_ate_says_only_that_the_menu_had_it():
    state = do(draw(do(before_inn(), "move 14"), "dango", "sushi", "unagi", "fugu"), "eat dango")
    rng = wayfare.Rng(1)
    left = [state.resample(1, rng).view(0)["menu"].count("dango") for _ in range(1500)]
    menus = [comb(3, dangos) * comb(22, 4 - dangos) for dangos in (1, 2, 3)]
    assert (
        misfit(left, {count: ways / sum(menus) for count, ways in enumerate(menus)}) < MOST_MISFIT
    )


def test_the_card_that_yoshiyasu_put_back_is_as_likely_as_when_the_game_is_dealt_again():
    there, rng = do(start("yoshiyasu"), "move 3"), wayfare.Rng(1)
    keep, again = there.game.parse_action("keep guide-sea"), Counter()
    for first, first_odds in there.chance_outcomes():
        one = there.clone()
        one.apply(first)
        for second, second_odds in one.chance_outcomes():
            two = one.clone()
            two.apply(second)
            if two.is_legal(keep):
                two.apply(keep)
                again[two.encounters.deck.under[0][0]] += first_odds * second_odds
    state = do(draw(there, "guide-sea", "miko"), "keep guide-sea")
    deals = [state.resample(1, rng).encounters.deck.under[0][0] for _ in range(2000)]
    assert misfit(deals, {card: odds / again.total() for card, odds in again.items()}) < MOST_MISFIT


@pytest.mark.parametrize("seed", range(3))
def test_five_easy_bots_finish_four_inns_of_offered_meals(seed):
    record = wayfare.play_game(extreme("4-inns"), ["easy"] * 5, seed=seed)
    assert record.winners


def nearest(state):
    return state.legal_actions()[0]


def refusing(state):
    """Eats now and then, so that most cards come round unseen."""
    return state.legal_actions()[-1]


@pytest.mark.parametrize(
    ("middle", "power", "choose"),
    [(["inn"] * 198, "offered_meal", refusing), (["encounter*"] * 198, "two_encounters", nearest)],
    ids=["meals", "encounters"],
)
def test_the_longest_roads_resample_blind_and_true_to_the_view(middle, power, choose):
    states = [state.clone() for state in walk(long_road(middle, power, faces=5), 1, choose)]
    state = states[-3]
    seat = state.to_move()
    twin = state.resample(seat, wayfare.Rng(1))
    assert (twin.view(seat), twin.pieces()) == (state.view(seat), state.pieces())
    assert fingerprint(twin) != fingerprint(state)
    assert fingerprint(twin.resample(seat, wayfare.Rng(2))) == fingerprint(
        state.resample(seat, wayfare.Rng(2))
    )
    other = twin.resample((seat + 1) % 5, wayfare.Rng(3))
    other.playout(wayfare.Rng(4))
    assert other.pieces() == state.pieces()
