"""The expert's network, and how `wayfare train` makes it."""

from importlib.resources import files
from pathlib import Path
from typing import Final

from wayfare.core.training_plan import TrainingPlan
from wayfare.games.darwins_journey.components.terms import LEVELS

WEIGHTS: Final = Path(str(files("wayfare.games.darwins_journey.bot") / "weights.npz"))
PLAN: Final = TrainingPlan(
    games=150_000,
    setups=(
        *[(players, {}) for players in (3, 2, 3, 4, 3, 2, 3, 4, 3)],
        *[(players, {"first_game": True}) for players in (2, 3, 4)],
        *[(1, {"alfred": level}) for level in LEVELS],
    ),
    hidden=(320, 128),
    unit=15.0,
    # Mostly its own points, so that a bot far ahead or behind still plays to score.
    rivalry=0.6,
    win_value=0.5,
    width=20,
    deals=1,
    temperature=(0.04, 0.01),
    policy_temperature=0.12,
    blunders=0.01,
    weak_starts=0.32,
    trace=(0.88, 0.72),
    learning_rate=(9e-4, 2e-5),
    games_a_generation=256,
)
