"""The third pawn of a two-player game."""

from tests.games.tokaido.journeys import MENU, do, draw, legal, pawn, place, start


def test_the_player_in_front_moves_the_neutral_pawn_which_gains_nothing():
    state = do(start(players=2), "move 4", "move 7")
    assert (state.to_move(), state.view(None)["active"]) == (1, 2)
    assert "move 1" in legal(state)
    do(state, "move 2")
    assert (pawn(state, 2)["gift"], pawn(state, 2)["points"]) == (1, 0)
    assert state.scores() == [1, 0]


def test_the_neutral_pawn_is_ranked_at_the_temple():
    state = place(start(players=2), 51, 52, 53)
    state.pawns[0].gift, state.pawns[2].gift = 1, 2
    do(draw(do(state, "move 54"), *MENU), "eat none", "move 54", "eat none", "move 54")
    assert do(state, "discard fugu").scores() == [7, 0]
