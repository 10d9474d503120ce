import pytest

import wayfare
from examples.sealed_bids.sealed_bids import Auction, SealedBids
from tests.recorded.programs import sealed_bids as without_the_kit
from wayfare.lab.conformance import check_game


@pytest.mark.parametrize("kind", [SealedBids, without_the_kit.SealedBids])
def test_a_small_game_conforms_with_the_kit_or_without(kind):
    check_game(kind(3, {"carry_over": True}), seed=3)


def test_the_kit_plays_and_shows_what_the_game_written_in_full_does():
    games = SealedBids(3), without_the_kit.SealedBids(3)
    assert games[0].observation_layout() == games[1].observation_layout()
    states, rng = [game.new_state() for game in games], wayfare.Rng(1)
    while not states[0].is_over():
        action = rng.choice(states[0].legal_actions())
        sights = []
        for state in states:
            state.journal = []
            state.apply(action)
            told = [event.seen_by(1) for event in state.journal]
            shown = state.describe(1), state.observe(1), state.resample(1, wayfare.Rng(2)).view(0)
            sights.append((told, shown, state.chance_outcomes(), state.winners()))
        assert sights[0] == sights[1]


def test_an_observation_that_changes_length_is_refused():
    class Growing(Auction):
        def write_observation(self, writer, seat):
            writer.one_hot(0, len(self.prizes))

    with pytest.raises(ValueError, match="same length in every position"):
        Growing(SealedBids()).observe(0)


def test_a_field_that_is_only_named_like_the_games_is_copied():
    state = SealedBids().new_state()
    state.actions = ["a history of its own"]
    twin = state.clone()
    assert twin.actions == state.actions
    assert twin.actions is not state.actions
    assert twin.game is state.game


@pytest.mark.parametrize("method", ["view", "observe", "describe"])
def test_a_seat_that_is_not_there_is_refused(method):
    with pytest.raises(wayfare.OptionError, match="seats 0 to 2"):
        getattr(SealedBids(3).new_state(), method)(3)
