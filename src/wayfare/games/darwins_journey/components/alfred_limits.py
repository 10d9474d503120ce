"""The most that Alfred can do in one step, which has to be a short call however long his turn.

The reasoning is that of `limits.py`. A list that something is used up for is counted once, and an
effect that uses nothing up is charged for the most that it could set off. Here that includes
coins, since each may become a bonus step, and the bonus cards can earn no step by themselves.
"""

from typing import Final

from wayfare.core.errors import ComponentError
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.alfred import AlfredParts
from wayfare.games.darwins_journey.components.effects import Effects
from wayfare.games.darwins_journey.components.loaded import Components

MAX_EFFECTS: Final = 2000
# A delivery's coins: for the other cells of its row and column, and the row's own.
MOST_FOR_DELIVERY: Final = 2 * terms.MUSEUM_SIDE - 1


class _Work:
    """Counts effects. Each of its charges is worked out before any list that could incur it."""

    def __init__(self, components: Components, parts: AlfredParts) -> None:
        self._parts = parts
        self._most_stamps = int(components.stack_size) * terms.STACKS
        self._charges: dict[int, float] = {}
        self._step = 0.0
        self.lap = 2.0 + sum([1.0 + self.most(card) for card in parts.bonus_cards], 0.0)
        self._step = self.lap / int(parts.bonus_spaces)
        self._charges[fx.OBJECTIVE] = self.of(parts.objective)
        self._charges[fx.REPEAT_DELIVERY] = MOST_FOR_DELIVERY * self._step
        self._charges[fx.REPEAT_CAMP] = self.most([camp.effects for camp in components.camps])
        pages = [spot.offer for spot in components.spots[: components.main_spots]]
        self._charges[fx.LOCKED_ACTION] = self.most([o.effects for o in pages if not o.borrows])
        self.deliveries = terms.SPECIMENS * MOST_FOR_DELIVERY * self._step

    def of(self, effects: Effects) -> float:
        total = 0.0
        for part in [part for effect in effects for part in effect.parts()]:
            total += 1 + self._charges.get(part.kind, 0.0)
            if part.kind == fx.BONUS or part.kind == fx.COINS:
                total += int(part.amount) * self._step
            elif part.kind == fx.KNOWLEDGE:
                total += int(part.amount * self._parts.knowledge_coins) * self._step
            elif part.kind == fx.STAMPS:
                total += min(int(part.amount), self._most_stamps)
        return total

    def most(self, lists: list[Effects]) -> float:
        return max([0.0] + [self.of(effects) for effects in lists])


def most_effects(components: Components, parts: AlfredParts) -> int:
    work = _Work(components, parts)
    spots = [spot.offer.effects for spot in components.spots]
    once = [space.effects for track in components.tracks for space in track.spaces]
    once += [camp.effects for camp in components.camps] + spots[: components.main_spots]
    once += (
        parts.stack_rewards + parts.tent_rewards + [e for row in parts.seal_rewards for e in row]
    )
    # The step with his last turn may go on to open every envelope.
    turn = work.most([*spots, parts.rest, parts.special])
    letters = work.most(
        [e for tile in components.correspondence for e in (tile.first, tile.second)]
    )
    total = sum([work.of(effects) for effects in once], 0.0) + turn + terms.ENVELOPES * letters
    return round(total + work.deliveries + work.lap)


def check_limits(components: Components, parts: AlfredParts) -> None:
    effects = most_effects(components, parts)
    if effects > MAX_EFFECTS:
        raise ComponentError(
            f"alfred: one turn of his could set off {effects:,} effects, with the whole map and "
            f"all the bonus steps that its coins may become; the limit is {MAX_EFFECTS:,}"
        )
