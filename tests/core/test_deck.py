import pytest

from wayfare.core.deck import draw_outcomes


@pytest.mark.parametrize("cards", [[], [4], [5, 0, 2], [3, 1, 3, 3, 0], [70, 2, 61], [70, 70, 2]])
@pytest.mark.parametrize("first", [0, 300, 5000])
def test_each_face_is_as_likely_as_its_share_of_the_cards(cards, first):
    expected = [(first + card, cards.count(card) / len(cards)) for card in sorted(set(cards))]
    assert draw_outcomes(cards, first) == expected
