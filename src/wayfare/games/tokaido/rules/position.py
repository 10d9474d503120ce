"""A position of Tokaido: the data that the rules read and change."""

from typing import Final, Literal, TypeAlias

from mypy_extensions import i64

from wayfare.core.pickling import Recipe
from wayfare.core.setup import Setup
from wayfare.games.tokaido.components.loaded import Components
from wayfare.games.tokaido.components.terms import StopOption
from wayfare.games.tokaido.rules.actions import DRAW_TRAVELER
from wayfare.games.tokaido.rules.event_types import TokaidoEvent
from wayfare.games.tokaido.rules.pawn import NOTHING, Pawn
from wayfare.kit.actions import ActionTable
from wayfare.kit.deck import Deck
from wayfare.kit.game import BaseState
from wayfare.kit.pending import Pending
from wayfare.kit.secret_deck.deck import shuffled_deck
from wayfare.kit.secret_stack import full_stack
from wayfare.kit.types import NONE, BitSet, Card, Seat

# A phase is the verb that is due, or one of these. The first four draw or roll for another end.
Phase: TypeAlias = i64
DRAW_OFFER: Final = 19
DRAW_FREE_SOUVENIR: Final = 20
ROLL_AT_INN: Final = 21
ROLL_FOR_FORTUNE: Final = 22
# Only within a step, while its rules have asked for nothing more.
RESOLVED: Final = 23
OVER: Final = 24

# The piles of the meal deck, where Satsuki's offer lies apart from a menu that is already out.
MENU: Final = 0
OFFER: Final = 1
MEAL_PILES: Final = 2
# The one pile of the encounter deck.
DRAWN: Final = 0

EffectKind = Literal["clear_menu", "serve_meal", "prepare_menu", "offer_vitality", "second_option"]


class Effect(Pending):
    """What waits on the stack, until the choices above it are made."""

    def __init__(self, level: i64, kind: EffectKind) -> None:
        self.level = level
        self.kind = kind

    def __reduce__(self) -> Recipe:
        return Effect, (self.level, self.kind)


# These stand in until `setup.lay_out` or `copy_from`, so that a clone makes nothing twice.
_NO_PAWN: Final = Pawn(0, False, [], [])
_NO_PAWNS: Final[list[Pawn]] = []
_NO_EFFECTS: Final[list[Effect]] = []
_NO_DECK: Final = Deck([], [])
_NO_SECRET_DECK: Final = shuffled_deck([], 0)
_NO_STACK: Final = full_stack(0, 0)


class Position(BaseState):
    def __init__(self, game: Setup, components: Components, actions: ActionTable) -> None:
        self.game = game
        self.journal = None
        self.components = components
        self.actions = actions
        self.phase: Phase = DRAW_TRAVELER
        self.pending = _NO_EFFECTS
        self.pawns = _NO_PAWNS
        # The pawn whose turn it is, and the seat that decides for it.
        self.pawn = _NO_PAWN
        self.seat: Seat = 0
        # By place, and -1 where a friend has squeezed in. The rearmost pawn leaves its slot taken.
        self.free_slots = NOTHING
        self.meals = _NO_SECRET_DECK
        self.encounters = _NO_SECRET_DECK
        self.souvenirs = _NO_DECK
        self.springs = _NO_DECK
        self.shop: list[Card] = NOTHING
        # Traveler tiles are dealt in pairs, in seat order.
        self.dealt_tiles: list[Card] = NOTHING
        self.undealt_tiles: list[Card] = NOTHING
        # What Crossroads has left to give. In the base game that is nothing.
        self.cherry_trees: i64 = 0
        self.bathhouses: i64 = 0
        self.legends: BitSet = 0
        self.amulets = _NO_STACK
        self.calligraphy = _NO_STACK
        # The moving pawn's unused amulets from before this move, and those that act on its choice.
        self.ready_amulets: BitSet = 0
        self.amulets_in_use: BitSet = 0
        # The option last chosen in this move, or NONE.
        self.option: StopOption = NONE

    def copy_from(self, other: "Position") -> None:
        self.phase = other.phase
        self.pending = other.pending.copy()
        self.pawns = [pawn.clone() for pawn in other.pawns]
        self.pawn = self.pawns[other.pawn.number]
        self.seat = other.seat
        self.free_slots = other.free_slots.copy()
        self.meals = other.meals.clone()
        self.encounters = other.encounters.clone()
        self.souvenirs = other.souvenirs.clone()
        self.springs = other.springs.clone()
        self.shop = other.shop.copy()
        # Only dealing changes these two in place.
        dealing = other.phase == DRAW_TRAVELER
        self.dealt_tiles = other.dealt_tiles.copy() if dealing else other.dealt_tiles
        self.undealt_tiles = other.undealt_tiles.copy() if dealing else other.undealt_tiles
        if self.components.has_crossroads:
            self.cherry_trees = other.cherry_trees
            self.bathhouses = other.bathhouses
            self.legends = other.legends
            self.amulets = other.amulets
            self.calligraphy = other.calligraphy
            self.ready_amulets = other.ready_amulets
            self.amulets_in_use = other.amulets_in_use
            self.option = other.option

    def announce(self, event: TokaidoEvent) -> None:
        super().announce(event)

    def confide(self, seat: Seat, private: TokaidoEvent, public: TokaidoEvent) -> None:
        super().confide(seat, private, public)

    def players(self) -> list[Pawn]:
        """The pawns by seat, without the neutral one."""
        return self.pawns[: self.components.players]
