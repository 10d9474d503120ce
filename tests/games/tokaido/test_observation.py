"""One policy fits every seat."""

import pytest

import wayfare
from tests.games.tokaido.journeys import do, draw


def seated_as(seats, seed, **options):
    """The positions of one game, in which player n takes the seat `seats[n]`."""
    state = wayfare.load("tokaido", len(seats), **options).new_state()
    tiles = [("satsuki", "kinko"), ("yoshiyasu", "umegae"), ("chuubei", "zenemon")]
    by_seat = [tiles[seats.index(seat)] for seat in range(len(seats))]
    draw(state, *(tile for pair in by_seat for tile in pair))
    do(state, *(f"traveler {pair[0]}" for pair in by_seat))
    do(state, *(f"start {name}" for name in [*seats, "neutral"][:3]))
    rng = wayfare.Rng(seed)
    while not state.is_over():
        yield state
        chance = state.to_move() == wayfare.CHANCE
        state.apply(state.sample_chance(rng) if chance else rng.choice(state.legal_actions()[:3]))


@pytest.mark.parametrize("crossroads", [False, True])
@pytest.mark.parametrize("seats", [[1, 0], [1, 2, 0]])
def test_a_player_observes_the_same_game_from_any_seat(seats, crossroads):
    games = [seated_as(order, 1, crossroads=crossroads) for order in (sorted(seats), seats)]
    for one, other in zip(*games, strict=True):
        for player, seat in enumerate(seats):
            assert one.observe(player) == other.observe(seat)


@pytest.mark.parametrize("seat", [0, 1])
def test_the_neutral_pawn_is_observed_last(seat):
    state = next(seated_as([0, 1], 1))
    values = iter(state.observe(seat))
    blocks = {
        name: [next(values) for _ in range(size)] for name, size in state.game.observation_layout()
    }
    assert blocks["active pawn"] == [0, 0, 1]
    assert [sum(blocks[f"pawn {at}: traveler"]) for at in range(3)] == [1, 1, 0]
