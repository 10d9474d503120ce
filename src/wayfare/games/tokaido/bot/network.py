"""The expert's network, and how `wayfare train` makes it."""

from importlib.resources import files
from pathlib import Path
from typing import Final

from wayfare.core.info import OptionValue
from wayfare.core.training_plan import TrainingPlan

WEIGHTS: Final = Path(str(files("wayfare.games.tokaido.bot") / "weights.npz"))
# Every number of players meets each. The first two options change the layout, so all four of their
# combinations are here.
VARIANTS: Final[list[dict[str, OptionValue]]] = [
    {},
    {"crossroads": True},
    {"return_trip": True},
    {"return_trip": True, "crossroads": True, "gastronomy": True, "preparations": True},
    {"crossroads": True, "preparations": True},
    {"initiation": True, "gastronomy": True},
]
PLAN: Final = TrainingPlan(
    games=160_000,
    setups=(
        *[(4, {})] * 5,
        *[(players, {"preparations": True}) for players in (2, 3)],
        (4, {"gastronomy": True}),
        *[(players, options) for options in VARIANTS for players in range(2, 6)],
    ),
    hidden=(192, 96),
    unit=8.0,
    win_value=1.0,
    deals=1,
    temperature=(0.05, 0.025),
    policy_temperature=0.08,
    blunders=0.02,
    trace=(0.75, 0.5),
    learning_rate=(1.2e-3, 2e-5),
)
