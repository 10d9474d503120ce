"""Which seal Alfred takes, and for which row."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import FREE_SEAL, Effect
from wayfare.games.darwins_journey.components.terms import SCROLL_WIDTH, ScrollPlace, WorkerIndex
from wayfare.games.darwins_journey.rules import academy
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.kit.types import NONE


def _next_row(alfred: Alfred) -> WorkerIndex:
    """The top row with room left of its bracket, else the top row with room, or NONE."""
    top: WorkerIndex = NONE
    for number in range(i64(terms.ROWS)):
        row = alfred.own.workers[number]
        if academy.has_room(alfred.position, row):
            if row.size < alfred.parts.brackets[number]:
                return number
            if top == NONE:
                top = number
    return top


def _pick_seal(alfred: Alfred, effect: Effect, number: WorkerIndex) -> ScrollPlace:
    """The cheapest scroll and then the lead colour. For a free seal, all scrolls are as one."""
    position, row = alfred.position, alfred.own.workers[number]
    is_free, lead = effect.kind == FREE_SEAL, row.seals[0]
    best: ScrollPlace = NONE
    cheapest: i64 = 0
    for place, colour in enumerate(position.scrolls):
        if colour == NONE or row.count(colour) >= alfred.parts.most_of_a_colour:
            continue
        cost = i64(0) if is_free else academy.scroll_cost(position, alfred.own, place)
        beside_best = is_free or place // SCROLL_WIDTH == best // SCROLL_WIDTH
        if best == NONE or cost < cheapest:
            best, cheapest = place, cost
        elif beside_best and colour == lead and position.scrolls[best] != lead:
            best = place
    return best


def _cost(alfred: Alfred, effect: Effect, place: ScrollPlace) -> i64:
    """His slots cost nothing."""
    if effect.kind == FREE_SEAL:
        return 0
    return max(academy.scroll_cost(alfred.position, alfred.own, place) - effect.amount, 0)


def can_take_seal(alfred: Alfred, effect: Effect, budget: i64) -> bool:
    number = _next_row(alfred)
    if number == NONE:
        return False
    place = _pick_seal(alfred, effect, number)
    return place != NONE and _cost(alfred, effect, place) <= budget


def take_seal(alfred: Alfred, effect: Effect) -> None:
    position, number = alfred.position, _next_row(alfred)
    place, row = _pick_seal(alfred, effect, number), alfred.own.workers[number]
    if alfred.is_watched():
        is_early, colour = row.size < alfred.parts.brackets[number], position.scrolls[place]
        alfred.explain("row", "before_bracket" if is_early else "has_room", {"worker": number + 1})
        alfred.explain(
            "seal",
            "lead_colour" if colour == row.seals[0] else "leftmost_allowed",
            {
                "worker": number + 1,
                "scroll": place // SCROLL_WIDTH + 1,
                "place": place % SCROLL_WIDTH + 1,
                "seal": terms.SEAL_NAMES[colour],
            },
        )
    academy.buy_seal(position, alfred.own, place, number, _cost(alfred, effect, place))
    alfred.do_next(alfred.parts.seal_rewards[number][row.size])
