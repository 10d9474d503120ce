"""A game's data. The rules are functions over it."""

from typing import Any, Final, Literal, TypeAlias, cast, final, get_args

from mypy_extensions import i64, mypyc_attr

from wayfare.core.pickling import Recipe, by_fields
from wayfare.core.setup import Setup
from wayfare.core.state import CHANCE
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import Effect
from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.components.printed import Offer, Spot
from wayfare.games.darwins_journey.rules.event_types import DarwinEvent
from wayfare.games.darwins_journey.rules.player import NOTHING, Player
from wayfare.kit.actions import ActionTable
from wayfare.kit.game import BaseState
from wayfare.kit.pending import Pending
from wayfare.kit.types import NONE, BitSet, Card, Seat, Verb

Phase: TypeAlias = i64
DarwinPhase = Literal[
    "setup", "draft", "starting_objectives", "actions", "rewards", "cleanup", "over"
]
PHASES: Final[tuple[DarwinPhase, ...]] = get_args(DarwinPhase)
SETUP: Final = 0
DRAFT: Final = 1
STARTING_OBJECTIVES: Final = 2
ACTIONS: Final = 3
REWARDS: Final = 4
CLEANUP: Final = 5
OVER: Final = 6

# The steps of the reward phase. The envelopes are steps 1 to 3.
BEFORE_ENVELOPES: Final = 0
BEFORE_GOAL: Final = 4
AFTER_GOAL: Final = 5

# What the mover is asked. Before ASK_PLACE it is one of `pile`; from there on, claims are open too.
Question: TypeAlias = i64
ASK_NOTHING: Final = 0
ASK_KEEP: Final = 1
ASK_PAIR: Final = 2
ASK_PLACE: Final = 3
ASK_TARGET: Final = 4  # of the task in focus
ASK_ORDER: Final = 5  # of the tasks that come first
ASK_BLOCKED: Final = 6  # they have no target, but a claim is open
ASK_DONE: Final = 7
ASK_COUNT: Final = 8


@final
@mypyc_attr(free_list_len=1)
class Task(Pending):
    """An effect that waits on the stack."""

    def __init__(self, effect: Effect, level: i64) -> None:
        super().__init__(level)
        self.effect = effect
        self.amount = effect.amount
        # Once begun, its price is paid and what follows it is on the stack.
        self.begun = False
        # The track or envelope that the rest of it must use.
        self.bound: i64 = NONE

    def __reduce__(self) -> Recipe:
        return by_fields(self, self.effect, self.level)

    def after_skip(self) -> Effect | None:
        """What follows a skipped effect still happens, unless it is a second go at a price."""
        later = self.effect.then
        return None if later is None or self.begun or later.is_priced() else later

    def remainder(self, level: i64, amount: i64, bound: i64) -> "Task":
        task = Task(self.effect, level)
        task.amount = amount
        task.begun = True
        task.bound = bound
        return task


