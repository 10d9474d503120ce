"""Properties that hold at every step of seeded games."""

from collections import Counter

import pytest

import wayfare
from tests.games.darwins_journey.scene import Scene


def decisions(players, seed):
    """A rich random game, which reaches much more of the rules than a poor one."""
    state, rng = wayfare.load("darwins-journey", players).new_state(), wayfare.Rng(seed)
    for player in state.players:
        player.coins, player.knowledge = 40, 25
    while not state.is_over():
        if state.to_move() >= 0:
            yield state, rng
        state.apply(state.sample_chance(rng) if state.to_move() < 0 else state.random_action(rng))


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (3, 2), (4, 3)])
def test_an_options_cost_is_what_the_action_takes(players, seed):
    for state, rng in decisions(players, seed):
        seat = state.to_move()
        options = state.view(seat)["decision"]["options"]
        assert [state.game.parse_action(o["action"]) for o in options] == state.legal_actions()
        option, after = rng.choice(options), state.clone()
        after.journal = []
        after.apply(state.game.parse_action(option["action"]))
        gained = Counter()
        for event in (event.public for event in after.journal):
            if event["kind"] == "gained" and event["seat"] == seat:
                gained[event["effect"]["kind"]] += event["effect"]["amount"]
        for what in ("coins", "knowledge"):
            before, now = (getattr(each.players[seat], what) for each in (state, after))
            assert now == before - option["cost"][what] + gained[what] >= 0


def test_the_quick_legality_check_agrees_with_the_list():
    for step, (state, _) in enumerate(decisions(2, 4)):
        if step % 12 == 0:
            every = range(len(state.game.action_names))
            assert [action for action in every if state.is_legal(action)] == state.legal_actions()


def test_random_placements_and_claims_are_equally_likely():
    state, rng = Scene().seals(2, "GGGBBB").reserve("g9").state, wayfare.Rng(1)
    legal = state.legal_actions()
    drawn = Counter(state.random_action(rng) for _ in range(100 * len(legal)))
    assert sorted(drawn) == legal
    assert all(60 < count < 140 for count in drawn.values())


def test_every_worker_and_spot_is_either_offered_or_barred_with_a_reason():
    decision = Scene(4).view["decision"]
    targets = [entry["target"] for entry in decision["options"] + decision["barred"]]
    assert len({(target["worker"], target["spot"]) for target in targets}) == len(targets) == 4 * 24


def test_the_terminal_explains_options_and_narrates_events():
    scene = Scene().play("place 1 exploration-1", "move A1")
    game = scene.state.game
    assert scene.state.explain(game.parse_action("place 1 navigation-1")) == (
        "navigate 2; costs 3 coins"
    )
    assert [game.narrate(event.public, ["Ann", "Bo"]) for event in scene.state.journal][:3] == [
        "Ann places worker 1 on the exploration-1 spot.",
        "Ann moves from A0 to A1.",
        "Ann gains 4 coins.",
    ]
    assert "P1: 0 VP (projected 4), 24 coins" in str(scene.state)
