"""The plan of a run. Everything about game number N follows from the plan and N alone."""

import hashlib
import itertools
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

import wayfare
from wayfare.adapters.budget import repeatable_iterations
from wayfare.bots import LEVELS
from wayfare.catalog import build, game_class
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.info import OptionValue
from wayfare.core.rng import Rng
from wayfare.core.strategy import Strategy
from wayfare.lab.limits import MAX_BOTS
from wayfare.lab.wording import strategy_name

BUDGET = re.compile(r"(?P<name>.+)@(?P<amount>[1-9][0-9]{0,8})(?P<timed>ms)?")


class Entrant(BaseModel):
    """`source` is the text of a bot's file: a cluster needs it, and a resumed run checks it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    label: str
    name: str
    iterations: int | None = None
    think_ms: int | None = None
    source: str | None = None

    @classmethod
    def parse(
        cls, label: str, strategy: Strategy, iterations: int | None, think_ms: int | None
    ) -> Self:
        """A bot's name, with a budget of its own as in `expert@500` or `expert@200ms`."""
        name = label
        if own := BUDGET.fullmatch(label):
            name, amount = own["name"], int(own["amount"])
            if name != "expert":
                raise OptionError(f"{label}: only expert takes a budget of its own.")
            iterations, think_ms = (None, amount) if own["timed"] else (amount, None)
        elif name == "normal":
            iterations = iterations and min(iterations, strategy.normal_iterations)
        elif name != "expert":
            iterations = think_ms = None
        elif think_ms is None and iterations is None:
            iterations = repeatable_iterations(name, strategy)
        file, _, class_name = name.rpartition(":")
        if not file.endswith(".py"):
            return cls(label=label, name=name, iterations=iterations, think_ms=think_ms)
        try:
            source = Path(file).read_bytes().decode("latin-1")
        except OSError as error:
            raise OptionError(f"Cannot read the bot file {file}: {error.strerror}.") from None
        return cls(label=label, name=f"{Path(file).resolve()}:{class_name}", source=source)

    @property
    def built_in(self) -> bool:
        return self.name in LEVELS

    @property
    def uses_strategy(self) -> bool:
        return self.built_in and self.name != "random"


class Match(BaseModel):
    """Games take turns between the component sets, and then between the variants' options.

    `lineup` holds indices into `entrants`, at least one for each seat. With `teams`, each game
    has one entrant in all of its seats instead. With `general_strategy`, built-in bots play every
    set with the strategy that serves them all.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal["wayfare-run"] = "wayfare-run"
    version: Literal[1] = 1
    # Rules and bots change between releases, so a run belongs to one. The first did not say.
    release: str = "0.1.0"
    game: str
    players: int
    variants: list[dict[str, OptionValue]]
    component_sets: list[str | None]
    entrants: list[Entrant]
    lineup: tuple[int, ...]
    teams: bool
    seed: int
    details: bool = False
    general_strategy: bool = False

    @classmethod
    def plan(
        cls,
        game: Game,
        bots: Sequence[str],
        *,
        seed: int = 0,
        iterations: int | None = None,
        think_ms: int | None = None,
        mixed: bool = False,
        general_strategy: bool = False,
    ) -> Self:
        """With fewer bots than seats the last fills the rest; with more, all tables take turns."""
        if not 1 <= len(bots) <= MAX_BOTS:
            raise OptionError(f"Name from 1 to {MAX_BOTS} bots, not {len(bots)}.")
        if iterations is not None and think_ms is not None:
            raise OptionError("Give iterations or a thinking time, not both.")
        for name, amount in (("iterations", iterations), ("think_ms", think_ms)):
            if amount is not None and amount < 1:
                raise OptionError(f"{name} must be above 0, not {amount}.")
        if type(game) is not game_class(game.info.name):
            raise OptionError(
                f"The lab plays {game.info.title} as `wayfare.load` gives it, not another edition."
            )
        strategy = game.general_strategy() if general_strategy else game.strategy()
        labels = list(dict.fromkeys(bots))
        seated = [*bots, *[bots[-1]] * (game.players - len(bots))]
        return cls(
            release=wayfare.__version__,
            game=game.info.name,
            players=game.players,
            variants=[game.options],
            component_sets=[game.custom_components],
            entrants=[Entrant.parse(label, strategy, iterations, think_ms) for label in labels],
            lineup=tuple(labels.index(label) for label in seated),
            teams=game.info.cooperative and not mixed,
            seed=seed,
            general_strategy=general_strategy,
        )

    @property
    def setups(self) -> int:
        return len(self.variants) * len(self.component_sets)

    def set_of(self, number: int) -> int:
        return (number - 1) % len(self.component_sets)

    def options_of(self, number: int) -> Mapping[str, OptionValue]:
        return self.variants[(number - 1) % self.setups // len(self.component_sets)]

    def game_of(self, number: int) -> Game:
        components = self.component_sets[self.set_of(number)]
        return build(self.game, self.players, dict(self.options_of(number)), components)

    def strategy_of(self, component_set: int) -> str | None:
        """The name of what the built-in bots play this set with, or None if no entrant uses it."""
        if not any(entrant.uses_strategy for entrant in self.entrants):
            return None
        numbers = range(component_set + 1, self.setups + 1, len(self.component_sets))
        return strategy_name(
            game.general_strategy() if self.general_strategy else game.strategy()
            for game in map(self.game_of, numbers)
        )

    def seats_of(self, number: int) -> list[Entrant]:
        """Every `players` games take one table through all the seats; then its order changes."""
        turn = (number - 1) // self.setups
        if self.teams:
            return [self.entrants[turn % len(self.entrants)]] * self.players
        block, rotation = divmod(turn, self.players)
        tables = _tables(self.lineup, self.players)
        lap, table = divmod(block, len(tables))
        first, *others = tables[table]
        orders = list(itertools.permutations(others))
        order = [first, *orders[lap % len(orders)]]
        return [self.entrants[order[seat - rotation]] for seat in range(self.players)]

    def seed_of(self, number: int, purpose: str) -> int:
        """Unrelated seeds, so that a bot's own tells nothing of the cards to come."""
        key = f"{self.seed}/{number}/{purpose}".encode()
        return int.from_bytes(hashlib.blake2s(key, digest_size=8).digest()) >> 1


@lru_cache(maxsize=8)
def _tables(lineup: tuple[int, ...], players: int) -> list[tuple[int, ...]]:
    tables = list(itertools.combinations(lineup, players))
    # Shuffled, so that a run too short for them all favours no bot.
    Rng(0).shuffle(tables)
    return tables
