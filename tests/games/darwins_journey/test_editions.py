"""Games stored by 0.1.0 keep its rulings, and new games get the corrected ones."""

import pickle
from pathlib import Path

import pytest
import tomli

import wayfare
from wayfare.catalog import build, game_of
from wayfare.games.darwins_journey.game import DarwinsJourney, FirstEdition

RECORDED = Path(__file__).parents[2] / "recorded" / "0.1.0"
# The first step of each record that the corrected rulings refuse.
REFUSED = {"setup-tile": 137, "custom-setup-tile": 195, "custom-waiver": 132}


def recorded(name):
    return wayfare.load_record(RECORDED / f"darwins-journey-{name}-record.json")


@pytest.mark.parametrize(("name", "step"), REFUSED.items())
def test_a_record_of_an_old_ruling_replays_and_a_new_game_refuses_its_steps(name, step):
    record = recorded(name)
    assert wayfare.replay(record).scores() == record.scores
    game = build(record.game, record.players, record.options, record.custom_components)
    assert game.info.rules_version == 2
    with pytest.raises(wayfare.RecordError, match=rf"Step {step} of .* is not legal now"):
        list(record.steps(game.new_state()))


@pytest.mark.parametrize("name", REFUSED)
def test_a_pickled_state_keeps_its_edition(name):
    record = recorded(name)
    state = game_of(record).new_state()
    for number, action in enumerate(record.actions, start=1):
        if number >= REFUSED[name] - 1:
            state = pickle.loads(pickle.dumps(state))
        state.apply(state.game.parse_action(action))
    assert wayfare.Record.of(state, []).rules_version == 1
    assert state.scores() == record.scores


def test_the_editions_share_their_action_numbers_and_observation():
    old, new = FirstEdition(3), DarwinsJourney(3)
    assert (old.num_actions, new.num_actions) == (995, 995 + 28 * 5)
    assert new.action_names[:995] == old.action_names[:995]
    assert new.observation_layout() == old.observation_layout()


def test_the_second_set_corrects_only_origins():
    def figures(part):
        if isinstance(part, dict):
            marks = ("id", "origin", "origins")
            return {key: figures(value) for key, value in part.items() if key not in marks}
        return [figures(item) for item in part] if isinstance(part, list) else part

    old, new = (tomli.loads(game.standard_components()) for game in (FirstEdition, DarwinsJourney))
    assert (old["id"], new["id"]) == ("darwins-journey-1", "darwins-journey-2")
    assert figures(old | {"alfred": new["alfred"]}) == figures(new)
