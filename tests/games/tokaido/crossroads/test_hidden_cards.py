"""Games that differ only in an amulet or a calligraphy look the same to all but its holder."""

import json

import pytest

import wayfare
from tests.games.tokaido.crossroads.positions import (
    ENCOUNTER,
    TEMPLE,
    forced,
    own,
    start,
    stop,
)
from tests.games.tokaido.journeys import do, legal
from wayfare.lab.conformance.walk import fingerprint


def seen(state, seat):
    events = [event.seen_by(seat) for event in state.journal]
    shown = [state.view(seat), state.describe(seat), events, state.scores(), state.score_sources()]
    if seat is None:
        return shown
    return [*shown, state.observe(seat), fingerprint(state.resample(seat, wayfare.Rng(1)))]


def twins(space, option, *cards):
    states = [start(spaces=(0, 1, 1), players=3) for _ in cards]
    for state, card in zip(states, cards, strict=True):
        state.journal = []
        stop(state, space, f"choose {option}", f"take {card}")
    return states


@pytest.mark.parametrize(
    ("space", "option", "cards"),
    [
        (TEMPLE, "amulet", ("vitality", "devotion")),
        (ENCOUNTER, "calligraphy", ("fasting", "foresight")),
    ],
)
def test_only_the_buyer_can_tell_which_card_it_was_until_it_is_shown(space, option, cards):
    one, other = twins(space, option, *cards)
    assert seen(one, 0) != seen(other, 0)
    rng, asked = wayfare.Rng(1), set()
    while not one.is_over():
        for seat in (1, None) if rng.below(4) == 0 or not asked else ():
            assert seen(one, seat) == seen(other, seat)
        assert (one.to_move(), forced(one)) == (other.to_move(), forced(other))
        asked.add(one.view(None)["decision"])
        unrevealing = set(legal(one)) & set(legal(other)) - {f"choose {option}"}
        action = sorted(unrevealing)[rng.below(len(unrevealing))]
        do(one, action), do(other, action)
    assert ("use" in asked) == (option == "amulet")
    assert (seen(one, 1) == seen(other, 1)) == (option == "amulet")


def test_only_the_seat_that_is_asked_sees_the_stack_and_undo_stops_there():
    state = stop(start(), TEMPLE)
    state.journal = []
    assert state.reveals(state.game.parse_action("choose amulet"))
    assert not state.reveals(state.game.parse_action("choose temple"))
    do(state, "choose amulet")
    assert len(state.view(0)["stack"]["cards"]) == 6
    for seat in (1, None):
        assert state.view(seat)["stack"] == {"kind": "amulet", "cards": None}
        assert "health" not in json.dumps(seen(state, seat)[:3])
    assert do(state, "take none").view(0)["stack"] is None


def test_a_rival_who_looks_through_the_stack_knows_what_is_missing():
    state = stop(start(spaces=(0, 1, 13)), TEMPLE, "choose amulet", "take health")

    def guesses():
        deals = [state.resample(1, wayfare.Rng(seed)) for seed in range(60)]
        return {amulet for deal in deals for amulet in own(deal, "amulets")}

    assert len(guesses()) == 6
    stop(state, 9, "choose amulet", "take none")
    assert guesses() == {"health"}


def test_a_resample_keeps_an_amulet_that_was_just_bought_unready():
    state = start("miyataka", amulets=["fortune"], spaces=(0, 0, 1))
    stop(state, TEMPLE, "choose amulet", "take vitality", "choose none")
    assert legal(state.resample(0, wayfare.Rng(1))) == ["use none"]
    for seed in range(20):
        twin = state.resample(1, wayfare.Rng(seed))
        assert bin(twin.ready_amulets).count("1") == 1
