"""The starting line."""

import pytest

from tests.games.tokaido.journeys import pawn, start


@pytest.mark.parametrize(("players", "coins"), [(5, [6, 6, 7, 8, 9]), (2, [7, 8])])
def test_preparations_pay_by_place_in_line(players, coins):
    state = start(players=players, preparations=True)
    assert [pawn(state, seat)["coins"] for seat in range(players)] == coins