class Position(BaseState):
    def __init__(self, game: Setup, components: Components, actions: ActionTable) -> None:
        # Calling the base's constructor would make compiled code check each field as it is read.
        self.game = game
        self.journal = None
        self.components = components
        self.actions = actions
        # By seat. Alfred's pieces come after the one seat's.
        self.players: list[Player] = NOTHING

        self.phase: Phase = SETUP
        self.round: i64 = 1
        self.mover: Seat = CHANCE
        self.order: tuple[Seat, ...] = ()
        self.reserved_order: tuple[Seat, ...] = ()
        # The mover's place in `order`, or in `queue` in the reward phase.
        self.turn: i64 = 0
        self.has_placed = False
        self.reward_step: i64 = BEFORE_ENVELOPES
        self.queue: tuple[Seat, ...] = ()
        # The open envelope's stamps by seat when it was opened.
        self.counted: tuple[i64, ...] = ()

        self.asking: Question = ASK_NOTHING
        self.tasks: list[Task] = NOTHING
        self.focus: i64 = NONE
        # The actions of a decision about tasks, without claims. Copies share it: never change it.
        self.choices: list[int] = NOTHING
        # What a draw, or a choice of crew or starting objectives, takes one of.
        self.pile: BitSet = 0
        self.pile_verb: Verb = NONE

        self.specials: tuple[terms.Tile, ...] = ()
        self.envelopes: tuple[terms.Tile, ...] = ()  # their correspondence tiles
        self.goals: tuple[terms.Tile, ...] = ()
        self.locked: BitSet = 0
        self.occupied_spots: BitSet = 0
        self.penalised_spots: BitSet = 0  # all those of a section that holds a worker

        self.scrolls: list[terms.Colour] = NOTHING
        self.seal_supply: list[i64] = NOTHING
        self.seals_boxed: i64 = 0
        self.purple_seals: i64 = 0

        self.site_specimens: tuple[terms.SpecimenIndex, ...] = ()
        self.ribbon_takers: tuple[Seat, ...] = ()
        self.campers: tuple[tuple[Seat, ...], ...] = ()
        self.museum: BitSet = 0
        self.row_coins: BitSet = 0

        self.undrawn_objectives: BitSet = 0
        self.display: BitSet = 0
        self.discarded_objectives: BitSet = 0
        # Starting objectives, silver and gold in turn, and who took each pair.
        self.pairs: tuple[terms.Tile, ...] = ()
        self.pair_takers: tuple[Seat, ...] = ()

        # The only secrets, and only until the draft ends: what is left of each hand, by the seat
        # that it was dealt to, and the cards kept, in order.
        self.hands: tuple[BitSet, ...] = ()
        self.kept: tuple[Card, ...] = ()

        # Alfred's action cards in the order drawn, and which option of the last he did.
        self.face_up: tuple[Card, ...] = ()
        self.option_done: i64 = NONE
        self.bonus_space: i64 = 1
        # The bonus card over the first of their two spaces.
        self.first_bonus: Card = NONE

    def copy(self) -> "Position":
        copy = Position(self.game, self.components, self.actions)
        copy.copy_from(self)
        return copy

    def copy_from(self, other: "Position") -> None:
        self.players = [player.clone() for player in other.players]
        self.phase = other.phase
        self.round = other.round
        self.mover = other.mover
        self.order = other.order
        self.reserved_order = other.reserved_order
        self.turn = other.turn
        self.has_placed = other.has_placed
        self.reward_step = other.reward_step
        self.queue = other.queue
        self.counted = other.counted
        self.asking = other.asking
        self.tasks = other.tasks.copy()
        self.focus = other.focus
        self.choices = other.choices
        self.pile = other.pile
        self.pile_verb = other.pile_verb
        self.specials = other.specials
        self.envelopes = other.envelopes
        self.goals = other.goals
        self.locked = other.locked
        self.occupied_spots = other.occupied_spots
        self.penalised_spots = other.penalised_spots
        self.scrolls = other.scrolls.copy()
        self.seal_supply = other.seal_supply.copy()
        self.seals_boxed = other.seals_boxed
        self.purple_seals = other.purple_seals
        self.site_specimens = other.site_specimens
        self.ribbon_takers = other.ribbon_takers
        self.campers = other.campers
        self.museum = other.museum
        self.row_coins = other.row_coins
        self.undrawn_objectives = other.undrawn_objectives
        self.display = other.display
        self.discarded_objectives = other.discarded_objectives
        self.pairs = other.pairs
        self.pair_takers = other.pair_takers
        self.hands = other.hands
        self.kept = other.kept
        self.face_up = other.face_up
        self.option_done = other.option_done
        self.bonus_space = other.bonus_space
        self.first_bonus = other.first_bonus

    def announce(self, event: DarwinEvent) -> None:
        """Alfred's turn is a single step, so each event of his says how it leaves him."""
        parts, facts = self.components.alfred, cast(Any, event)
        if self.journal is not None and parts is not None and facts.get("seat") == terms.ALFRED:
            alfred = self.players[terms.ALFRED]
            facts["after"] = {
                "score": alfred.score,
                "coins": min(alfred.coins, parts.max_coins),
                "evolution": alfred.evolution,
                "bonus_space": self.bonus_space,
            }
        super().announce(event)

    def is_alfred(self, seat: Seat) -> bool:
        return seat == self.components.players

    def confide(self, seat: Seat, private: DarwinEvent, public: DarwinEvent) -> None:
        super().confide(seat, private, public)

    def pick_from(self, verb: Verb, pile: BitSet) -> None:
        self.pile_verb = verb
        self.pile = pile

    def offer_at(self, spot: Spot) -> Offer:
        if spot.special == NONE:
            return spot.offer
        return self.components.specials[self.specials[spot.special]]

    def tile_name(self, spot: Spot) -> str | None:
        return self.offer_at(spot).name if 0 <= spot.special < len(self.specials) else None
