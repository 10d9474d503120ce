"""Alfred at work on one position: what he has still to do, and how he ranks and explains."""

from typing import final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import Effect, Effects
from wayfare.games.darwins_journey.rules.event_types import (
    DarwinAlfredTarget,
    DarwinAlfredWhat,
    DarwinAlfredWhy,
)
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.types import NONE


@final
class Alfred:
    """It lasts for one step. He never waits for a choice, so the position keeps none of this."""

    def __init__(self, position: Position) -> None:
        parts = position.components.alfred
        assert parts is not None
        self.position = position
        self.parts = parts
        self.own = position.players[terms.ALFRED]
        self.rival = position.players[0]
        # The next effect comes last.
        self.agenda: list[Effect] = []

    def do_next(self, effects: Effects) -> None:
        """These go before all that wait, in their written order."""
        for effect in reversed(effects):
            self.agenda.append(effect)

    def is_watched(self) -> bool:
        return self.position.journal is not None

    def explain(
        self, what: DarwinAlfredWhat, why: DarwinAlfredWhy, target: DarwinAlfredTarget
    ) -> None:
        self.position.announce(
            {
                "kind": "alfred_chose",
                "seat": terms.ALFRED,
                "what": what,
                "why": why,
                "target": target,
            }
        )


@final
class Ranking:
    """The best of some candidates, by rules that each settle what those before it leave level."""

    def __init__(self, rules: tuple[DarwinAlfredWhy, ...]) -> None:
        self._rules = rules
        self.best: i64 = NONE
        self._first: list[int] = []
        self._second: list[int] = []

    def add(self, candidate: i64, ranks: list[int]) -> None:
        """One rank for each rule, the lower the better. Of equals, the earlier wins."""
        if self.best == NONE or ranks < self._first:
            self.best, self._first, self._second = candidate, ranks, self._first
        elif not self._second or ranks < self._second:
            self._second = ranks

    def why(self) -> DarwinAlfredWhy:
        """The rule that put the best before the runner-up."""
        if not self._second:
            return "only"
        for index, rule in enumerate(self._rules):
            if self._first[index] != self._second[index]:
                return rule
        return self._rules[-1]
