"""Toko Island as the catalog knows it."""

from collections.abc import Sequence
from typing import Any, ClassVar, Final, cast, final

from mypy_extensions import i64

from wayfare.core.box import Box
from wayfare.core.campaign import Campaign
from wayfare.core.errors import IllegalAction
from wayfare.core.events import Json
from wayfare.core.info import GameInfo, Option
from wayfare.core.rng import Rng
from wayfare.core.strategy import Strategy
from wayfare.core.training_plan import TrainingPlan
from wayfare.games.toko_island.bot.network import suits_forecast
from wayfare.games.toko_island.bot.strategy import ForecastStrategy, TokoStrategy
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.components.schema import TokoFile
from wayfare.games.toko_island.components.terms import COMPLETED, LEVELS, MISSIONS, SPECIALS, TROPHY
from wayfare.games.toko_island.rules import actions, flow, legality, missions, scoring, setup
from wayfare.games.toko_island.rules.campaign import TokoCampaign
from wayfare.games.toko_island.rules.event_types import TokoEvent
from wayfare.games.toko_island.rules.position import FACE, Position
from wayfare.games.toko_island.view import advice, narration, observation, reports, schema, text
from wayfare.games.toko_island.view.board import build_board
from wayfare.games.toko_island.view.box import TokoBox
from wayfare.games.toko_island.view.view import build_view
from wayfare.kit.game import BaseGame
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.types import Action, Seat

# Long enough for a young child to take in the turned tokens before they go back.
LOOKING_SECONDS: Final = 2.5
STEP_SECONDS: Final = 1.1


class TokoIsland(BaseGame):
    info: ClassVar[GameInfo] = GameInfo(
        name="toko-island",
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
    standard_set: ClassVar[str] = "reconstruction-1"

    def set_up(self) -> None:
        self.components = Components(self.read_components(TokoFile), self.options)
        actions.fill(self.actions, self.components)

    def new_state(self) -> "TokoState":
        state = TokoState(self, self.components, self.actions)
        setup.lay_out(state)
        return state

    def strategy(self) -> Strategy:
        if suits_forecast(self.components.file):
            return ForecastStrategy(self)
        return self.general_strategy()

    def general_strategy(self) -> Strategy:
        return TokoStrategy(self)

    @classmethod
    def training_plan(cls) -> TrainingPlan:
        """The bots use no network from this plan: they play by the exact odds."""
        return TrainingPlan(
            games=100_000,
            setups=tuple((4, {"mission": name, "level": "hard"}) for name in MISSIONS)
            + tuple((players, {}) for players in range(1, 4)),
            unit=10.0,
            win_value=4.0,
            temperature=(0.05, 0.01),
            policy_temperature=0.1,
            blunders=0.02,
            learning_rate=(2e-3, 5e-5),
        )

    def max_steps(self) -> int:
        return flow.max_steps(self.components)

    def board(self) -> Json:
        return build_board(self.components)

    def narrate(self, event: Json, names: Sequence[str]) -> str:
        return narration.narrate(event, names)

    def pause_before(self, action: int) -> float:
        stops = self.actions.meanings[action].verb == actions.STOP
        return LOOKING_SECONDS if stops else STEP_SECONDS

    @classmethod
    def box(cls) -> Box:
        return TokoBox()

    @classmethod
    def schemas(cls) -> list[Any]:
        coaching = [schema.TokoReminder, advice.TokoReason, advice.TokoHabit]
        return [schema.TokoView, schema.TokoBoard, TokoEvent, *coaching]

    @classmethod
    def campaign(cls) -> Campaign:
        return TokoCampaign()


@final
class TokoState(Position):
    def clone(self) -> "TokoState":
        twin = TokoState(self.game, self.components, self.actions)
        twin.copy_from(self)
        return twin

    def redeal(self, seat: Seat, rng: Rng) -> None:
        """Every seat has seen all that a position holds."""

    def to_move(self) -> i64:
        return flow.to_move(self)

    def step(self, action: Action) -> None:
        flow.step(self, action)

    def reveals(self, action: Action) -> bool:
        return flow.reveals(self, action)

    def legal_actions(self) -> list[int]:
        return legality.legal_actions(self)

    def is_legal(self, action: Action) -> bool:
        return legality.is_legal(self, action)

    def _refusal(self, action: int) -> IllegalAction:
        if self.phase != FACE:
            return super()._refusal(action)
        # The faces still possible would tell which ones were seen and put back.
        name = self.game.action_name(action)
        return IllegalAction(f"'{name}' is not legal now: a token is waiting for a possible face.")

    def random_action(self, rng: Rng) -> Action:
        return legality.random_action(self, rng)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return legality.chance_outcomes(self)

    def random_outcome(self, rng: Rng) -> Action:
        return legality.random_outcome(self, rng)

    def build_view(self, seat: int | None) -> Json:
        return build_view(self)

    def views(self, seats: list[int | None]) -> list[Json]:
        self.check_viewers(seats)
        return [self.view()] * len(seats)

    def describe(self, seat: int | None = None) -> str:
        return text.describe(build_board(self.components), cast(schema.TokoView, self.view(seat)))

    def explain(self, action: int) -> str:
        return text.explain(self, action)

    def write_observation(self, writer: ObservationWriter, seat: Seat) -> None:
        observation.write_observation(self, writer, seat)

    def scores(self) -> list[int]:
        return [missions.points(self)] * self.game.players

    def score_sources(self) -> list[dict[str, int]]:
        return [missions.sources(self) for _ in range(self.game.players)]

    def winners(self) -> list[int]:
        return list(range(self.game.players)) if scoring.result(self) >= COMPLETED else []

    def trophy_winners(self) -> list[int]:
        return self.winners() if scoring.result(self) >= TROPHY else []

    def pieces(self) -> dict[str, int]:
        return reports.pieces(self)

    def traits(self) -> list[list[tuple[str, str]]]:
        return reports.traits(self)
