"""A position of Toko Island. It holds no secret: an unturned token has no face yet."""

from typing import Final, Literal, TypeAlias, get_args

from mypy_extensions import i64

from wayfare.core.setup import Setup
from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.components.printed import Find, Token, Tool, TreasureCard
from wayfare.games.toko_island.rules.event_types import TokoEvent
from wayfare.kit.actions import ActionTable
from wayfare.kit.game import BaseState
from wayfare.kit.types import NONE, Action, Seat, Verb

# What the game waits for. The first three are draws.
TokoPhase = Literal["deal", "draw", "face", "tool", "dig", "serve", "place", "over"]
PHASES: Final[tuple[TokoPhase, ...]] = get_args(TokoPhase)
Phase: TypeAlias = i64
DEAL: Final = 0
DRAW: Final = 1
FACE: Final = 2
TOOL: Final = 3
DIG: Final = 4
SERVE: Final = 5
PLACE: Final = 6
OVER: Final = 7


class Position(BaseState):
    """A new one is bare, until `setup.lay_out` or `copy_from` puts the pieces on it."""

    def __init__(self, game: Setup, components: Components, actions: ActionTable) -> None:
        # With a call to `super().__init__`, compiled code would check each field at every read.
        self.game = game
        self.journal = None
        self.components = components
        self.actions = actions
        self.phase: Phase = DEAL
        self.seat: Seat = 0

        # The ship: tools to deal by kind, those dealt by slot, and those unused by their number.
        self.undealt: list[i64] = []
        self.dealt: list[Tool] = []
        self.stock: list[i64] = []
        self.tools_left: i64 = 0
        self.special_used = False

        # This turn. `face_up` is in the order turned. `held` waits for its face, card or space.
        self.tool: Tool | None = None
        self.special: terms.Special = NONE
        self.zone: terms.Zone = NONE
        self.actions_given: i64 = 0
        self.actions_left: i64 = 0
        self.face_up: list[Token] = []
        self.held: Token | None = None

        # The island: each recess's top face-down token, the faces never seen by size and
        # treasure, and every token turned so far.
        self.tops: list[Token | None] = []
        self.unseen: list[list[i64]] = []
        self.sightings: list[terms.Place] = []

        # The cards. `live` is by slot, and `sought` is all that those cards want.
        self.deck: list[TreasureCard] = []
        self.live: list[TreasureCard | None] = [None, None]
        self.sought: terms.Treasures = 0
        self.collected: list[TreasureCard] = []

        # The collection, and the spaces of side B that it fills.
        self.finds: list[Find] = []
        self.filled: terms.Spaces = 0

    def copy_from(self, other: "Position") -> None:
        self.phase = other.phase
        self.seat = other.seat
        self.undealt = other.undealt.copy() if other.phase == DEAL else other.undealt
        self.dealt = other.dealt.copy() if other.phase == DEAL else other.dealt
        self.stock = other.stock.copy()
        self.tools_left = other.tools_left
        self.special_used = other.special_used
        self.tool = other.tool
        self.special = other.special
        self.zone = other.zone
        self.actions_given = other.actions_given
        self.actions_left = other.actions_left
        self.face_up = other.face_up.copy()
        self.held = other.held
        self.tops = other.tops.copy()
        self.unseen = [counts.copy() for counts in other.unseen]
        self.sightings = other.sightings.copy()
        self.deck = other.deck.copy()
        self.live = other.live.copy()
        self.sought = other.sought
        self.collected = other.collected.copy()
        self.finds = other.finds.copy()
        self.filled = other.filled

    def clone(self) -> "Position":
        raise NotImplementedError

    def announce(self, event: TokoEvent) -> None:
        super().announce(event)

    def action(self, verb: Verb, subject: i64 = 0) -> Action:
        return self.actions.number(verb, subject)

    def held_token(self) -> Token:
        assert self.held is not None
        return self.held

    def live_card(self, slot: terms.Slot) -> TreasureCard:
        card = self.live[slot]
        assert card is not None
        return card
