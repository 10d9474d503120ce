"""A small learned network that says how a game will end.

Its hidden units are squared, so that one layer can multiply: odds by actions, for one.
"""

import json
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any, Final

from mypy_extensions import i64

from wayfare.core.evaluator import logistic
from wayfare.games.toko_island.bot.feature_families import FAMILIES
from wayfare.games.toko_island.bot.features import FeatureExtractor
from wayfare.games.toko_island.bot.layer import HiddenLayer, Row, bias_row
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.components.schema import TokoFile
from wayfare.games.toko_island.components.terms import LEGENDARY, MISSIONS, SIZES, TROPHY, ZONES
from wayfare.games.toko_island.rules import missions, scoring, treasure_cards
from wayfare.games.toko_island.rules.position import Position

FORMAT: Final = 2
# A weight of 1 is stored as this, in the hidden layer and in the outputs.
ONE: Final = 1024
# The outputs' weights differ by the cards collected, of this many.
STAGES: Final = 10
TROPHY_WEIGHT: Final = 0.92
LEGEND_WEIGHT: Final = 0.07
POINTS_WEIGHT: Final = 0.01

# It learned only the standard set. Within these bounds it plays another about as well as the rules
# of thumb or better; past them, often worse.
CARDS: Final = range(8, 11)
TOKENS: Final = range(30, 46)
TOOLS: Final = range(12, 25)
MOST_ACTIONS: Final = 4
KABLIK_POINTS: Final = [3, 2, 1]
# It expects small tops on the beach, medium ones in the jungle, and large ones in the mountains.
MOST_ODD_RECESSES: Final = 0.25


class Forecast:
    """The odds of a trophy and of a legend, and the final points as a share of `points_scale`.

    `consolation` is what the chance of a plain win adds to the reward.
    """

    def __init__(self, trophy: float, legendary: float, points: float) -> None:
        self.trophy = trophy
        self.legendary = legendary
        self.points = points
        self.consolation = 0.0

    def add(self, other: "Forecast", odds: float) -> None:
        self.trophy += odds * other.trophy
        self.legendary += odds * other.legendary
        self.points += odds * other.points
        self.consolation += odds * other.consolation

    def reward(self) -> float:
        """A trophy comes first. Points settle what is otherwise level."""
        reward = TROPHY_WEIGHT * self.trophy + LEGEND_WEIGHT * self.legendary
        return reward + POINTS_WEIGHT * min(1.0, self.points) + self.consolation


def points_scale(components: Components) -> float:
    """More points than any game with the standard components scores."""
    return float(max(components.legendary, len(components.cards))) * 1.5


def ending(position: Position) -> Forecast:
    result = scoring.result(position)
    points = float(missions.points(position)) / points_scale(position.components)
    return Forecast(1.0 if result >= TROPHY else 0.0, 1.0 if result == LEGENDARY else 0.0, points)


class Outputs:
    """What one hidden unit, or the bias, adds to each of the three logits."""

    def __init__(self, weights: list[int]) -> None:
        self.trophy: i64 = weights[0]
        self.legendary: i64 = weights[1]
        self.points: i64 = weights[2]


class Network:
    """`data` is what a mission's file holds. Each stage's last outputs are its bias."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.rows = [Row(row) for family in FAMILIES for row in data["hidden"][family.name]]
        self.bias = bias_row(data["bias"])
        self.outputs = [[Outputs(unit) for unit in stage] for stage in data["outputs"]]

    def evaluate(self, position: Position, extractor: FeatureExtractor) -> Forecast:
        """For a position that waits for a tool, a dig or a card, with an action still to come."""
        logits = Logits(self, max(0, STAGES - treasure_cards.to_collect(position)))
        extractor.extract(position, logits)
        logits.forward()
        if extractor.hopeless:
            return Forecast(0.0, 0.0, _odds(logits.points))
        return Forecast(_odds(logits.trophy), _odds(logits.legendary), _odds(logits.points))


def file_name(mission: str) -> str:
    return f"forecast-{mission}.json"


@cache
def shipped_network(mission: int) -> Network:
    file = files("wayfare.games.toko_island.bot").joinpath(file_name(MISSIONS[mission]))
    return Network(json.loads(file.read_text("utf-8")))


class Logits(HiddenLayer):
    def __init__(self, network: Network, stage: i64) -> None:
        super().__init__(network.rows, network.bias)
        self.outputs = network.outputs[stage]
        self.trophy: i64 = 0
        self.legendary: i64 = 0
        self.points: i64 = 0
        self.weigh(len(self.outputs) - 1, ONE)

    def weigh(self, unit: i64, activation: i64) -> None:
        outputs, square = self.outputs[unit], activation * activation
        self.trophy += square * outputs.trophy
        self.legendary += square * outputs.legendary
        self.points += square * outputs.points


def _odds(logit: i64) -> float:
    return logistic(max(-40.0, float(logit) / float(ONE * ONE * ONE)))


def suits_forecast(file: TokoFile) -> bool:
    """The same for every mission, so that a report on a set has one bot."""
    return (
        file.missions.cards in CARDS
        and file.missions.kablik_points.by_size() == KABLIK_POINTS
        and sum(file.tools.counts()) in TOOLS
        and all(bay.actions <= MOST_ACTIONS for bay in file.ship.bays)
        and _knows_island(file)
    )


def _knows_island(file: TokoFile) -> bool:
    recesses = file.island.recesses
    tokens = odd = 0
    for recess in recesses:
        sizes = [SIZES.index(size) for size in recess.layers]
        if any(above <= below for above, below in pairwise(sizes)):
            return False
        tokens += len(sizes)
        odd += int(sizes[0] != ZONES.index(recess.zone))
    return tokens in TOKENS and odd <= MOST_ODD_RECESSES * len(recesses)
