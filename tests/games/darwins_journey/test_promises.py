"""What a view promises is what the rules then give."""

import pytest

from tests.games.darwins_journey.scene import Scene


def penniless():
    scene = Scene()
    scene.me.coins = 0
    return scene


@pytest.mark.parametrize(
    ("card", "seals", "helps"),
    [
        (1, "BBYYG", True),  # 8 coins
        (2, "GGGGR", True),  # exploring, which can stop on 4 coins
        (14, "GGBBR", False),  # 8 VP
        (16, "BBBRR", False),  # 3 coins, which is one too few
    ],
)
def test_a_blocked_decision_says_whether_a_claim_would_help(card, seals, helps):
    scene = penniless().hold(card).seals(2, seals).play("place 1 unlock-1")
    assert (scene.kind, scene.view["decision"]["claim_helps"]) == ("blocked", helps)


def test_two_claims_may_help_where_neither_would_alone():
    scene = penniless().hold(16).seals(2, "BBBRR").tents("O6").reserve("s4")
    scene.research("blue-bird", "blue-fossil").play("place 1 unlock-1")
    assert scene.view["decision"]["claim_helps"]
    scene.play("crew 16 worker 2", "claim s4 slot 1", "revisit O6", "skip")
    assert scene.kind == "unlock"
