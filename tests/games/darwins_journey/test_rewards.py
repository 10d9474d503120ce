"""The reward phase, the cleanup and the end."""

import pytest

from tests.games.darwins_journey.scene import Scene

LETTERS = {
    1: (({"knowledge": 1, "coins": 2}, []), ({"coins": 2}, [])),
    2: (({"coins": 4}, []), ({"coins": 2}, [])),
    3: (({"evolution": 2}, []), ({"evolution": 1}, [])),
    4: (({}, ["explore 2"]), ({}, ["explore 1"])),
    5: (({}, ["navigate 2"]), ({}, ["navigate 1"])),
    6: (({}, ["academy 2 off"]), ({}, ["academy"])),
    7: (({"vp": 4}, []), ({"vp": 2}, [])),
    8: (({}, ["explore 1", "navigate 1"]), ({}, ["explore 1 or navigate 1"])),
}


@pytest.mark.parametrize("tile", LETTERS)
def test_each_correspondence_tile(tile):
    scene = Scene().envelopes(tile, 2, 3).stamps(1, 3, 1).end_actions()
    for seat, (gains, actions) in enumerate(LETTERS[tile]):
        assert (scene.gains(seat), sorted(scene.pending())) == (gains, actions)
        if actions:
            assert scene.state.to_move() == seat
            scene.play("skip")
    # Declining a reward does not save the stamps.
    assert [player.sent[0] for player in scene.players] == [1, 0]


@pytest.mark.parametrize(
    ("stamps", "coins", "left"),
    [
        ((3, 0, 0, 0), [4, 0, 0, 0], [1, 0, 0, 0]),
        ((1, 5, 2, 2), [0, 4, 2, 2], [1, 2, 1, 1]),
        ((2, 2, 2, 2), [4, 4, 4, 4], [1, 1, 1, 1]),
        ((3, 3, 2, 1), [4, 4, 2, 0], [1, 1, 1, 1]),
    ],
)
def test_majorities(stamps, coins, left):
    scene = Scene(4).envelopes(2, 1, 3).stamps(1, *stamps).end_actions()
    assert [player.coins - 20 for player in scene.players] == coins
    assert [player.sent[0] for player in scene.players] == left


@pytest.mark.parametrize(
    ("envelope", "sent", "gains"),
    [(1, (2, 0, 0), {}), (2, (0, 2, 0), {}), (3, (0, 0, 1), {"coins": 4})],
)
def test_stamps_from_a_reward_count_at_once_only_on_a_lower_envelope(envelope, sent, gains):
    scene = Scene().envelopes(3, 4, 2).stamps(2, 1, 0).put("A3")
    scene.state.ribbon_takers = (1,) * len(scene.state.ribbon_takers)
    scene.end_actions().play("move A4", "tent A4", *[f"stamp 1 to {envelope}"] * 2)
    assert (scene.me.sent, scene.gains()) == (sent, gains)


def test_claims_are_offered_at_each_point_of_the_rewards_to_those_who_have_one():
    scene = Scene(3).envelopes(2, 1, 3).stamps(1, 0, 0, 1)
    scene.hold(1, seat=1).seals(2, "PPPPP", seat=1).hold(2, seat=2).seals(2, "PPPPP", seat=2)
    scene.end_actions()
    offers = []
    while scene.kind == "reward_claims":
        offers.append((scene.view["reward_step"], scene.state.to_move()))
        scene.play("done")
    assert offers == [
        *[("before_envelopes", 1), ("before_envelopes", 2), ("envelope", 2)],
        *[("before_goal", 1), ("before_goal", 2), ("after_goal", 1), ("after_goal", 2)],
    ]


def test_a_claim_before_the_goal_counts_for_it():
    scene = Scene().goal(11).put("O1").seals(2, "GGGBBB").reserve("g9").end_actions()
    assert scene.play("done", "claim g9 slot 5").me.score == 3


def test_the_last_offer_of_the_game_says_so():
    scene = Scene().goal(1, 5).hold(14).seals(2, "PPPPP").end_actions().play("done")
    assert not scene.view["decision"]["last_chance"]
    assert scene.play("done").view["decision"]["last_chance"]
    assert scene.play("crew 14 worker 2").state.is_over()


@pytest.mark.parametrize(
    ("round_", "ship", "lag"),
    [(1, "O0", 1), (1, "O1", 0), (3, "O3", 5), (3, "O7", 3), (5, "O20", 5), (5, "O0", 15)],
)
def test_lag(round_, ship, lag):
    scene = Scene().goal(3, round_).seals(2, "GGG").put(ship).end_actions()
    assert scene.state.score_sources()[0]["goals"] == max(0, 12 - lag)


def test_the_cleanup():
    scene = Scene().play("place 1 academy-1", "seal 2b worker 2")
    shown = scene.view["display"]
    scene.end_actions()
    assert scene.view["scrolls"] == [
        *[["green", "blue", "yellow"]] * 2,
        ["green", None, "yellow"],
        [None] * 3,
    ]
    view = scene.draw_on().view
    assert (view["round"], view["beagle"], view["occupied_sections"]) == (2, "O4", [])
    assert all(seal for scroll in view["scrolls"] for seal in scroll)
    assert sorted(tile[0] for tile in view["display"]) == ["g", "g", "s", "s"]
    assert not set(shown) & set(view["display"])
    assert scene.option("place 1 academy-1")["cost"]["coins"] == 0


def test_scrolls_refill_only_while_the_supply_lasts():
    scene = Scene()
    scene.state.seal_supply = [0, 0, 0, 1]
    assert scene.end_actions().draw_on().view["scrolls"][3] == ["red", None, None]


def test_coins_and_knowledge_score_only_at_the_end():
    scene = Scene().goal(12, 5)
    scene.me.coins, scene.me.knowledge = 14, 3
    assert (scene.state.scores()[0], scene.view["players"][0]["projected"]) == (0, 5)
    assert scene.end_actions().state.scores()[0] == 5
    assert scene.events("final_scored")[-1]["totals"] == scene.state.scores()


@pytest.mark.parametrize(
    ("evolution", "coins", "winners", "tie_break"),
    [
        ((4, 5), (24, 20), [1], "evolution"),
        ((4, 4), (21, 20), [0], "coins"),
        ((4, 4), (20, 20), [0, 1], "shared"),
        ((4, 5), (25, 20), [0], None),
    ],
)
def test_ties(evolution, coins, winners, tie_break):
    scene = Scene().goal(12, 5)
    for player in scene.players:
        player.evolution, player.coins = evolution[player.seat], coins[player.seat]
    assert scene.end_actions().state.winners() == winners
    assert scene.events("game_over")[0]["tie_break"] == tie_break
