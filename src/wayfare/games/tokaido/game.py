"""Tokaido's Game and State, which tie its components, rules, view and bot together."""

from collections.abc import Sequence
from typing import Any, ClassVar, SupportsIndex, cast, final

from mypy_extensions import i64, mypyc_attr

from wayfare.core.box import Box
from wayfare.core.events import Json
from wayfare.core.info import GameInfo, Option, Reference
from wayfare.core.rng import Rng
from wayfare.core.strategy import Strategy
from wayfare.core.training_plan import TrainingPlan
from wayfare.games.tokaido.bot.network import PLAN, WEIGHTS
from wayfare.games.tokaido.bot.strategy import TokaidoStrategy
from wayfare.games.tokaido.components.loaded import Components
from wayfare.games.tokaido.components.schema import TokaidoFile
from wayfare.games.tokaido.rules import actions, flow, legality, scoring, setup
from wayfare.games.tokaido.rules.crossroads import amulets
from wayfare.games.tokaido.rules.event_types import TokaidoEvent
from wayfare.games.tokaido.rules.position import OVER, Position
from wayfare.games.tokaido.view import (
    advice,
    board,
    features,
    narration,
    observation,
    reports,
    text,
    view,
)
from wayfare.games.tokaido.view.box import TokaidoBox
from wayfare.games.tokaido.view.schema import TokaidoBoard, TokaidoView
from wayfare.kit.game import BaseGame
from wayfare.kit.network.strategy import NetworkStrategy
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.secret_deck.redeal import redeal
from wayfare.kit.types import Action, Seat

# The slots on the standard road with five players.
MAX_STANDARD_SLOTS = 99

STRONG_PLAYERS = Reference(
    source=(
        "Strong human players in 1,219 four-player Gastronomy games, from the logs in the public "
        "repository liamdj/tokaido-analysis. Travelers were chosen, not assigned."
    ),
    players=4,
    options={"gastronomy": True},
    mean_score=76,
    category="traveler",
    win_shares={
        "kinko": 0.37,
        "chuubei": 0.32,
        "hirotada": 0.31,
        "yoshiyasu": 0.27,
        "umegae": 0.23,
        "zenemon": 0.17,
        "mitsukuni": 0.16,
        "hiroshige": 0.15,
        "satsuki": 0.13,
        "sasayakko": 0.09,
    },
)


@mypyc_attr(serializable=True)
class Tokaido(BaseGame):
    info: ClassVar[GameInfo] = GameInfo(
        name="tokaido",
        title="Tokaido",
        summary="Walk from Kyoto to Edo and make the most of the way. Whoever is last moves next.",
        designers="Antoine Bauza",
        min_players=2,
        max_players=5,
        default_players=4,
        options=(
            Option("initiation", "No travelers; everyone starts with the same purse."),
            Option("return_trip", "Travel from Edo back to Kyoto."),
            Option("gastronomy", "Each inn's menu has one dish fewer."),
            Option("preparations", "Those who leave later start with more coins."),
            Option(
                "crossroads",
                "The expansion: a second option at every stop, and six more travelers.",
                expansion="crossroads-1",
            ),
        ),
        reference=STRONG_PLAYERS,
    )
    standard_set: ClassVar[str] = "tokaido-1"

    def set_up(self) -> None:
        self.components = Components(self.read_components(TokaidoFile), self.players, self.options)
        self._board = board.build_board(self.components)
        actions.fill(self.actions, self.components)

    def new_state(self) -> "TokaidoState":
        state = TokaidoState(self, self.components, self.actions)
        setup.lay_out(state)
        return state

    def strategy(self) -> Strategy:
        """The network knows the standard road and cards by heart, so other sets get rollouts."""
        if self.custom_components is not None:
            return self.general_strategy()
        return NetworkStrategy(self, WEIGHTS, self.general_strategy())

    def general_strategy(self) -> TokaidoStrategy:
        # An iteration plays the game out, so it costs in step with the game's length.
        length = sum(self.components.slots) * (2 if self.components.has_crossroads else 1)
        return TokaidoStrategy(max(1.0, length / MAX_STANDARD_SLOTS))

    @classmethod
    def training_plan(cls) -> TrainingPlan:
        return PLAN

    def max_steps(self) -> int:
        return flow.max_steps(self.components)

    def finishes_move(self, action: int) -> bool:
        return self.actions.meanings[action].verb == actions.CHOOSE

    def board(self) -> TokaidoBoard:
        return self._board

    def narrate(self, event: Json, names: Sequence[str]) -> str:
        return narration.narrate(self._board, cast(TokaidoEvent, event), names)

    @classmethod
    def box(cls) -> Box:
        return TokaidoBox()

    @classmethod
    def schemas(cls) -> list[Any]:
        return [TokaidoView, TokaidoBoard, TokaidoEvent, advice.TokaidoReason, advice.TokaidoHabit]


