"""What the view tells of a finished game."""

import pickle

import pytest

import wayfare
from tests.games.tokaido.journeys import extreme, long_road

NOTHING = {"encounter": None, "gift": 0, "panorama": None, "part": 0, "spring": None, "meal": None}
NOTHING |= {"cherry_tree": False, "bathhouse": False, "amulet": False, "calligraphy": False}
NOTHING |= {"legend": None, "roll": None, "farm": False}
STOPS = ["village*", "encounter*", "temple*", "sea*", "paddy*", "inn"]


def finished(game, seed):
    """Mostly takes the first action, for short steps, and moves to a copy before each."""
    state, rng, events = game.new_state(), wayfare.Rng(seed), []
    while not state.is_over():
        assert state.view(None)["ending"] is None
        state = state.clone()
        state.journal = []
        if state.to_move() == wayfare.CHANCE:
            state.apply(state.sample_chance(rng))
        else:
            short = state.view(None)["decision"] == "move" and rng.below(4)
            state.apply(state.legal_actions()[0] if short else state.random_action(rng))
        events += [event.public for event in state.journal]
    return state, events


def journey_in(events, pawn):
    visits = []
    for event in events:
        if event["pawn"] == pawn and event["kind"] == "moved":
            visits.append({"space": event["space"], "souvenirs": [], "used": [], **NOTHING})
        elif event["pawn"] == pawn and event["kind"] == "used":
            visits[-1]["used"].append(event["amulet"])
        elif event["pawn"] == pawn and event["kind"] == "gained":
            what, items = event["what"], event["items"]
            if what in ("encounter", "panorama", "spring", "meal", "legend"):
                visits[-1][what] = items[0]
            if what in ("souvenirs", "free_souvenir"):
                visits[-1]["souvenirs"] += items
            if what in ("gift", "devotion"):
                visits[-1]["gift"] += event["amount"]
            if what in ("panorama", "gamble"):
                visits[-1]["part" if what == "panorama" else "roll"] = event["amount"]
            if what in ("farm", "cherry", "bathhouse", "amulet", "calligraphy"):
                visits[-1]["cherry_tree" if what == "cherry" else what] = True
    return visits


def check(game, seed):
    state, events = finished(game, seed)
    ending = pickle.loads(pickle.dumps(state)).view(None)["ending"]
    assert ending["journeys"] == [journey_in(events, seat) for seat in range(game.players)]
    assert ending["winners"] == state.winners()
    prizes = [
        (event["items"] or ["temple"], event["pawn"], event["points"])
        for event in events
        if event.get("what") in ("achievement", "temple_rank", "calligraphy_score")
        and not set(event["items"]) & set(game.board()["panoramas"])
    ]
    assert [([won["id"]], won["pawn"], won["points"]) for won in ending["awards"]] == prizes


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_journeys_and_awards_are_those_that_the_events_told(players):
    for seed in range(12):
        options = {"return_trip": seed % 4 == 0, "crossroads": seed % 3 == 0}
        check(wayfare.load("tokaido", players, **options), seed)


@pytest.mark.parametrize("power", ["inn_panorama", "inn_encounter", "extra_gift"])
def test_so_they_are_on_a_long_road_where_cards_and_views_run_out(power):
    check(long_road(STOPS * 15, power), 1)


def test_so_they_are_when_the_last_offer_finds_no_card():
    check(extreme("4-inns"), 1)
