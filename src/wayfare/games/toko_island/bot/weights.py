"""The numbers in the policy. One ordinary find is worth about 1."""

import json
from functools import cache
from importlib.resources import files
from typing import Final, TypeAlias

from wayfare.core.pickling import fields_of
from wayfare.games.toko_island.components.terms import MISSIONS

Values: TypeAlias = dict[str, float]


class Weights:
    """Tuning starts from the numbers written here, and `values` replace them."""

    def __init__(self, values: Values) -> None:
        # Seeing a token that does not match, by how many tokens lie on it.
        self.learn_top = 0.4
        self.learn_second = 0.3
        self.learn_third = 0.2
        self.learn_good_size = 0.3
        # A remembered match, by the actions it takes to reach.
        self.fetch_one = 1.0
        self.fetch_two = 0.9
        self.fetch_three = 0.8
        self.fetch_first = 1.0
        self.uncover = 0.05
        self.keep_for_later = 0.1
        # Actions left over after a find.
        self.next_known = 0.8
        self.next_unknown = 0.9
        # The price of a tool.
        self.price_two = 0.2
        self.price_three = 0.4
        self.price_late = 0.5
        self.price_jungle = 0.0
        self.price_mountains = 0.0
        self.price_deep = 0.0
        self.price_scarce = 0.3
        self.price_last_deep = 0.1
        self.price_stored = 0.1
        self.price_special = 0.5
        # Sizes, for Kablik and Herschel.
        self.size_care = 1.1
        self.size_care_when_ahead = 0.2
        self.size_ruin = 3.0
        # Staying on a Darwin card.
        self.stay = -1.0
        self.stay_need = 1.2
        self.stay_here = 1.0
        self.stay_elsewhere = 0.6
        self.stay_two_wanted = 0.2
        self.stay_ahead = 0.1
        self.stay_for_legendary = -1.2
        self.stay_for_legendary_ahead = 0.3
        for name, value in values.items():
            setattr(self, name, value)


WRITTEN: Final[Values] = fields_of(Weights({}))


@cache
def tuned(mission: int) -> Values:
    """A mission's weights, as `wayfare train` wrote them."""
    text = files("wayfare.games.toko_island.bot").joinpath("weights.json").read_text("utf-8")
    values: Values = json.loads(text)["missions"][MISSIONS[mission]]
    return values
