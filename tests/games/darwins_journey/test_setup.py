"""The set-up, the draft and what stays secret in it."""

import pytest

import wayfare


def played_until(phase, players, seed=0, **options):
    state, rng = wayfare.load("darwins-journey", players, **options).new_state(), wayfare.Rng(seed)
    state.journal = []
    while state.to_move() < 0 or state.view()["phase"] != phase:
        state.apply(state.sample_chance(rng) if state.to_move() < 0 else state.random_action(rng))
    return state


def keep_first(state):
    card = state.view(state.to_move())["draft"]["hand"][0]
    state.apply(state.game.parse_action(f"keep {card}"))
    return card


@pytest.mark.parametrize(("players", "seals"), [(2, 48), (3, 52), (4, 56)])
def test_the_board_at_the_start(players, seals):
    state = played_until("actions", players)
    view = state.view()
    assert (view["seal_supply"], view["purple_seals"]) == (seals - 12 - 3 * players, 12)
    assert len({view["spots"][f"special-{place}"]["tile"] for place in range(1, 7)}) == 6
    assert [view["spots"][f"special-{n}"]["locked"] for n in (1, 2, 3)] == [False, False, True]
    assert (len(set(view["goals"])), len(view["display"])) == (5, 4)
    cards = state.game.board()["crew"]
    for player in view["players"]:
        start = [player[key] for key in ("coins", "knowledge", "lenses", "tents", "stacks", "ship")]
        assert start == [4, 1, 6, 5, [4, 4, 4], "O0"]
        corners = [[cards[card["id"]]["starts"]] for card in player["crew"]]
        assert [worker["seals"] for worker in player["workers"]] == [["purple"], *corners, []]
        assert [tile["id"][:2] for tile in player["objectives"]] == ["ss", "sg"]


def test_the_first_game():
    state = played_until("actions", 4, first_game=True)
    view = state.view()
    assert [view["spots"][f"special-{n}"]["tile"] for n in range(1, 7)] == [
        "7",
        "8",
        "1",
        "9",
        "5",
        "12",
    ]
    assert [envelope["tile"] for envelope in view["envelopes"]] == ["2", "4", "5"]
    assert view["goals"] == ["7", "4", "10", "8", "9"]
    crews = [view["players"][seat]["crew"] for seat in view["turn_order"]]
    assert [int(card["id"]) for crew in crews for card in crew] == list(range(1, 13))


def test_starting_objectives_are_chosen_in_reverse_turn_order():
    state = played_until("actions", 4, seed=3)
    takers = [
        event.public["seat"] for event in state.journal if event.public["kind"] == "pair_taken"
    ]
    assert takers == state.view()["turn_order"][::-1]


def test_a_corner_seal_that_the_supply_lacks_is_given_anyway():
    state = played_until("draft", 2)
    state.seal_supply = [0, 0, 0, 0]
    seals = state.pieces()["seals"]
    for _ in range(6):
        keep_first(state)
    assert [worker.size for worker in state.players[1].workers] == [1, 1, 1, 1, 0]
    assert (state.seal_supply, state.pieces()["seals"]) == ([0, 0, 0, 0], seals)


def test_hands_pass_to_the_next_seat_once_all_have_kept_one():
    state = played_until("draft", 3)
    hands = [state.view(seat)["draft"]["hand"] for seat in range(3)]
    shows = []
    for _ in range(3):
        shows.append(state.reveals(state.legal_actions()[0]))
        keep_first(state)
    assert shows == [False, False, True]
    for seat in range(3):
        assert state.view((seat + 1) % 3)["draft"]["hand"] == hands[seat][1:]
        assert state.view(seat)["draft"]["passed"] == [hands[seat][1:]]


def test_hands_and_picks_are_secret():
    state = played_until("draft", 3)
    keep_first(state)
    assert state.view()["draft"]["hand"] == state.view()["decision"]["options"] == []
    assert state.view(0)["decision"]["options"] == state.view(1)["players"][0]["crew"] == []
    for event in state.journal:
        if event.public["kind"].startswith("crew_"):
            owner = event.public["seat"]
            assert event.seen_by(owner)["cards"] and not event.seen_by((owner + 1) % 3)["cards"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_resampled_draft_is_true_to_all_that_the_seat_saw_and_to_no_more(players):
    state = played_until("draft", players)
    for step in range(3 * players):
        for seat in range(players):
            copy = state.resample(seat, wayfare.Rng(step))
            assert copy.view(seat) == state.view(seat)
            cards = [*copy.kept, *(c for hand in copy.hands for c in range(16) if hand >> c & 1)]
            assert len(set(cards)) == len(cards) == 4 * players
            twice, once = (each.resample(seat, wayfare.Rng(99)) for each in (copy, state))
            assert (twice.hands, twice.kept) == (once.hands, once.kept)
        keep_first(state)


def test_with_two_players_a_returning_hand_shows_what_the_rival_kept():
    state = played_until("draft", 2)
    for _ in range(4):
        keep_first(state)
    guesses = [state.resample(0, wayfare.Rng(seed)).kept for seed in range(20)]
    assert {kept[3] for kept in guesses} == {state.kept[3]}
    assert len({kept[1] for kept in guesses}) > 1
