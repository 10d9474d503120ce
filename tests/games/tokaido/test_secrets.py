"""Who sees which card, and what a resampled game may and may not forget."""

import json

import wayfare
from tests.games.tokaido.journeys import MENU, before_inn, do, draw, legal, place, start
from tests.kit.secret_deck.deals import draws
from wayfare.lab.conformance.walk import fingerprint


def all_seen(state, seat):
    events = [event.seen_by(seat) for event in state.journal]
    return json.dumps([state.view(seat), events, state.describe(seat)])


def recording(state):
    state.journal = []
    return state


def test_tiles_are_secret_and_the_one_not_kept_stays_so():
    state = recording(wayfare.load("tokaido", 2).new_state())
    draw(state, "kinko", "umegae", "satsuki", "zenemon")
    assert state.view(0)["tiles"] == ["kinko", "umegae"]
    assert "kinko" not in all_seen(state, 1)
    do(state, "traveler kinko")
    assert "kinko" in all_seen(state, 1)
    assert "umegae" not in all_seen(state, 1) + all_seen(state, None)


def test_a_menu_is_seen_on_arrival_and_not_before():
    state = do(draw(do(recording(before_inn()), "move 14"), *MENU), "eat sushi")
    assert "fugu" not in all_seen(state, 1) + all_seen(state, None)
    assert state.reveals(state.game.parse_action("move 14"))
    assert do(state, "move 14").view(1)["menu"] == ["dango", "unagi", "fugu"]
    assert state.view(2)["menu"] is None


def test_a_plain_move_reveals_nothing():
    state = start()
    assert not state.reveals(state.game.parse_action("move 7"))


def test_only_satsuki_sees_the_card_that_she_refuses():
    state = do(draw(do(recording(before_inn("satsuki")), "move 14"), "udon"), "refuse")
    assert "udon" in all_seen(state, 0)
    assert "udon" not in all_seen(state, 1)


def test_only_yoshiyasu_sees_the_card_that_he_puts_back():
    state = do(draw(do(recording(start("yoshiyasu")), "move 3"), "miko", "kuge"), "keep kuge")
    assert "miko" in all_seen(state, 0)
    assert "miko" not in all_seen(state, 1)


def test_a_guest_already_at_the_inn_does_not_learn_the_neutral_pawns_discard():
    state = place(start(players=2), 11, 13, 12)
    do(draw(do(state, "move 14"), *MENU), "eat none", "move 14")
    one, other = (do(state.clone(), f"discard {meal}") for meal in ("dango", "fugu"))
    assert one.view(0) == other.view(0)
    assert fingerprint(one.resample(0, wayfare.Rng(3))) == fingerprint(
        other.resample(0, wayfare.Rng(3))
    )


def test_a_resample_keeps_a_seen_menu_and_deals_an_unseen_one_afresh():
    state = draw(do(before_inn(), "move 14"), *MENU)

    def menus(seat):
        return {tuple(state.resample(seat, wayfare.Rng(n)).view(0)["menu"]) for n in range(20)}

    assert menus(0) == {MENU}
    assert len(menus(1)) > 15


def test_a_resample_remembers_what_went_under_the_deck():
    state = draw(do(before_inn(), "move 14"), *MENU)
    do(state, "eat none", "move 14", "eat none", "move 14", "eat none")
    for seed in range(10):
        twin = do(state.resample(2, wayfare.Rng(seed)), "move 27")
        assert not {"draw unagi", "draw fugu"} & set(legal(twin))


def test_five_players_with_satsuki_bring_the_meal_deck_round_and_it_still_resamples():
    rng = wayfare.Rng(5)
    state = start("satsuki", players=5)
    while not state.is_over():
        if state.view(None)["pawns"][0]["space"] > 41:
            for seat in range(5):
                assert state.resample(seat, rng).view(seat) == state.view(seat)
        chance = state.to_move() == wayfare.CHANCE
        state.apply(state.sample_chance(rng) if chance else state.legal_actions()[-1])
    assert draws(state.meals) == 28
