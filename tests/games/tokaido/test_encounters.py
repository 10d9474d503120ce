"""Each kind of encounter."""

import pytest

from tests.games.tokaido.journeys import do, draw, legal, pawn, start


@pytest.mark.parametrize(
    ("cards", "points", "coins", "gift"),
    [
        (["samurai"], 3, 7, 0),
        (["kuge"], 0, 10, 0),
        (["miko"], 1, 7, 1),
        (["shokunin", "ukiyoe"], 1, 7, 0),
        (["guide-sea"], 1, 7, 0),
    ],
)
def test_encounters(cards, points, coins, gift):
    seen = pawn(draw(do(start(), "move 3"), *cards))
    assert (seen["points"], seen["coins"], seen["gift"]) == (points, coins, gift)


@pytest.mark.parametrize(
    ("parts", "choices"),
    [([3, 0, 0], ["paint mountain", "paint sea"]), ([3, 4, 0], ["paint sea"]), ([3, 4, 5], [])],
)
def test_a_guide_gives_a_choice_only_when_its_own_panorama_is_finished(parts, choices):
    state = start()
    state.pawns[0].panorama_parts = parts
    draw(do(state, "move 3"), "guide-paddy")
    assert [name for name in legal(state) if name.startswith("paint")] == choices
