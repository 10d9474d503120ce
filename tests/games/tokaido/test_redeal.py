"""Resampling gives each deal its true odds, and ends on any deck."""

import random
from collections import Counter
from math import comb

import pytest

import wayfare
from tests.games.tokaido.deals import exact_odds, meetings, misfit, nights, secrets
from tests.games.tokaido.journeys import before_inn, do, draw, extreme, long_road, start, walk
from wayfare.games.tokaido.blanks import MAX_WORK, Blanks, Way, sample
from wayfare.games.tokaido.redeal import Deal, redeal
from wayfare.games.tokaido.secret_deck import DRAW, HAND, SecretDeck
from wayfare.kit.deck import Deck, copies_of_each
from wayfare.lab.conformance import fingerprint

CARDS = [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4]
# In standard deviations. A true sampler goes past it once in 30,000 seeds.
MOST_MISFIT = 4


def assert_true_odds(deck, cards, samples=600):
    odds, rng = exact_odds(deck, cards, 0), wayfare.Rng(1)
    assert len(odds) > 1
    deals = [secrets(redeal(deck, cards, 0, rng)) for _ in range(samples)]
    assert misfit(deals, odds) < MOST_MISFIT


@pytest.mark.parametrize(
    ("inns", "neutral", "seed"),
    [(3, False, 8), (3, False, 13), (4, False, 12), (6, False, 7), (5, True, 10), (5, True, 19)],
)
def test_meals_that_come_round_are_dealt_with_their_true_odds(inns, neutral, seed):
    deck = nights(CARDS, random.Random(seed), inns, neutral)
    assert sum(link.kind == DRAW for link in deck.trail()) > len(CARDS)
    assert_true_odds(deck, CARDS)


@pytest.mark.parametrize("seed", [0, 3, 15, 16])
def test_encounters_that_come_round_are_dealt_with_their_true_odds(seed):
    assert_true_odds(meetings(CARDS, random.Random(seed), 9), CARDS)


def handled(cards, script):
    """Steps are "draw 0 1" and "take 0" with cards, "show 0" with a seat, and "bury"."""
    deck = SecretDeck(Deck(cards.copy(), []), [], [], None)
    for step in script.split(", "):
        verb, *numbers = step.split()
        if verb == "bury":
            deck.bury_rest(HAND)
        for number in numbers:
            getattr(deck, verb)(HAND, int(number))
    return deck


@pytest.mark.parametrize(
    "script",
    [
        "draw 0 0 1 2, show 0, bury, draw 0 1, bury, draw 0 1 0 1, show 0",
        "draw 0 1, show 0, bury, draw 0 0 1, bury, draw 0 1 2 0, take 0",
        "draw 0 1, show 0, bury, draw 0 0 1, bury, draw 0 1 2 0, show 1, take 0, bury, "
        "draw 1 0 0 1, bury, draw 0 1, take 1",
        "draw 0, show 0, bury, draw 0 0 0 1 1, bury, draw 2 1 0, show 1, take 0, bury, "
        "draw 0 0 0, bury, draw 1 1 2, show 0",
    ],
    ids=["seen", "taken", "mixed twice", "two ways to the same cards"],
)
def test_a_pile_of_old_and_new_cards_is_traced_with_its_true_odds(script):
    cards = [0, 0, 0, 0, 1, 1, 1, 2]
    assert_true_odds(handled(cards, script), cards, samples=1000)


def test_a_sample_of_ways_leaves_each_its_weight_on_average():
    weights, rng, totals = [0.6, 0.2, 0.1, 0.06, 0.04], wayfare.Rng(1), Counter()
    for _ in range(5000):
        for way in sample([Way(one, [at], None, None) for at, one in enumerate(weights)], 3, rng):
            totals[way.counts[0]] += way.weight / 5000
    assert [totals[at] for at in range(5)] == pytest.approx(weights, abs=0.01)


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


def test_a_deck_with_too_many_ways_to_follow_is_still_dealt_within_the_limit_on_work():
    cards = [card % 8 for card in range(400)]
    deck, rng = nights(cards, random.Random(1), 300), wayfare.Rng(1)
    blanks = Blanks(copies_of_each(cards), len(cards), rng)
    dealt = Deal(blanks, deck.trail(), 0, rng).as_secret_deck(deck.trail())
    assert MAX_WORK / 10 < blanks.work <= MAX_WORK
    assert sorted(dealt.cards()) == sorted(deck.cards())
    sizes = [[len(packet) for packet in one.deck.under] for one in (dealt, deck)]
    assert sizes[0] == sizes[1]
    # The seat saw the last menus go under, and they have not come up since.
    recent = [(a, b) for a, b in zip(dealt.deck.under, deck.deck.under, strict=True) if len(a) > 1]
    assert recent
    assert all(sorted(one) == sorted(other) for one, other in recent)
