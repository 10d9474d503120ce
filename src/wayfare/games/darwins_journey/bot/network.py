"""The learned value function: one hidden layer over the features."""

import json
from collections import Counter
from functools import cache
from importlib.resources import files
from typing import Final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe
from wayfare.games.darwins_journey.bot import feature_families as families
from wayfare.games.darwins_journey.bot.features import FeatureExtractor
from wayfare.games.darwins_journey.bot.rules_of_thumb import (
    RulesOfThumb,
    ValueFunction,
    banked_points,
)
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import OVER, Position
from wayfare.kit.network.layer import HiddenLayer, Row, bias_row
from wayfare.kit.sets import size

WEIGHTS_FILE: Final = "weights.json"
WEIGHTS_FORMAT: Final = 1
# A hidden weight of 1 is stored as HIDDEN_ONE, and an output weight of 1 VP as OUTPUT_ONE.
HIDDEN_ONE: Final = 512
OUTPUT_ONE: Final = 256
# The output weights differ by round, and in the last round by the workers in hand.
STAGES: Final = terms.ROUNDS + 3
# The shape of the set that the features were written for.
SPOTS_BY_AREA: Final = [3, 3, 3, 3, 2, 4]  # but for the special diary, which no file changes
TRACK_LENGTHS: Final = [25, 15, 11, 27]


def stage_of(position: Position, player: Player) -> i64:
    if position.round < terms.ROUNDS:
        return position.round - 1
    return STAGES - 1 - min(size(player.ready), 3)


class Weights:
    def __init__(self, text: str) -> None:
        self.text = text
        data = json.loads(text)
        self.rows = [
            Row(row) for family in families.FAMILIES for row in data["hidden"][family.name]
        ]
        self.bias = bias_row(data["bias"])
        self.outputs: list[list[int]] = data["outputs"]

    def __reduce__(self) -> Recipe:
        if self is shipped_weights():
            return shipped_weights, ()
        return Weights, (self.text,)


@cache
def shipped_weights() -> Weights:
    folder = files("wayfare.games.darwins_journey.bot")
    return Weights(folder.joinpath(WEIGHTS_FILE).read_text("utf-8"))


class PointsToCome(HiddenLayer):
    def __init__(self, weights: Weights, stage: i64) -> None:
        super().__init__(weights.rows, weights.bias)
        self.outputs = weights.outputs[stage]
        self.total: i64 = 0

    def weigh(self, unit: i64, activation: i64) -> None:
        weight: i64 = self.outputs[unit]
        self.total += activation * weight


class Network(ValueFunction):
    """Adds to the points that a player has banked those that it expects the player to earn."""

    def __init__(self, components: Components, weights: Weights) -> None:
        self.components = components
        self.extractor = FeatureExtractor(components)
        self.weights = weights

    def __reduce__(self) -> Recipe:
        return Network, (self.components, self.weights)

    def final_score(self, position: Position, player: Player) -> float:
        banked = float(banked_points(position, player))
        if position.phase == OVER:
            return banked
        layer = PointsToCome(self.weights, stage_of(position, player))
        self.extractor.extract(position, player, layer)
        layer.forward()
        return banked + float(layer.total) / float(HIDDEN_ONE * OUTPUT_ONE)


def knows_shape(components: Components) -> bool:
    """The features serve any set with the standard spots and numbers of spaces and tiles."""
    areas = Counter([spot.area for spot in components.spots if spot.area != "special"])
    return (
        list(areas.values()) == SPOTS_BY_AREA
        and [len(track.spaces) for track in components.tracks] == TRACK_LENGTHS
        and len(components.specials) == families.TILE_OPEN.things
        and len(components.correspondence) == families.ENVELOPE_PLACE.things
        and len(components.goals) == families.GOAL.things
        and len(components.crew) == families.CREW.things
        and len(components.slots) == families.SLOT_CLAIMED.things
        and len(components.camps) == families.TASK_CAMP.things
    )


def best_value_function(components: Components) -> ValueFunction:
    return Network(components, shipped_weights()) if knows_shape(components) else RulesOfThumb()
