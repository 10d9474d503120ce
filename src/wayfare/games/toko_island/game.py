"""Toko Island as the catalog knows it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Final

from mypy_extensions import mypyc_attr

from wayfare.core.campaign import Campaign
from wayfare.core.events import Json
from wayfare.core.game import Game
from wayfare.core.info import GameInfo, Option
from wayfare.core.strategy import Strategy
from wayfare.games.toko_island import features, schema, text, view
from wayfare.games.toko_island.actions import STOP, Actions
from wayfare.games.toko_island.campaign import TokoCampaign
from wayfare.games.toko_island.component_file import GAME_NAME, read_file
from wayfare.games.toko_island.components import Components
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.teammate.fit import forecast_serves
from wayfare.games.toko_island.teammate.strategy import ForecastStrategy, TokoStrategy
from wayfare.games.toko_island.terms import LEVELS, MISSIONS, SPECIALS
from wayfare.kit.types import NONE

# Long enough for a young child to take in the turned tokens before they go back.
LOOKING_SECONDS: Final = 2.5
STEP_SECONDS: Final = 1.1

INFO: Final = GameInfo(
    name=GAME_NAME,
    title="Toko Island",
    summary="Dig for treasure together, and remember what lies where before the tools run out.",
    designers="Marie and Wilfried Fort",
    min_players=1,
    max_players=4,
    default_players=2,
    cooperative=True,
    trophies=True,
    hints_need="memory_aid",
    options=(
        Option("mission", "The scholar whose mission is played.", MISSIONS[0], MISSIONS),
        Option("level", "Which of the mission's three decks is used.", LEVELS[0], LEVELS),
        Option("token", "A special token that can be used once.", None, (None, *SPECIALS)),
        Option("memory_aid", "Show tokens that have been seen, and allow hints."),
    ),
)


@mypyc_attr(serializable=True)
class TokoIsland(Game):
    info: ClassVar[GameInfo] = INFO
    standard_set: ClassVar[str] = "reconstruction-1"

    def __init__(
        self,
        players: object = None,
        options: Mapping[str, object] | None = None,
        components: str | None = None,
    ) -> None:
        super().__init__(players, options, components)
        file = read_file(self.standard_components() if components is None else components)
        self.components_id = file.id
        self.memory_aid = bool(self.options["memory_aid"])
        token = self.options["token"]
        self.parts = Components(
            file,
            MISSIONS.index(self.options["mission"]),
            LEVELS.index(self.options["level"]),
            NONE if token is None else SPECIALS.index(token),
        )
        self.actions = Actions(self.parts)
        names, first_chance = self.actions.names, self.actions.deal
        self.name_actions(names[:first_chance], names[first_chance:])

    @classmethod
    def standard_components(cls) -> str:
        return (Path(__file__).parent / "sets" / f"{cls.standard_set}.toml").read_text("utf-8")

    def new_state(self) -> TokoState:
        return TokoState(self)

    def strategy(self) -> Strategy:
        return (
            ForecastStrategy(self) if forecast_serves(self.parts.file) else self.general_strategy()
        )

    def general_strategy(self) -> Strategy:
        return TokoStrategy(self)

    def max_steps(self) -> int:
        bays = self.parts.file.ship.bays
        most_from_special = max([3] + [bay.actions for bay in bays])
        digs = sum(bay.actions * bay.slots for bay in bays) + most_from_special
        # A tool is dealt, chosen and stopped. A dig may bring a face and a choice of card.
        # A card is drawn, and then brings a placement or a move on.
        return 3 * len(self.parts.slot_bay) + 3 * digs + 2 * int(self.parts.card_count)

    def observation_layout(self) -> list[tuple[str, int]]:
        return features.layout(self.parts, self.players)

    def board(self) -> Json:
        return view.board(self.parts)

    def narrate(self, event: Json, names: Sequence[str]) -> str:
        return text.narrate(event, names)

    def pause_before(self, action: int) -> float:
        return LOOKING_SECONDS if action == STOP else STEP_SECONDS

    @classmethod
    def schemas(cls) -> list[Any]:
        return [schema.TokoView, schema.TokoBoard, schema.TokoEvent, schema.TokoReminder]

    @classmethod
    def campaign(cls) -> Campaign:
        return TokoCampaign()
