import tracemalloc

import pytest

from wayfare.kit.deck import cards_from, copies_of_each, draw_outcomes, weighted_outcomes


@pytest.mark.parametrize("cards", [[], [4], [5, 0, 2], [3, 1, 3, 3, 0], [70, 2, 61], [70, 70, 2]])
@pytest.mark.parametrize("first", [0, 300, 5000])
def test_each_face_is_as_likely_as_its_share_of_the_cards(cards, first):
    expected = [(first + card, cards.count(card) / len(cards)) for card in sorted(set(cards))]
    assert draw_outcomes(cards, first) == expected


def test_a_large_deck_has_every_face_near_its_top():
    copies = [50] * 99 + [1, 0, 7]
    cards = cards_from(copies)
    assert copies_of_each(cards) == copies
    assert max(cards.index(face) for face in set(cards)) < len(cards) / 8


def test_drawing_a_large_deck_to_its_end_leaves_little_behind():
    tracemalloc.start()
    for size in range(1000, 2000):
        weighted_outcomes([1, size], 1000)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 100_000
