import doctest
import pickle

import pytest

from wayfare.kit import secret_deck
from wayfare.kit.secret_deck.deck import shuffled_deck


def test_the_example_in_the_docstring_runs():
    failed, attempted = doctest.testmod(secret_deck)
    assert attempted and not failed


def test_each_seat_knows_only_the_piles_that_it_was_shown():
    deck = shuffled_deck([0, 1, 2, 3, 4], piles=3)
    for seat in range(3):
        deck.draw(seat, seat)
        deck.show(seat, seat)
    seen = [[deck.seen_by(pile, seat) for pile in range(3)] for seat in range(3)]
    assert seen == [[[0], None, None], [None, [1], None], [None, None, [2]]]
    deck.bury_rest(1)
    assert deck.seen_by(1, 1) is None


@pytest.mark.parametrize("changed", [0, 1], ids=["original", "clone"])
@pytest.mark.parametrize(
    "call", [("draw", 0, 2), ("show", 0, 1), ("take", 0, 1), ("bury_one", 0, 1), ("bury_rest", 0)]
)
def test_a_deck_and_its_clone_go_their_own_ways(call, changed):
    cards = [0, 1, 2]
    deck = shuffled_deck(cards, piles=1)
    deck.draw(0, 1)
    pair, before = [deck, deck.clone()], pickle.dumps(deck)
    getattr(pair[changed], call[0])(*call[1:])
    assert pickle.dumps(pair[changed]) != before
    assert (pickle.dumps(pair[1 - changed]), cards) == (before, [0, 1, 2])


def test_too_many_piles_are_refused():
    with pytest.raises(ValueError, match="may have 16 piles, not 17"):
        shuffled_deck([0], piles=17)
