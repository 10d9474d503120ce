"""Everything on the table, as plain data. The rules are functions over it, a module a topic."""

from operator import methodcaller
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from wayfare.core.pickling import Recipe, by_fields
from wayfare.core.setup import Setup
from wayfare.core.state import CHANCE, State
from wayfare.games.darwins_journey.components.effects import Effect
from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.components.printed import Offer, Spot
from wayfare.games.darwins_journey.rules.actions import Notation
from wayfare.games.darwins_journey.rules.player import NOTHING, Player
from wayfare.kit.types import NONE

SETUP: Final = 0
DRAFT: Final = 1
PAIRS: Final = 2
ACTIONS: Final = 3
REWARDS: Final = 4
CLEANUP: Final = 5
OVER: Final = 6
PHASES: Final[tuple[str, ...]] = (
    "setup",
    "draft",
    "starting_objectives",
    "actions",
    "rewards",
    "cleanup",
    "over",
)

# The steps of the reward phase. The envelopes are steps 1 to 3.
BEFORE_ENVELOPES: Final = 0
BEFORE_GOAL: Final = 4
AFTER_GOAL: Final = 5

# What the mover is asked. From ASK_PLACE on, claims are open as well.
ASK_NOTHING: Final = 0
ASK_KEEP: Final = 1
ASK_PAIR: Final = 2
ASK_PLACE: Final = 3
ASK_TARGET: Final = 4  # of the task in focus
ASK_ORDER: Final = 5
ASK_BLOCKED: Final = 6
ASK_DONE: Final = 7
ASK_COUNT: Final = 8


@mypyc_attr(free_list_len=1)
class Task:
    """An effect that waits on the stack. It never changes.

    The tasks with the highest `level` go first, in the order that the player likes.
    """

    def __init__(self, effect: Effect, level: i64) -> None:
        self.effect = effect
        self.level = level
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


class Tally:
    """What the step in hand has reported, so that a long chain makes few events."""

    def __init__(self) -> None:
        # The effect in each `gained` event, by seat, kind and source.
        self.gains: dict[tuple[int, int, str, str], dict[str, Any]] = {}
        self.skips: i64 = 0


class Position(State):
    def __init__(self, game: Setup, notation: Notation) -> None:
        super().__init__(game)
        self.notation = notation
        self.parts: Components = notation.parts
        self.players: list[Player] = []
        # Only during a step that writes to the journal.
        self.tally: Tally | None = None

        self.phase: i64 = SETUP
        self.round: i64 = 1
        self.mover: i64 = CHANCE
        self.order: tuple[int, ...] = ()
        self.reserved_order: tuple[int, ...] = ()
        # The mover's place in `order`, or in `queue` in the reward phase.
        self.turn: i64 = 0
        self.has_placed = False
        self.reward_step: i64 = BEFORE_ENVELOPES
        self.queue: tuple[int, ...] = ()
        # The open envelope's stamps by seat when it was opened.
        self.counted: tuple[int, ...] = ()

        self.tasks: list[Task] = []
        self.asking: i64 = ASK_NOTHING
        self.focus: i64 = NONE
        # The actions of a decision about tasks, without claims. Copies share it: never change it.
        self.choices: list[int] = NOTHING
        # The verb of the draw that is due, the start of its run, and the set that it draws from.
        self.drawing: i64 = NONE
        self.first_outcome: i64 = 0
        self.pile: i64 = 0

        self.specials: tuple[int, ...] = ()
        self.letters: tuple[int, ...] = ()
        self.goals: tuple[int, ...] = ()
        self.locked: i64 = 0
        self.occupied_spots: i64 = 0
        self.occupied_sections: i64 = 0
        self.penalised_spots: i64 = 0

        # These two change so often that copying them for a clone is the lesser cost.
        self.scrolls: list[int] = NOTHING
        self.seal_supply: list[int] = NOTHING
        self.seals_boxed: i64 = 0
        self.purple_seals: i64 = 0

        self.site_specimens: tuple[int, ...] = ()
        self.ribbon_takers: tuple[int, ...] = ()
        self.campers: tuple[tuple[int, ...], ...] = ()
        self.museum: i64 = 0
        self.row_coins: i64 = 0

        self.undrawn_objectives: i64 = 0
        self.display: i64 = 0
        self.discarded_objectives: i64 = 0
        # Starting objectives, silver and gold in turn, and who took each pair.
        self.pairs: tuple[int, ...] = ()
        self.pair_takers: tuple[int, ...] = ()

        # The only secrets, and only until the draft ends: what is left of each hand, by the seat
        # that it was dealt to, and the cards kept, in order.
        self.hands: tuple[int, ...] = ()
        self.kept: tuple[int, ...] = ()

    def __reduce__(self) -> Recipe:
        instance: Any = self
        fields = dict(instance.__getstate__())
        # The game has these already.
        del fields["notation"], fields["parts"]
        return methodcaller("new_state"), (self.game,), fields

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
        if other.tasks:
            self.tasks += other.tasks
        self.asking = other.asking
        self.focus = other.focus
        self.choices = other.choices
        self.drawing = other.drawing
        self.first_outcome = other.first_outcome
        self.pile = other.pile
        self.specials = other.specials
        self.letters = other.letters
        self.goals = other.goals
        self.locked = other.locked
        self.occupied_spots = other.occupied_spots
        self.occupied_sections = other.occupied_sections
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

    def offer_at(self, spot: Spot) -> Offer:
        if spot.special == NONE:
            return spot.offer
        return self.parts.specials[self.specials[spot.special]]

    def tile_name(self, spot: Spot) -> str | None:
        return self.offer_at(spot).name if 0 <= spot.special < len(self.specials) else None

    def next_level(self) -> i64:
        """The level of tasks that go before all that wait now."""
        if not self.tasks:
            return 0
        return self.tasks[-1].level + 1

    def pop_task(self, index: i64) -> Task:
        if len(self.tasks) > 1:
            return self.tasks.pop(index)
        # Popping the last item would move the list's memory to a slower allocator.
        task = self.tasks[0]
        self.tasks.clear()
        return task

    def goals_scored(self) -> i64:
        this_round = self.phase == OVER or (
            self.phase == REWARDS and self.reward_step == AFTER_GOAL
        )
        return self.round if this_round else self.round - 1
