"""Darwin's Journey as the catalog sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, Final

from mypy_extensions import mypyc_attr

from wayfare.core.events import Json
from wayfare.core.game import Game
from wayfare.core.info import GameInfo, Option
from wayfare.games.darwins_journey.bot.network import best_judge
from wayfare.games.darwins_journey.bot.rules_of_thumb import RulesOfThumb
from wayfare.games.darwins_journey.bot.strategy import DarwinStrategy
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.loaded import components_for
from wayfare.games.darwins_journey.rules import flow, limits
from wayfare.games.darwins_journey.rules import setup as dealing
from wayfare.games.darwins_journey.rules.actions import DRAW_SPECIAL, PLACE, Notation
from wayfare.games.darwins_journey.rules.length import Lengths
from wayfare.games.darwins_journey.state import DarwinState
from wayfare.games.darwins_journey.view import narration, schema
from wayfare.games.darwins_journey.view.board import board_of
from wayfare.games.darwins_journey.view.observation import observation

STANDARD_PLACEMENT_STEPS: Final = 6


@mypyc_attr(serializable=True)
class DarwinsJourney(Game):
    info: ClassVar[GameInfo] = GameInfo(
        name="darwins-journey",
        title="Darwin's Journey",
        summary="Train your workers, sail to the Galápagos, and fill the museum in five rounds.",
        designers="Simone Luciani and Nestore Mangone",
        min_players=2,
        max_players=terms.MAX_PLAYERS,
        default_players=3,
        options=(Option("first_game", "The suggested tiles and crews, with no draft."),),
        rules_version=2,
    )
    standard_set: ClassVar[str] = "darwins-journey-2"

    def __init__(
        self,
        players: object = None,
        options: Mapping[str, object] | None = None,
        components: str | None = None,
    ) -> None:
        super().__init__(players, options, components)
        text = self.standard_components() if components is None else components
        self.parts = components_for(self.players, text, self.info.rules_version)
        self.components_id = self.parts.file.id
        self.notation = Notation(self.parts)
        self.lengths = Lengths(self.parts)
        names = [meaning.name for meaning in self.notation.meanings]
        first_draw = self.notation.start(DRAW_SPECIAL)
        self.name_actions(names[:first_draw], names[first_draw:])
        self._board: Json = board_of(self.parts)
        self._opening = DarwinState(self, self.notation)
        dealing.lay_out(self._opening)
        if self.options["first_game"]:
            dealing.lay_out_first_game(self._opening)
        flow.advance(self._opening)

    @classmethod
    def standard_components(cls) -> str:
        return (Path(__file__).parent / "components/sets" / f"{cls.standard_set}.toml").read_text(
            "utf-8"
        )

    def new_state(self) -> DarwinState:
        return self._opening.clone()

    def strategy(self) -> DarwinStrategy:
        return DarwinStrategy(best_judge(self.parts), self._iteration_cost())

    def general_strategy(self) -> DarwinStrategy:
        return DarwinStrategy(RulesOfThumb(), self._iteration_cost())

    def _iteration_cost(self) -> float:
        """An iteration plays on through the chain in hand."""
        return max(1.0, self.lengths.placement / STANDARD_PLACEMENT_STEPS)

    def max_steps(self) -> int:
        return self.lengths.game

    def check_limits(self) -> None:
        limits.check_limits(self.parts, self.lengths)

    def observation_layout(self) -> list[tuple[str, int]]:
        return observation(self._opening, 0).layout()

    def board(self) -> Json:
        return self._board

    def narrate(self, event: Json, names: Sequence[str]) -> str:
        return narration.narrate(event, names)

    def pause_before(self, action: int) -> float:
        """A new turn deserves a look at the last one; the steps of a chain come quicker."""
        return 0.9 if self.notation.meanings[action].verb == PLACE else 0.5

    @classmethod
    def earlier_editions(cls) -> list[type[Game]]:
        return [FirstEdition]

    @classmethod
    def schemas(cls) -> list[Any]:
        return [schema.DarwinView, schema.DarwinBoard, schema.DarwinEvent]


@mypyc_attr(serializable=True)
class FirstEdition(DarwinsJourney):
    """As Wayfare 0.1.0 played it. `Components` says which rulings differ."""

    info: ClassVar[GameInfo] = replace(DarwinsJourney.info, rules_version=1)
    standard_set: ClassVar[str] = "darwins-journey-1"

    @classmethod
    def earlier_editions(cls) -> list[type[Game]]:
        return []
