"""The temple's ranks, achievements and ties."""

import pytest

from tests.games.tokaido.journeys import MENU, do, draw, pawn, place, start


def finish(gifts, **changes):
    players = len(gifts)
    state = place(start(players=players), *range(54 - players, 54))
    for seat, figure in enumerate(state.pawns):
        figure.gift = gifts[seat]
        for field, values in changes.items():
            setattr(figure, field, values[seat])
    draw(do(state, "move 54"), *[*MENU, "udon", "tofu"][: players + 1])
    return do(state, "eat none", *["move 54", "eat none"] * (players - 1))


@pytest.mark.parametrize(
    ("gifts", "points"), [([5, 5, 1, 0], [10, 10, 7, 0]), ([4, 3, 3, 2, 1], [10, 7, 7, 4, 2])]
)
def test_temple_ranks_skip_nothing(gifts, points):
    assert finish(gifts).scores() == points


def test_an_achievement_is_shared_on_a_tie_and_unwon_when_all_have_zero():
    state = finish([0, 0, 0], baths=[1, 1, 0])
    assert [pawn(state, seat)["achievements"] for seat in range(3)] == [["bather"], ["bather"], []]
    assert state.winners() == [0, 1]


def test_achievements_break_a_tie():
    state = finish([0, 0, 0], baths=[0, 1, 0], points=[3, 0, 0])
    assert (state.scores(), state.winners()) == ([3, 3, 0], [1])
