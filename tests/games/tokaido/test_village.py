"""The shop, and what souvenirs score."""

import pytest

from tests.games.tokaido.journeys import do, draw, legal, pawn, place, start


def test_souvenirs_score_by_the_fullest_set_that_lacks_their_kind():
    state = place(start(), 0, 12, 13)
    do(draw(do(state, "move 1"), "koma", "gofu", "manju"), "buy 1 2 3")
    assert state.scores()[0] == 1 + 1 + 3
    do(draw(do(state, "move 8"), "haori", "netsuke", "sake"), "buy 1 2")
    assert state.scores()[0] == 5 + 5 + 7
    assert pawn(state)["souvenir_sets"] == [["koma", "manju", "haori", "netsuke"], ["gofu"]]


def test_unsold_souvenirs_come_up_only_after_the_rest_of_the_deck():
    state = start()
    state.souvenirs.top = [0, 1, 2, 3]
    do(draw(do(state, "move 1"), "koma", "gofu", "washi"), "buy 2", "move 8")
    assert legal(state) == ["draw hashi"]
    assert legal(draw(state, "hashi")) == ["draw koma", "draw washi"]


@pytest.mark.parametrize(("left", "baskets"), [([], ["buy none"]), ([0], ["buy none", "buy 1"])])
def test_a_short_souvenir_deck_shows_what_is_left(left, baskets):
    state = start()
    state.souvenirs.top = list(left)
    assert legal(draw(do(state, "move 1"), *["koma"] * len(left))) == baskets
