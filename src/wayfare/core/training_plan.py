"""How `wayfare train` goes about one game."""

from collections.abc import Mapping
from dataclasses import dataclass

from wayfare.core.errors import OptionError
from wayfare.core.info import OptionValue


@dataclass(frozen=True)
class TrainingPlan:
    """A pair of figures runs from the start of training to its end. Values count in `unit`s."""

    games: int = 20_000
    # Players and options, played in turn. By default, every number of players.
    setups: tuple[tuple[int, Mapping[str, OptionValue]], ...] = ()
    hidden: tuple[int, int] = (128, 64)
    # The points in one unit. By default, the spread of the scores in random play.
    unit: float | None = None
    # A position's value is its final score, less this much of one rival's, or its square of
    # two rivals' mean, and so on ...
    rivalry: float = 1.0
    # ... plus this much for a win.
    win_value: float = 2.0
    # How many of the policy's actions are tried at a decision.
    width: int = 8
    # An action that would show a secret is tried in this many imagined deals.
    deals: int = 4
    # An action that is this much worse is played 1/e as often ...
    temperature: tuple[float, float] = (0.3, 0.05)
    # ... and gets 1/e as much of the policy at this much.
    policy_temperature: float = 0.3
    # The share of decisions that are made at random, so that mistakes get a value too.
    blunders: float = 0.1
    # The share of games that `easy` begins, so that the coach can value a beginner's positions.
    weak_starts: float = 0.0
    # TD(λ): how much of a value comes from later decisions rather than the next.
    trace: tuple[float, float] = (0.9, 0.7)
    learning_rate: tuple[float, float] = (6e-3, 3e-4)
    games_a_generation: int = 512

    def __post_init__(self) -> None:
        counts = ("games", "hidden", "width", "deals", "games_a_generation")
        for name in (*counts, "unit", "policy_temperature", "learning_rate"):
            value = getattr(self, name)
            if value is not None and not min(value if isinstance(value, tuple) else [value]) > 0:
                raise OptionError(f"A training plan's {name} must be above 0, not {value!r}.")
        if not 0 <= self.weak_starts < 1:
            raise OptionError("A training plan's weak_starts must be from 0 to under 1.")
