"""The suite, and the engine itself, name the faults that a new game is likely to have."""

import pytest

import wayfare
from examples.sealed_bids.sealed_bids import Auction, SealedBids
from wayfare.kit.game import BaseState
from wayfare.lab.arena import arena
from wayfare.lab.conformance import check_game


class NoRedeal(Auction):
    def redeal(self, seat, rng):
        pass


class OpenBids(NoRedeal):
    def build_view(self, seat):
        return super().build_view(seat) | {"bids": list(self.bids)}


class TellingExplanation(Auction):
    def explain(self, action):
        return f"against {self.bids}"


class TellingEvent(Auction):
    def announce(self, event):
        if event["kind"] == "prize":
            self.confide(0, private=event, public={"kind": "prize", "text": f"Not {self.pot}!"})
        else:
            super().announce(event)


class NoScores(Auction):
    scores = BaseState.scores


class Faulty(SealedBids):
    def new_state(self):
        return self.state_class(self)


class WithoutScores(Faulty):
    state_class = NoScores


@pytest.mark.parametrize(
    ("state_class", "fault"),
    [
        (NoRedeal, "resample depends on what it has not seen"),
        (OpenBids, r"is shown another's secret: view\(1\) is"),
        (TellingExplanation, r"secret: explain\(\) is"),
        (TellingEvent, "public event tells the draw"),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_leak_is_found_and_named(monkeypatch, state_class, fault, seed):
    monkeypatch.setattr(Faulty, "state_class", state_class, raising=False)
    with pytest.raises(AssertionError, match=fault):
        check_game(Faulty(2), seed)


def test_a_missing_method_is_named_and_no_bot_is_blamed():
    with pytest.raises(wayfare.WayfareError, match=r"NoScores needs a method scores\(\)"):
        arena(WithoutScores(2), ["normal", "random"], 1, workers=1)
