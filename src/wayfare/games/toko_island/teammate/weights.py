"""The numbers in the policy. One ordinary find is worth about 1."""

import json
from functools import cache
from importlib.resources import files
from typing import Final

from wayfare.games.toko_island.terms import MISSIONS

# Where tuning starts. `weights.json` holds where it ended, for each mission.
WRITTEN: Final = {
    # Seeing a token that does not match, by how many tokens lie on it.
    "learn_top": 0.4,
    "learn_second": 0.3,
    "learn_third": 0.2,
    "learn_good_size": 0.3,
    # A remembered match, by the actions it takes to reach.
    "fetch_one": 1.0,
    "fetch_two": 0.9,
    "fetch_three": 0.8,
    "fetch_first": 1.0,
    "uncover": 0.05,
    "keep_for_later": 0.1,
    # Actions left over after a find.
    "next_known": 0.8,
    "next_unknown": 0.9,
    # The price of a tool.
    "price_two": 0.2,
    "price_three": 0.4,
    "price_late": 0.5,
    "price_jungle": 0.0,
    "price_mountains": 0.0,
    "price_deep": 0.0,
    "price_scarce": 0.3,
    "price_last_deep": 0.1,
    "price_stored": 0.1,
    "price_special": 0.5,
    # Sizes, for Kablik and Herschel.
    "size_care": 1.1,
    "size_care_when_ahead": 0.2,
    "size_ruin": 3.0,
    # Staying on a Darwin card.
    "stay": -1.0,
    "stay_need": 1.2,
    "stay_here": 1.0,
    "stay_elsewhere": 0.6,
    "stay_two_wanted": 0.2,
    "stay_ahead": 0.1,
    "stay_for_legendary": -1.2,
    "stay_for_legendary_ahead": 0.3,
}


class Weights:
    """The same numbers as attributes, which compiled code reads ten times faster."""

    def __init__(self, values: dict[str, float]) -> None:
        self.learn_top = values["learn_top"]
        self.learn_second = values["learn_second"]
        self.learn_third = values["learn_third"]
        self.learn_good_size = values["learn_good_size"]
        self.fetch_one = values["fetch_one"]
        self.fetch_two = values["fetch_two"]
        self.fetch_three = values["fetch_three"]
        self.fetch_first = values["fetch_first"]
        self.uncover = values["uncover"]
        self.keep_for_later = values["keep_for_later"]
        self.next_known = values["next_known"]
        self.next_unknown = values["next_unknown"]
        self.price_two = values["price_two"]
        self.price_three = values["price_three"]
        self.price_late = values["price_late"]
        self.price_jungle = values["price_jungle"]
        self.price_mountains = values["price_mountains"]
        self.price_deep = values["price_deep"]
        self.price_scarce = values["price_scarce"]
        self.price_last_deep = values["price_last_deep"]
        self.price_stored = values["price_stored"]
        self.price_special = values["price_special"]
        self.size_care = values["size_care"]
        self.size_care_when_ahead = values["size_care_when_ahead"]
        self.size_ruin = values["size_ruin"]
        self.stay = values["stay"]
        self.stay_need = values["stay_need"]
        self.stay_here = values["stay_here"]
        self.stay_elsewhere = values["stay_elsewhere"]
        self.stay_two_wanted = values["stay_two_wanted"]
        self.stay_ahead = values["stay_ahead"]
        self.stay_for_legendary = values["stay_for_legendary"]
        self.stay_for_legendary_ahead = values["stay_for_legendary_ahead"]


@cache
def tuned(mission: int) -> dict[str, float]:
    """A mission's weights, as `wayfare train` wrote them."""
    text = files("wayfare.games.toko_island.teammate").joinpath("weights.json").read_text("utf-8")
    values: dict[str, float] = json.loads(text)["missions"][MISSIONS[mission]]
    return values
