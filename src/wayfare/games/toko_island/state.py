"""A position of Toko Island. It holds no secret: an unturned token has no face yet."""

from typing import TYPE_CHECKING, Any

from mypy_extensions import i64, mypyc_attr

from wayfare.core.errors import IllegalAction
from wayfare.core.events import Json
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, NOBODY, State
from wayfare.games.toko_island import chance, features, legality, missions, text, turn, view
from wayfare.games.toko_island.actions import STOP
from wayfare.games.toko_island.terms import (
    COMPLETED,
    DEAL,
    FACE,
    LEVELS,
    MISSIONS,
    OVER,
    SIZES,
    SPECIALS,
    TREASURE_COUNT,
    TREASURES,
    TROPHY,
)
from wayfare.kit.types import NONE

if TYPE_CHECKING:
    from wayfare.games.toko_island.game import TokoIsland


@mypyc_attr(serializable=True)
class TokoState(State):
    def __init__(self, game: "TokoIsland") -> None:
        super().__init__(game)
        parts = game.parts
        self.parts = parts
        self.actions = game.actions
        self.memory_aid = game.memory_aid
        self.phase: i64 = DEAL
        self.seat: i64 = 0

        # The ship: the tool dealt to each slot, and how many are left in each stack.
        self.dealt: list[int] = []
        self.stock = [0] * len(parts.stack_tool)
        self.tools_left: i64 = 0
        self.special_used = False

        # This turn.
        self.stack: i64 = NONE
        self.with_special = False
        self.zone: i64 = NONE
        self.actions_given: i64 = 0
        self.actions_left: i64 = 0
        self.up: list[int] = []
        # The cell whose token is in hand, waiting for its face, its card or its space.
        self.held: i64 = NONE

        # The island. A face is NONE until its token has been turned.
        # `top` is each recess's top face-down cell, or its `end_cell` if it has none.
        self.faces = [NONE] * len(parts.cell_size)
        self.gone = [False] * len(parts.cell_size)
        self.top = parts.first_cell.copy()
        self.unseen = parts.token_counts.copy()
        self.sightings: list[int] = []

        # The cards. `live` and `wanted` are by slot, and `sought` is all that either card wants.
        self.deck = parts.cards.copy()
        self.live = [NONE, NONE]
        self.wanted = [0, 0]
        self.sought: i64 = 0
        self.collected: list[int] = []

        # The collection: cells in the order found, and for side B their spaces.
        self.finds: list[int] = []
        self.spaces: list[int] = []
        self.filled: i64 = 0

    def clone(self) -> "TokoState":
        other = TokoState.__new__(TokoState)
        other.game = self.game
        other.journal = None
        other.parts = self.parts
        other.actions = self.actions
        other.memory_aid = self.memory_aid
        other.phase = self.phase
        other.seat = self.seat
        other.dealt = self.dealt.copy() if self.phase == DEAL else self.dealt
        other.stock = self.stock.copy()
        other.tools_left = self.tools_left
        other.special_used = self.special_used
        other.stack = self.stack
        other.with_special = self.with_special
        other.zone = self.zone
        other.actions_given = self.actions_given
        other.actions_left = self.actions_left
        other.up = self.up.copy()
        other.held = self.held
        other.faces = self.faces.copy()
        other.gone = self.gone.copy()
        other.top = self.top.copy()
        other.unseen = self.unseen.copy()
        other.sightings = self.sightings.copy()
        other.deck = self.deck.copy()
        other.live = self.live.copy()
        other.wanted = self.wanted.copy()
        other.sought = self.sought
        other.collected = self.collected.copy()
        other.finds = self.finds.copy()
        other.spaces = self.spaces.copy()
        other.filled = self.filled
        return other

    def resample(self, seat: i64, rng: Rng) -> "TokoState":
        self.game.check_seat(seat)
        # Every seat has seen all that the state holds.
        return self.clone()

    def to_move(self) -> i64:
        if self.phase <= FACE:
            return CHANCE
        return NOBODY if self.phase == OVER else self.seat

    def legal_actions(self) -> list[int]:
        if self.phase <= FACE:
            return chance.possible(self)
        return legality.legal_actions(self)

    def is_legal(self, action: i64) -> bool:
        if self.phase <= FACE:
            return chance.weight(self, action) > 0
        return legality.is_legal(self, action)

    def _refusal(self, action: int) -> IllegalAction:
        if self.phase != FACE:
            return super()._refusal(action)
        # The faces still possible would tell which ones were seen and put back.
        name = self.game.action_name(action)
        return IllegalAction(f"'{name}' is not legal now: a token is waiting for a possible face.")

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return chance.outcomes(self)

    def random_outcome(self, rng: Rng) -> i64:
        return chance.random_outcome(self, rng)

    def random_action(self, rng: Rng) -> i64:
        return legality.random_action(self, rng)

    def step(self, action: i64) -> None:
        turn.step(self, action)

    def reveals(self, action: i64) -> bool:
        if self.phase <= FACE:
            return True
        if action == STOP:
            # Undoing it would show the tokens that it put back.
            return len(self.up) > 0 and not self.memory_aid
        return self.actions.turn <= action < self.actions.count

    def view(self, seat: int | None = None) -> Json:
        if seat is not None:
            self.game.check_seat(seat)
        return view.table_view(self)

    def views(self, seats: list[int | None]) -> list[Json]:
        shared: Json = view.table_view(self)
        return [shared] * len(seats)

    def describe(self, seat: int | None = None) -> str:
        if seat is not None:
            self.game.check_seat(seat)
        return text.describe(view.table_view(self), view.board(self.parts))

    def explain(self, action: int) -> str:
        return text.explain(self, action)

    def observe(self, seat: int) -> list[float]:
        self.game.check_seat(seat)
        return features.observe(self, seat)

    def scores(self) -> list[int]:
        return [missions.points(self)] * self.game.players

    def score_sources(self) -> list[dict[str, int]]:
        return [missions.sources(self) for _ in range(self.game.players)]

    def winners(self) -> list[int]:
        return list(range(self.game.players)) if missions.result(self) >= COMPLETED else []

    def trophy_winners(self) -> list[int]:
        return list(range(self.game.players)) if missions.result(self) >= TROPHY else []

    def pieces(self) -> dict[str, int]:
        parts = self.parts
        live = [card for card in self.live if card != NONE]
        counts = {
            "cards": len(self.deck + live + self.collected),
            "tools": sum(self.stock) + len(parts.slot_bay) - int(self.tools_left),
        }
        in_hand = [] if self.held == NONE or not self.gone[self.held] else [self.held]
        on_island = [cell for cell, gone in enumerate(self.gone) if not gone]
        for size, size_name in enumerate(SIZES):
            faces = [
                self.faces[cell]
                for cell in on_island + in_hand + self.finds
                if parts.cell_size[cell] == size
            ]
            for treasure, name in enumerate(TREASURES):
                unseen = self.unseen[size * TREASURE_COUNT + treasure]
                counts[f"{size_name} {name}"] = unseen + faces.count(treasure)
        return counts

    def traits(self) -> list[list[tuple[str, str]]]:
        parts = self.parts
        deck = f"{MISSIONS[parts.mission]} {LEVELS[parts.level]}"
        token = "none" if parts.special == NONE else SPECIALS[parts.special]
        return [[("deck", deck), ("token", token)] for _ in range(self.game.players)]

    def __reduce__(self) -> tuple[Any, ...]:
        """The tables are left out of a pickle, since its game rebuilds them."""
        fields: dict[str, Any] = self.__getstate__()  # type: ignore[assignment]
        kept = {name: value for name, value in fields.items() if name not in ("parts", "actions")}
        return TokoState, (self.game,), kept
