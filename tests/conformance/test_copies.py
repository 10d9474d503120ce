"""Whatever the library hands out can be copied, and opened in a fresh process."""

import copy
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import wayfare
from wayfare.bots import LEVELS, coach
from wayfare.catalog import BUILT_IN, build
from wayfare.core.strategy import Strategy

ROOT = Path(__file__).parents[2]
COUNTING_BOT = """
class Counting:
    def __init__(self, game):
        self.game, self.calls = game, 0

    def choose(self, state):
        self.calls += 1
        return state.legal_actions()[self.calls % len(state.legal_actions())]
"""
FRESH_PROCESS = """
import pickle, sys
from tests.conformance.test_copies import use
sys.stdout.buffer.write(pickle.dumps([use(held) for held in pickle.load(sys.stdin.buffer)]))
"""


class Cautious(Strategy):
    def __init__(self, caution):
        super().__init__()
        self.exploration, self.caution = 0.1, caution


def holdings(game, bot_file):
    """One of everything, after some use."""
    state, rng = game.new_state(), wayfare.Rng(3)
    state.journal = []
    while len(state.journal) < 12 or state.to_move() < 0 or len(state.legal_actions()) < 2:
        is_draw = state.to_move() == wayfare.CHANCE
        state.apply(state.sample_chance(rng) if is_draw else state.random_action(rng))
    bots = [wayfare.make_bot(name, game, iterations=3) for name in (*LEVELS, bot_file)]
    for bot in bots:
        bot.choose(state)
    with pytest.raises(wayfare.IllegalAction) as refused:
        state.apply(-1)
    return {
        "game": game,
        "state": state,
        "rng": rng,
        "bots": bots,
        "events": state.journal,
        "strategies": [game.strategy(), game.general_strategy(), Strategy(), Cautious(2)],
        "record": wayfare.play_game(game, ["random"] * game.players),
        "advice": coach.hint(state, iterations=3),
        "error": refused.value,
    }


def use(held):
    state, rng = held["state"], held["rng"]
    return [
        (repr(held["game"]), held["game"].components_id, held["game"].info),
        (state.view(0), rng.word()),
        [bot.choose(state) for bot in held["bots"] for _ in range(2)],
        [event.seen_by(0) for event in held["events"]],
        [(one.exploration, one.estimate(state.clone(), rng)) for one in held["strategies"]],
        held["strategies"][-1].caution,
        (held["record"], held["advice"], repr(held["error"])),
    ]


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_copy_behaves_as_its_original_does(name, tmp_path):
    (tmp_path / "counting.py").write_text(COUNTING_BOT)
    standard = wayfare.load(name, 2)
    custom = build(name, 2, {}, "# Ours\n" + standard.standard_components())
    games = [standard, custom, *(edition(2) for edition in standard.earlier_editions())]
    originals = [holdings(game, f"{tmp_path / 'counting.py'}:Counting") for game in games]
    copies, pickled = copy.deepcopy(originals), pickle.dumps(originals)
    expected = [use(held) for held in originals]
    assert [use(held) for held in copies] == expected
    answer = subprocess.check_output([sys.executable, "-c", FRESH_PROCESS], input=pickled, cwd=ROOT)
    assert pickle.loads(answer) == expected
