"""The set-up, the order of turns, the end of a round, and who wins."""

from itertools import groupby

import pytest

import wayfare
from tests.games.darwins_journey.alfred.scene import Solo


def opening(**options):
    """The steps up to Alfred's first card, with the state there."""
    state, rng, names = wayfare.load("darwins-journey", **options).new_state(), wayfare.Rng(1), []
    state.journal = []
    while state.view()["phase"] != "actions":
        action = state.sample_chance(rng) if state.to_move() < 0 else state.random_action(rng)
        names.append(state.game.action_name(action))
        state.apply(action)
    return state, runs(names)


def runs(names):
    return [(verb, len(list(run))) for verb, run in groupby(n.rsplit(" ", 1)[0] for n in names)]


def test_the_set_up_draws_in_the_published_order():
    state, steps = opening(alfred="green")
    assert steps == [
        *[("draw special", 4), ("draw correspondence", 3), ("draw goal", 5), ("draw specimen", 10)],
        *[("draw objective", 2), ("draw seal", 12), ("draw crew", 5), ("keep", 3)],
        *[("draw objective", 4), ("pair", 1), ("draw bonus", 1)],
    ]
    view = state.view(0)
    assert (view["turn_order"], len(view["players"]), view["alfred"]["coins"]) == ([1, 0], 1, 7)
    assert [row["seals"] for row in view["alfred"]["workers"]] == [
        [colour] for colour in ("blue", "green", "yellow", "red")
    ]
    assert [tile[0] for tile in view["display"]] == ["s", "g"]
    assert view["seal_supply"] == 4 * 12 - 12 - 3
    assert [name for name in state.game.action_names if name.startswith("draw seat")] == []
    assert all(event.private is None for event in state.journal)


def test_a_first_game_has_the_top_four_tiles_and_the_first_crew():
    state, steps = opening(players=1, first_game=True)
    view = state.view(0)
    tiles = [spot["tile"] for name, spot in view["spots"].items() if name.startswith("special")]
    assert (tiles, [card["id"] for card in view["players"][0]["crew"]]) == ([*"7819"], [*"123"])
    assert (steps[0], view["alfred"]["level"]) == (("draw specimen", 10), "white")


def test_the_crew_cards_lie_face_up():
    state = wayfare.load("darwins-journey", 1).new_state()
    while state.view()["phase"] != "draft":
        state.apply(state.legal_actions()[0])
    state.apply(state.game.parse_action("keep 2"))
    draft = {"pick": 2, "hand": [*"1345"], "kept": ["2"], "passed": [], "kept_counts": [1]}
    assert state.view()["draft"] == state.resample(0, wayfare.Rng(1)).view(0)["draft"] == draft
    assert not state.reveals(state.legal_actions()[0])


def test_the_turn_order_spot_only_pays_and_a_fifth_worker_goes_last():
    scene = Solo()
    scene.me.hired = scene.me.ready = 0b11111
    for worker in range(1, 6):
        scene.draw_on().play(f"place {worker} turn-order")
    assert scene.each("turn_started", "seat") == [0, 1, 0, 1, 0, 1, 0, 0]
    assert (scene.gains()["coins"] >= 15, scene.each("rewards_started", "order")) == (
        True,
        [[1, 0]],
    )
    names = []
    while not names or not names[-1].startswith("draw alfred"):
        names.append(scene.legal()[0])
        scene.play(names[-1])
    assert [verb for verb, _ in runs(names)] == ["draw objective", "draw seal", "draw alfred"]
    assert runs(names)[0] == ("draw objective", 2)


def finish_round(scene):
    scene.state.mover = 0
    return scene.end_actions()


def test_he_takes_his_envelope_reward_first_in_a_tie_and_loses_half():
    scene = finish_round(Solo().envelopes(2, 3, 7).stamps(1, 3, 3).stamps(2, 2, 1))
    assert scene.each("rewarded", "seat") == [1, 0, 0, 1]
    assert (scene.alfred.coins, scene.alfred.evolution, scene.alfred.sent) == (4, 1, (1, 0, 0))


@pytest.mark.parametrize(
    ("ship", "lag_cap", "points"), [("O21", 9, 5), ("O14", 9, 0), ("O14", 2, 3), ("O0", 9, 0)]
)
def test_he_scores_his_rate_times_the_round_less_his_lag(ship, lag_cap, points):
    scene = Solo().goal(12, round_=5).put(ship, seat=1).does(f"lag_cap {lag_cap}")
    assert finish_round(scene).his["sources"]["goals"] == points


def test_at_the_end_he_scores_all_four_rows_his_tents_books_and_coins():
    scene = Solo(coins=11).goal(12, round_=5).rows("YYYGGG", "B", "G", "RRRGG")
    scene.tents("A4", "A7", "A14", "B4", "B9", seat=1).does("evolution 6")
    sources = {
        name: points for name, points in finish_round(scene).his["sources"].items() if points
    }
    assert sources == {"seals": 10 + 3, "tents": 5, "evolution": 5 * 3, "coins": 2}
    assert (scene.state.opponent_score(), scene.state.scores()) == (35, [4])


@pytest.mark.parametrize(
    ("yours", "winners", "tie_break", "last_words"),
    [
        ((1, 0, 0), [0], None, None),
        ((-1, 1, 1), [], None, None),
        ((0, 1, -1), [0], "evolution", "Ada wins the tie on evolution."),
        ((0, 0, 1), [0], "coins", "Ada wins the tie on coins."),
        ((0, 0, -1), [], "coins", "Alfred wins the tie on coins."),
        ((0, 0, 0), [], "alfred", "Alfred wins the tie, as all else is level."),
    ],
)
def test_the_player_must_lead_on_points_or_evolution_or_coins(
    yours, winners, tie_break, last_words
):
    scene = Solo(coins=2).goal(12, round_=5).does("vp 9", "evolution 4")
    scene.me.score, scene.me.evolution, scene.me.coins = 9 + yours[0], 4 + yours[1], 2 + yours[2]
    assert finish_round(scene).state.winners() == scene.view["winners"] == winners
    assert scene.each("game_over", "tie_break") == [tie_break]
    assert last_words in (None, scene.told()[-1])
