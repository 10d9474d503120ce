"""A new deal has its true odds, and its work is bounded."""

import random
from collections import Counter

import pytest

import wayfare
from tests.kit.secret_deck import deals
from tests.kit.secret_deck.deals import HAND, MOST_MISFIT, exact_odds, meetings, misfit, nights
from wayfare.kit.deck import copies_of_each
from wayfare.kit.secret_deck.deck import shuffled_deck
from wayfare.kit.secret_deck.inference import MAX_WORK, Inference, Particle, priority_sample
from wayfare.kit.secret_deck.redeal import Deal, redeal

CARDS = [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4]


def assert_true_odds(deck, cards, samples=600):
    odds, rng = exact_odds(deck, cards, 0), wayfare.Rng(1)
    assert len(odds) > 1
    dealt = [deals.secrets(redeal(deck, 0, rng)) for _ in range(samples)]
    assert misfit(dealt, odds) < MOST_MISFIT


@pytest.mark.parametrize(
    ("inns", "neutral", "seed"),
    [(3, False, 8), (3, False, 13), (4, False, 12), (6, False, 7), (5, True, 10), (5, True, 19)],
)
def test_meals_that_come_round_are_dealt_with_their_true_odds(inns, neutral, seed):
    deck = nights(CARDS, random.Random(seed), inns, neutral)
    assert deals.draws(deck) > len(CARDS)
    assert_true_odds(deck, CARDS)


@pytest.mark.parametrize("seed", [0, 3, 15, 16])
def test_encounters_that_come_round_are_dealt_with_their_true_odds(seed):
    assert_true_odds(meetings(CARDS, random.Random(seed), 9), CARDS)


def handled(cards, script):
    """Steps are "draw 0 1" and "take 0" with cards, "show 0" with a seat, and "bury"."""
    deck = shuffled_deck(cards, piles=2)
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


def test_a_sample_of_particles_leaves_each_its_weight_on_average():
    weights, rng, totals = [0.6, 0.2, 0.1, 0.06, 0.04], wayfare.Rng(1), Counter()
    for _ in range(5000):
        particles = [Particle(one, [at], None, None) for at, one in enumerate(weights)]
        for kept in priority_sample(particles, 3, rng):
            totals[kept.counts[0]] += kept.weight / 5000
    assert [totals[at] for at in range(5)] == pytest.approx(weights, abs=0.01)


@pytest.mark.parametrize("seed", range(10))
def test_a_card_that_went_under_unseen_is_known_once_it_comes_round(seed):
    cards = [0, 1, 2]
    deck = shuffled_deck(cards, piles=2)
    deck.draw(HAND, 2)
    deck.bury_rest(HAND)
    deck.draw(HAND, 0)
    deck.take(HAND, 0)
    deck.draw(HAND, 1)
    deck.draw(HAND, 2)
    deck.take(HAND, 2)
    assert redeal(deck, 0, wayfare.Rng(seed)).piles[HAND] == [1]


def test_a_deck_with_too_many_ways_to_follow_is_still_dealt_within_the_limit_on_work():
    cards = [card % 8 for card in range(400)]
    deck, rng = nights(cards, random.Random(1), 300), wayfare.Rng(1)
    inference = Inference(copies_of_each(cards), len(cards), rng)
    dealt = Deal(inference, deck, 0).as_secret_deck()
    assert MAX_WORK / 10 < inference.work <= MAX_WORK
    assert sorted(dealt.cards()) == sorted(deck.cards())
    sizes = [[len(packet) for packet in one.deck.under] for one in (dealt, deck)]
    assert sizes[0] == sizes[1]
    # The seat saw the last menus go under, and they have not come up since.
    recent = [(a, b) for a, b in zip(dealt.deck.under, deck.deck.under, strict=True) if len(a) > 1]
    assert recent
    assert all(sorted(one) == sorted(other) for one, other in recent)


def test_the_order_in_which_unseen_cards_were_drawn_leaves_no_trace():
    decks = [handled([0, 1, 2, 3, 4], f"draw {order}, take 0 1") for order in ("0 1", "1 0")]
    assert decks[0].deck.top != decks[1].deck.top
    one, other = (redeal(deck, 0, wayfare.Rng(1)) for deck in decks)
    assert one.deck.top == other.deck.top


def test_a_draw_onto_a_pile_that_was_shown_is_refused():
    with pytest.raises(ValueError, match="must be emptied before a draw"):
        redeal(handled([0, 1, 2], "draw 0, show 0, draw 1"), 0, wayfare.Rng(1))