@final
class TokaidoState(Position):
    def clone(self) -> "TokaidoState":
        twin = TokaidoState(self.game, self.components, self.actions)
        twin.copy_from(self)
        return twin

    def redeal(self, seat: Seat, rng: Rng) -> None:
        self.meals = redeal(self.meals, seat, rng)
        self.encounters = redeal(self.encounters, seat, rng)
        setup.redeal_tiles(self, seat, rng)
        if self.components.has_crossroads:
            amulets.redeal(self, seat, rng)
            self.calligraphy = self.calligraphy.redealt(seat, rng)

    # Python calls a compiled method the quick way only if the object's own class defines it.
    def apply(self, action: SupportsIndex) -> None:
        super().apply(action)

    def sample_chance(self, rng: Rng) -> Action:
        return super().sample_chance(rng)

    def is_over(self) -> bool:
        return self.phase == OVER

    def to_move(self) -> Seat:
        return flow.to_move(self)

    def step(self, action: Action) -> None:
        flow.step(self, action)

    def reveals(self, action: Action) -> bool:
        return flow.reveals(self, action)

    def legal_actions(self) -> list[int]:
        return legality.legal_actions(self)

    def forced_action(self) -> int | None:
        return legality.forced_action(self)

    def is_legal(self, action: Action) -> bool:
        return legality.is_legal(self, action)

    def random_action(self, rng: Rng) -> Action:
        return legality.random_action(self, rng)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return legality.chance_outcomes(self)

    def random_outcome(self, rng: Rng) -> Action:
        return legality.random_action(self, rng)

    def playout(self, rng: Rng) -> int:
        # The same game as the inherited one plays, without numbering each action.
        decisions: i64 = 0
        while self.phase != OVER:
            if self.phase < actions.DECISIONS:
                decisions += 1
            flow.play(self, legality.random_subject(self, rng))
        return decisions

    def build_view(self, seat: int | None) -> TokaidoView:
        return view.build_view(self, seat)

    def describe(self, seat: int | None = None) -> str:
        return text.describe(cast(Tokaido, self.game).board(), cast(TokaidoView, self.view(seat)))

    def explain(self, action: int) -> str:
        game = cast(Tokaido, self.game)
        return text.explain(game.board(), self.build_view(self.seat), game.action_name(action))

    def write_observation(self, writer: ObservationWriter, seat: Seat) -> None:
        observation.write_observation(self, writer, seat)

    def write_features(self, writer: ObservationWriter, seat: Seat) -> None:
        features.write_features(self, writer, seat)

    def scores(self) -> list[int]:
        return [pawn.points for pawn in self.players()]

    def score_sources(self) -> list[dict[str, int]]:
        return [scoring.sources(self, pawn) for pawn in self.players()]

    def winners(self) -> list[int]:
        return scoring.winners(self)

    def pieces(self) -> dict[str, int]:
        return reports.pieces(self)

    def traits(self) -> list[list[tuple[str, str]]]:
        return reports.traits(self)

    def characters(self) -> list[list[str]]:
        return reports.characters(self)
