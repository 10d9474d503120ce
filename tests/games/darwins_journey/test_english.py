"""What the terminal says."""

import re

import pytest

import wayfare
from tests.games.darwins_journey.english import NAMES, not_sentences, slips
from tests.games.darwins_journey.scene import Scene
from tests.games.darwins_journey.walks import scarce, walk


@pytest.mark.parametrize(
    "text",
    [
        "Ada gains scrolls cost nothing from now on.",
        "Ada gains free scrolls from now on from silver slot 2.",
        "Stamps leave envelope 1: Ada 1.",
        "Pay for a free pitch",
        "Stopping here gives: explore 2",
        "Ada researches Sea turtle.",
        "1 coins",
        "Send 2 stamp to envelope 1",
        "Gives undefined",
    ],
)
def test_the_proofreader_finds_a_slip(text):
    assert slips([text])


def test_whole_games_are_told_and_explained_without_a_slip():
    log, others = [], []
    for game, seed in [(wayfare.load("darwins-journey", 2), 1), (scarce(3), 1), (scarce(4), 2)]:
        for step, state in enumerate(walk(game, seed)):
            others += [state.explain(action) for action in state.legal_actions()[step % 3 :: 3]]
            if step % 20 == 0:
                others += [cell for cell in re.split(r":?\n *|  +", state.describe(0)) if cell]
        log += filter(None, (game.narrate(event.public, NAMES) for event in state.journal))
    assert len(set(log)) > 400
    assert not_sentences(log) == []
    assert slips(log + others) == {}


@pytest.mark.parametrize(
    ("coins", "words"),
    [
        (0, "cannot pitch a tent at B4: it takes 1 coin, and you would have none"),
        (1, "pay 1 coin to pitch a tent at B4 (3 evolution steps)"),
    ],
)
def test_a_campsite_is_explained_with_its_price(coins, words):
    scene = Scene().put("B3")
    scene.me.coins = coins
    state = scene.play("place 1 exploration-1").state
    assert state.explain(state.game.parse_action("move B4")) == words
