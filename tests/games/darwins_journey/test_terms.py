"""Each kind of thing has names for mypy and the browser, and constants for compiled code."""

from typing import get_args

import pytest

from wayfare.games.darwins_journey.components import effects, terms
from wayfare.games.darwins_journey.game import DarwinsJourney
from wayfare.games.darwins_journey.rules import actions, position


@pytest.mark.parametrize(
    ("module", "prefix", "names", "start"),
    [
        (effects, "", effects.KINDS, 0),
        (terms, "", terms.SEAL_NAMES, 0),
        (terms, "DISTINCTION_", terms.DISTINCTIONS, 0),
        (terms, "COUNT_", terms.COUNTED, terms.COUNT_EMPTY_STACKS),
        (terms, "FROM_", terms.SCORE_SOURCES, 0),
        (terms, "OPTION_", terms.OPTION_KINDS, 0),
        (position, "", position.PHASES, 0),
    ],
)
def test_a_constant_is_the_place_of_its_name(module, prefix, names, start):
    constants = [getattr(module, prefix + name.upper()) for name in names[start:]]
    assert constants == list(range(start, len(names)))


def test_the_gains_are_those_that_their_type_names():
    gains = [name for kind, name in enumerate(effects.KINDS) if effects.Effect(kind, 1).is_gain]
    assert tuple(gains) == get_args(effects.DarwinGainKind)


def test_the_kinds_after_the_players_are_alfreds():
    assert effects.KINDS[effects.PLAYER_KINDS :] == get_args(effects.DarwinAlfredKind)


def test_every_action_starts_with_the_name_of_its_verb():
    game = DarwinsJourney()
    for meaning in game.actions.meanings[: game.num_actions]:
        assert meaning.name.split()[0] == actions.VERBS[meaning.verb]
