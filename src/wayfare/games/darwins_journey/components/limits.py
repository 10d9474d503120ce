"""The most steps that a game can take, worked out from its components, and the limits on that.

Every decision about an effect belongs to some list of effects that was granted. Most lists are
granted once a player at most, since something is used up: pieces only move forward, and tents,
stacks, slots, cards and locks do not come back. Those are each counted once, whatever sets them
off. Only three effects use nothing up, and each is charged for the longest list that it could
choose. A copied card cannot copy, a locked action can neither copy nor do a locked action, and a
campsite can do none of the three, so that charge is finite.
"""

from typing import Final

from wayfare.core.errors import ComponentError
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import Effect, Effects
from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.components.schema.fields import effect_lists
from wayfare.kit.types import NONE

MAX_JOINED: Final = 8
MAX_CHAIN_STEPS: Final = 100
MAX_WORDINGS: Final = 1000


class Lengths:
    def __init__(self, components: Components) -> None:
        self._components = components
        # By the kinds of effect that use nothing up, the steps of what they choose.
        self._repeats: dict[int, int] = {}
        self._repeats[fx.REPEAT_CAMP] = self._longest([camp.effects for camp in components.camps])
        locks = [spot.offer for spot in components.spots if spot.unlock_cost != NONE]
        locked = locks + components.specials
        borrowable = [offer.effects for offer in locked if not offer.borrows]
        self._repeats[fx.LOCKED_ACTION] = self._longest(borrowable)
        copyable = [card.effects for card in components.crew if not card.copies]
        self._repeats[fx.COPY_CREW] = self._longest(copyable)
        offers = [spot.offer for spot in components.spots] + components.specials
        # The steps after a worker is placed, without what is counted once.
        self.placement = self._longest([each for offer in offers for each in offer.by_distinction])
        unlocks = len(locks) * self._longest([offer.effects for offer in locked])
        self.game = self._dealing() + unlocks + int(components.players) * self._one_player()

    def chain(self, effects: Effects) -> int:
        """The steps of a list of effects, with all that it repeats, borrows or copies."""
        actions = [_actions(effect) for effect in effects]
        steps = sum(self._steps(action) for row in actions for action in row)
        # With something to choose between, each may first be picked to go next.
        if len([row for row in actions if row]) > 1:
            steps += sum(len(row) for row in actions)
        return steps

    def _steps(self, action: Effect) -> int:
        """A skip takes the place of one of these."""
        if action.kind == fx.EITHER:
            return 1 + self._longest([(option,) for option in action.options])
        if action.kind == fx.STAMPS:
            return min(action.amount, self._components.stack_size * terms.STACKS + 1)
        return (2 if action.flexible else 1) + self._repeats.get(action.kind, 0)

    def _longest(self, lists: list[Effects]) -> int:
        return max([0] + [self.chain(effects) for effects in lists])

    def _dealing(self) -> int:
        """Every draw, the draft and the starting objectives."""
        components = self._components
        tiles = components.special_spots + terms.ENVELOPES + terms.ROUNDS + len(components.sites)
        # A place in the turn order, the crew dealt and kept, and a pair drawn and chosen.
        each_player = 1 + components.crew_dealt + terms.CREW_KEPT + 2 + 1
        seals = terms.ROUNDS * len(components.scroll_costs) * terms.SCROLL_WIDTH
        objectives = terms.ROUNDS * len(terms.METALS) * components.displayed
        # His bonus cards, the pair that is left over, and a card for each of his turns.
        alfreds = 0 if components.alfred is None else 1 + 2 + terms.ROUNDS * terms.ROWS
        return int(tiles + components.players * each_player + seals + objectives + alfreds)

    def _one_player(self) -> int:
        components = self._components
        # A turn adds `place` and `done` to its effects. A share of the rewards adds `done`, and
        # there are three shares a round besides the envelopes.
        turns = terms.WORKERS * (self.placement + 2)
        tiles = components.correspondence
        reward = self._longest([each for tile in tiles for each in (tile.first, tile.second)])
        rewards = terms.ENVELOPES * (reward + 1) + 3
        claims = sum(1 + self.chain(slot.effects) for slot in components.slots)
        claims += terms.CREW_KEPT * (1 + self._longest([card.effects for card in components.crew]))
        travel = sum(self.chain(s.effects) for track in components.tracks for s in track.spaces)
        tents = sum(self._repeats[fx.REPEAT_CAMP] + self.chain(r) for r in components.tent_rewards)
        # Stacks that one action empties give their rewards as one list.
        stacks = self.chain(tuple(each for row in components.stack_rewards for each in row))
        return terms.ROUNDS * (turns + rewards) + claims + travel + tents + stacks


def _actions(effect: Effect) -> list[Effect]:
    """Those of an effect and what follows it that need a decision."""
    later = [] if effect.then is None else _actions(effect.then)
    return later if effect.is_gain else [effect, *later]


def check_limits(components: Components, lengths: Lengths) -> None:
    """What a new game asks of a component file, beyond what reading the file checks."""
    for key, texts in effect_lists(components.file):
        effects = tuple(fx.parse_effect(text) for text in texts)
        for index, effect in enumerate(effects):
            joined = len([part for part in effect.parts() if part.kind != fx.EITHER])
            if joined > MAX_JOINED:
                raise ComponentError(
                    f"{key}[{index}]: expected at most {MAX_JOINED} effects joined by 'then' "
                    f"and 'or'; found {joined}"
                )
        steps = lengths.chain(effects)
        if steps > MAX_CHAIN_STEPS:
            raise ComponentError(
                f"{key}: these effects could take {steps:,} decisions, with all that they repeat, "
                f"borrow or copy; the limit is {MAX_CHAIN_STEPS}"
            )
    if len(components.wordings) > MAX_WORDINGS:
        raise ComponentError(
            f"The file's effects make {len(components.wordings):,} different `use` actions; "
            f"the limit is {MAX_WORDINGS:,}."
        )
