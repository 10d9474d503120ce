"""Painting, and who finishes first."""

from tests.games.tokaido.journeys import do, legal, place, start


def test_only_the_first_to_finish_a_panorama_earns_its_achievement():
    state = place(start(), 15, 16, 17)
    for figure in state.pawns:
        figure.panorama_parts = [0, 3, 0]
    do(state, "move 19", "move 23")
    assert state.scores() == [4 + 3, 4, 0]
    assert "move 23" not in legal(do(state, "move 26"))
