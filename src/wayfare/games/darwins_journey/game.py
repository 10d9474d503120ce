"""Darwin's Journey behind the engine's common interface."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, Final, SupportsIndex, final

from mypy_extensions import mypyc_attr

from wayfare.core.box import Box
from wayfare.core.events import Json
from wayfare.core.game import Game
from wayfare.core.info import GameInfo, Option
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE
from wayfare.core.strategy import Strategy
from wayfare.core.training_plan import TrainingPlan
from wayfare.games.darwins_journey.bot.network import PLAN, WEIGHTS
from wayfare.games.darwins_journey.bot.strategy import DarwinStrategy
from wayfare.games.darwins_journey.components import alfred_limits, limits, terms
from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.components.schema.file import DarwinFile
from wayfare.games.darwins_journey.rules import actions, crew_draft, flow, legality, scoring, setup
from wayfare.games.darwins_journey.rules.event_types import DarwinEvent
from wayfare.games.darwins_journey.rules.position import ASK_KEEP, OVER, Position
from wayfare.games.darwins_journey.view import advice, narration, observation, reports, text
from wayfare.games.darwins_journey.view.board import build_board
from wayfare.games.darwins_journey.view.box import DarwinBox
from wayfare.games.darwins_journey.view.features.layout import write_features
from wayfare.games.darwins_journey.view.options import Options
from wayfare.games.darwins_journey.view.schema.board import DarwinBoard
from wayfare.games.darwins_journey.view.schema.view import DarwinView
from wayfare.games.darwins_journey.view.view import build_views
from wayfare.kit.game import BaseGame
from wayfare.kit.network.strategy import NetworkStrategy, shipped_weights
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.types import Action, Seat

STANDARD_PLACEMENT_STEPS: Final = 6
FIRST_GAME: Final = Option("first_game", "The suggested tiles and crews, with no draft.")
ALFRED: Final = Option(
    "alfred",
    "Play alone against Alfred: white is easy, blue medium, and yellow and green advanced.",
    default=None,
    choices=(None, *terms.LEVELS),
    expansion="alfred-1",
    solo=True,
)


@mypyc_attr(serializable=True)
class DarwinsJourney(BaseGame):
    info: ClassVar[GameInfo] = GameInfo(
        name="darwins-journey",
        title="Darwin's Journey",
        summary="Train your workers, sail to the Galápagos, and fill the museum in five rounds.",
        designers="Simone Luciani and Nestore Mangone",
        min_players=1,
        max_players=terms.MAX_PLAYERS,
        default_players=3,
        options=(FIRST_GAME, ALFRED),
        rules_version=2,
        opponent=terms.ALFRED_NAME,
    )
    standard_set: ClassVar[str] = "darwins-journey-2"

    def set_up(self) -> None:
        self.components = Components(self, self.read_components(DarwinFile))
        actions.fill(self.actions, self.components)
        self.lengths = limits.Lengths(self.components)
        self._board: Json = build_board(self.components)
        self._opening = DarwinState(self, self.components, self.actions)
        setup.lay_out(self._opening)
        flow.advance(self._opening)

    def new_state(self) -> "DarwinState":
        return self._opening.clone()

    def strategy(self) -> Strategy:
        """The network serves any set that has the standard numbers of spots, spaces and tiles."""
        written = self.general_strategy()
        if self.custom_components is not None and shipped_weights(WEIGHTS).header.misfit(self):
            return written
        return NetworkStrategy(self, WEIGHTS, written)

    def general_strategy(self) -> DarwinStrategy:
        # An iteration plays on through the chain in hand.
        return DarwinStrategy(max(1.0, self.lengths.placement / STANDARD_PLACEMENT_STEPS))

    @classmethod
    def training_plan(cls) -> TrainingPlan:
        return PLAN

    def max_steps(self) -> int:
        return self.lengths.game

    def check_limits(self) -> None:
        limits.check_limits(self.components, self.lengths)
        if self.components.alfred is not None:
            alfred_limits.check_limits(self.components, self.components.alfred)

    def board(self) -> Json:
        return self._board

    def narrate(self, event: Json, names: Sequence[str]) -> str:
        return narration.narrate(event, [*names[: self.players], terms.ALFRED_NAME])

    def pause_before(self, action: int) -> float:
        """A new turn deserves a look at the last one; the steps of a chain come quicker."""
        return 0.9 if self.actions.meanings[action].verb == actions.PLACE else 0.5

    @classmethod
    def earlier_editions(cls) -> list[type[Game]]:
        return [FirstEdition]

    @classmethod
    def box(cls) -> Box:
        return DarwinBox()

    @classmethod
    def schemas(cls) -> list[Any]:
        return [DarwinView, DarwinBoard, DarwinEvent, advice.DarwinReason, advice.DarwinHabit]


@mypyc_attr(serializable=True)
class FirstEdition(DarwinsJourney):
    """As Wayfare 0.1.0 played it. `Components` says which rulings differ."""

    info: ClassVar[GameInfo] = replace(
        DarwinsJourney.info, min_players=2, options=(FIRST_GAME,), rules_version=1
    )
    standard_set: ClassVar[str] = "darwins-journey-1"

    @classmethod
    def earlier_editions(cls) -> list[type[Game]]:
        return []


@final
class DarwinState(Position):
    # Python calls a compiled method the quick way only if the object's own class defines it.
    def apply(self, action: SupportsIndex) -> None:
        super().apply(action)

    def sample_chance(self, rng: Rng) -> Action:
        return super().sample_chance(rng)

    def is_over(self) -> bool:
        return self.phase == OVER

    def to_move(self) -> Seat:
        return self.mover

    def legal_actions(self) -> list[int]:
        return legality.legal_actions(self)

    def is_legal(self, action: Action) -> bool:
        return legality.is_legal(self, action)

    def random_action(self, rng: Rng) -> Action:
        return legality.random_action(self, rng)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return legality.chance_outcomes(self) if self.mover == CHANCE else []

    def random_outcome(self, rng: Rng) -> Action:
        return legality.random_outcome(self, rng)

    def step(self, action: Action) -> None:
        flow.step(self, action)

    def reveals(self, action: Action) -> bool:
        return self.mover == CHANCE or (self.asking == ASK_KEEP and crew_draft.passes_hands(self))

    def clone(self) -> "DarwinState":
        copy = DarwinState(self.game, self.components, self.actions)
        copy.copy_from(self)
        return copy

    def redeal(self, seat: Seat, rng: Rng) -> None:
        if crew_draft.has_begun(self) and crew_draft.is_secret(self):
            crew_draft.redeal_unseen(self, seat, rng)
            flow.advance(self)

    def build_view(self, seat: int | None) -> Json:
        return build_views(self, [seat])[0]

    def views(self, seats: list[int | None]) -> list[Json]:
        self.check_viewers(seats)
        return build_views(self, seats)

    def describe(self, seat: int | None = None) -> str:
        return text.describe_view(self.game.board(), self.view(seat))

    def explain(self, action: int) -> str:
        if self.mover == CHANCE or not self.is_legal(action):
            return ""
        return text.explain_option(self.game.board(), Options(self).explain(action))

    def write_observation(self, writer: ObservationWriter, seat: Seat) -> None:
        observation.write_observation(self, writer, seat)

    def write_features(self, writer: ObservationWriter, seat: Seat) -> None:
        write_features(self, writer, seat)

    def secured_scores(self) -> list[int]:
        return [scoring.secured_points(self, player) for player in self.players]

    def scores(self) -> list[int]:
        return scoring.scores(self)

    def score_sources(self) -> list[dict[str, int]]:
        seats = self.players[: self.components.players]
        return [dict(zip(terms.SCORE_SOURCES, p.points, strict=False)) for p in seats]

    def opponent_score(self) -> int | None:
        return None if self.components.alfred is None else int(self.players[terms.ALFRED].score)

    def winners(self) -> list[int]:
        return scoring.winners(self)

    def pieces(self) -> dict[str, int]:
        return reports.pieces(self)

    def traits(self) -> list[list[tuple[str, str]]]:
        return reports.traits(self)

    def characters(self) -> list[list[str]]:
        return reports.characters(self)
