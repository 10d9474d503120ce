"""Whose turn it is, and where a pawn may stop."""

import pytest

from tests.games.tokaido.journeys import do, legal, pawn, place, start


def test_the_last_to_join_the_line_leaves_first_and_may_not_pass_the_inn():
    state = start()
    assert state.to_move() == 0
    assert legal(state) == [f"move {space}" for space in range(1, 15)]


def test_the_rearmost_pawn_moves_again():
    state = do(place(start(), 1, 11, 12), "move 4")
    assert state.to_move() == 0


@pytest.mark.parametrize(("players", "shared"), [(2, False), (3, False), (4, True), (5, True)])
def test_a_double_space_takes_two_pawns_only_with_four_or_five_players(players, shared):
    state = do(start(players=players), "move 7")
    assert ("move 7" in legal(state)) == shared


def test_the_later_pawn_on_a_double_space_leaves_first():
    state = do(start(players=4), "move 7", "move 7")
    assert "move 7" not in legal(state)
    assert do(state, "move 11", "move 12").to_move() == 1


def test_an_empty_purse_bars_villages_and_temples_and_the_view_says_why():
    state = start()
    state.pawns[0].coins = 0
    barred = {bar["action"]: bar["reason"] for bar in state.view(0)["barred"]}
    assert [barred[f"move {space}"] for space in (1, 2, 8, 9)] == ["no_coins"] * 4
    assert barred["move 15"] == "past_inn"
    assert not set(barred) & set(legal(state))


def test_the_return_trip_keeps_the_spaces_numbers():
    state = start(return_trip=True)
    assert legal(state) == [f"move {space}" for space in range(41, 54)]
    assert pawn(do(state, "move 47"))["coins"] == 10
