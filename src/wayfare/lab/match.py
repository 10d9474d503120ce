"""The plan of a run. Everything about game number N follows from the plan and N alone."""

import hashlib
import itertools
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, PrivateAttr

import wayfare
from wayfare.bots.levels import check_budget
from wayfare.catalog import build, checked_name
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.info import OptionValue
from wayfare.core.rng import Rng
from wayfare.core.strategy import Strategy
from wayfare.lab.bot_files import BotFile
from wayfare.lab.entrants import Entrant, Entries, labelled
from wayfare.lab.limits import MAX_BOTS
from wayfare.lab.wording import strategy_name
from wayfare.user_code import source_of
from wayfare.workers.pickling import OpenedOnce


class Match(BaseModel):
    """Games take turns between the component sets, and then between the variants' options.

    `lineup` holds indices into `entrants`, at least one for each seat. With `teams`, each game
    has one entrant in all of its seats instead, as it must where there is one seat. With
    `general_strategy`, built-in bots play every set with the strategy that serves them all.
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
    # Of a game's own file, so that a run does not resume under other rules.
    game_digest: str | None = None
    # Not saved: a run's folder names no code that would be loaded.
    _kind: OpenedOnce[type[Game]] = PrivateAttr()

    @classmethod
    def plan(
        cls,
        game: Game,
        bots: Entries,
        *,
        seed: int = 0,
        iterations: int | None = None,
        think_ms: int | None = None,
        mixed: bool = False,
        general_strategy: bool = False,
    ) -> Self:
        """With fewer bots than seats the last fills the rest; with more, all groups take turns."""
        entries = labelled(bots)
        if not 1 <= len(entries) <= MAX_BOTS:
            raise OptionError(f"Name from 1 to {MAX_BOTS} bots, not {len(entries)}.")
        if iterations is not None and think_ms is not None:
            raise OptionError("Give iterations or a thinking time, not both.")
        check_budget(think_ms, iterations)
        file = source_of(type(game))
        strategy = strategy_for(game, general_strategy)
        by_label = dict(entries)
        seated = [*entries, *[entries[-1]] * (game.players - len(entries))]
        match = cls(
            release=wayfare.__version__,
            game=checked_name(type(game)),
            players=game.players,
            variants=[game.options],
            component_sets=[game.custom_components],
            entrants=[Entrant.of(*one, strategy, iterations, think_ms) for one in by_label.items()],
            lineup=tuple(list(by_label).index(label) for label, _ in seated),
            teams=not mixed if game.info.cooperative else game.players == 1,
            seed=seed,
            general_strategy=general_strategy,
            game_digest=file.digest if file else None,
        )
        match._kind = OpenedOnce(type(game))
        return match

    @property
    def kind(self) -> type[Game]:
        return self._kind.value

    @property
    def files(self) -> set[BotFile]:
        return {file for entrant in self.entrants for file in entrant.files.values()}

    @property
    def setups(self) -> int:
        return len(self.variants) * len(self.component_sets)

    def set_of(self, number: int) -> int:
        return (number - 1) % len(self.component_sets)

    def options_of(self, number: int) -> Mapping[str, OptionValue]:
        return self.variants[(number - 1) % self.setups // len(self.component_sets)]

    def game_of(self, number: int) -> Game:
        components = self.component_sets[self.set_of(number)]
        return build(self.kind, self.players, self.options_of(number), components)

    def strategy_of(self, component_set: int) -> str | None:
        """The name of what the built-in bots play this set with, or None if no entrant uses it."""
        if not any(entrant.uses_strategy for entrant in self.entrants):
            return None
        numbers = range(component_set + 1, self.setups + 1, len(self.component_sets))
        return strategy_name(strategy_for(self.game_of(n), self.general_strategy) for n in numbers)

    def seats_of(self, number: int) -> list[Entrant]:
        """Every `players` games take one group through all the seats; then its order changes."""
        turn = (number - 1) // self.setups
        if self.teams:
            return [self.entrants[turn % len(self.entrants)]] * self.players
        block, rotation = divmod(turn, self.players)
        groups = _groups(self.lineup, self.players)
        lap, group = divmod(block, len(groups))
        first, *others = groups[group]
        orders = list(itertools.permutations(others))
        order = [first, *orders[lap % len(orders)]]
        return [self.entrants[order[seat - rotation]] for seat in range(self.players)]

    def seed_of(self, number: int, purpose: str) -> int:
        """Unrelated seeds, so that a bot's own tells nothing of the cards to come."""
        key = f"{self.seed}/{self._deal_of(number)}/{purpose}".encode()
        return int.from_bytes(hashlib.blake2s(key, digest_size=8).digest()) >> 1

    def _deal_of(self, number: int) -> int:
        """Bots that take turns in a lone seat get the same seeds, whoever else is entered."""
        if self.players > 1 or self.kind.info.cooperative:
            return number
        turn, setup = divmod(number - 1, self.setups)
        return turn // len(self.entrants) * self.setups + setup + 1


def strategy_for(game: Game, general: bool) -> Strategy:
    return game.general_strategy() if general else game.strategy()


@lru_cache(maxsize=8)
def _groups(lineup: tuple[int, ...], players: int) -> list[tuple[int, ...]]:
    groups = list(itertools.combinations(lineup, players))
    # Shuffled, so that a run too short for them all favours no bot.
    Rng(0).shuffle(groups)
    return groups
