"""What a training run is asked for: its set-ups, its plan, and the network that it starts from."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import pstdev

from wayfare.catalog import load
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.training_plan import TrainingPlan
from wayfare.kit.network.weights_file import Header, Weights, joint_shape, load_weights
from wayfare.lab.training.algorithm import untrained

RANDOM_GAMES = 40


@dataclass(frozen=True)
class Settings:
    games: list[Game]
    plan: TrainingPlan
    seed: int
    start: Weights

    def digests(self) -> dict[str, str]:
        """What must be the same for a run to be resumed, by what to call it if it is not."""
        parts = {
            "game or set-ups": [(repr(game), game.custom_components) for game in self.games],
            "number of games": self.plan.games,
            "training plan": self.plan,
            "seed": self.seed,
            "layout or starting weights": self.start.header,
        }
        return {
            name: hashlib.blake2s(repr(part).encode(), digest_size=8).hexdigest()
            for name, part in parts.items()
        }


def settle(
    kind: type[Game],
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    components: Path | None = None,
    layout: str | None = None,
    seed: int = 0,
    start_from: Path | None = None,
    **changes: int | None,
) -> Settings:
    """With `players` or `options` it trains for that set-up alone. `changes` go into the plan."""
    plan, info = kind.training_plan(), kind.info
    plan = replace(plan, **{name: value for name, value in changes.items() if value})  # type: ignore[arg-type]
    counts = sorted(range(info.min_players, info.max_players + 1), key=info.default_players.__ne__)
    setups: list[tuple[int | None, Mapping[str, object]]] = [*plan.setups]
    if players is not None or options:
        setups = [(players, options or {})]
    games = [
        load(kind, count, components=components, **chosen)
        for count, chosen in setups or [(count, {}) for count in counts]
    ]
    if start_from is None:
        return Settings(games, plan, seed, untrained(_header(games, plan, layout), seed))
    start = load_weights(start_from)
    if layout not in (None, start.header.layout):
        raise OptionError(f"{start_from} reads the {start.header.layout} layout, not {layout}.")
    for game in games:
        if reason := start.header.misfit(game):
            raise OptionError(f"The weights in {start_from} do not fit: {reason}.")
    return Settings(games, plan, seed, start)


def _header(games: list[Game], plan: TrainingPlan, layout: str | None) -> Header:
    shape = joint_shape(games, layout or "features")
    return Header.model_validate(
        {
            "game": games[0].info.name,
            "layout": layout or "features",
            "hidden": plan.hidden,
            "unit": plan.unit or _spread(games[0]),
            "rivalry": plan.rivalry,
            "win_value": plan.win_value,
            **shape,
        }
    )


def _spread(game: Game) -> float:
    scores: list[float] = []
    for seed in range(RANDOM_GAMES):
        state = game.new_state()
        state.playout(Rng(seed))
        scores += map(float, state.scores())
    return max(1.0, pstdev(scores))
