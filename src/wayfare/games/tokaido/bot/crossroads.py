"""Rules of thumb for Crossroads, on top of the base game's. All are in points."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.tokaido.bot import rules_of_thumb
from wayfare.games.tokaido.bot.rules_of_thumb import gift_worth, road_left
from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.rules import actions as verbs
from wayfare.games.tokaido.rules import inn, road, travelers, village
from wayfare.games.tokaido.rules.crossroads import (
    bathhouse,
    calligraphy,
    devotion,
    die,
    legends,
    options,
    stacks,
)
from wayfare.games.tokaido.rules.position import MENU, Position
from wayfare.kit.sequences import holds
from wayfare.kit.sets import has, lowest, rest, size
from wayfare.kit.types import NONE, Action, Card

SKIPPED_SLOT: Final = 4.2
# Towards the contests of the same names, and an average of the cards that may be in a stack.
TOWARDS_BATHER: Final = 0.5
TOWARDS_CHATTERBOX: Final = 0.6
CALLIGRAPHY_CARD: Final = 0.5
CALLIGRAPHY_BASE: Final = 3.5
AMULET: Final = 3.0
# What spending an amulet gives up, and what each is worth to buy, in the order of `AMULETS`.
KEPT_AMULET: Final = 1.5
AMULET_WORTH: Final[list[float]] = [3.4, 3.2, 3.4, 3.4, 1.0, 1.6]
FUTURE_KEEPSAKES: Final = 3.5
TOWARDS_SETS: Final = 2.0
# How much of each `Measure` a pawn is likely to add over the whole road, once it wants to.
MEASURES_TO_COME: Final[list[float]] = [0.0, 0.7, 1.0, 1.5, 1.0, 3.0, 0.0, 0.0, 0.0, 0.8, 0.7]


def rate(position: Position, measure: terms.Measure) -> float:
    """What the moving pawn's calligraphy pays for each such thing."""
    hand = position.calligraphy.hand(position.pawn.number)
    points: i64 = 0
    while hand:
        points += position.components.crossroads.calligraphy[lowest(hand)].points[measure]
        hand = rest(hand)
    return float(points)


def foresight(position: Position, change: i64) -> float:
    """What calligraphy adds to a coin's worth. Early on, that coin would be spent in any case."""
    return float(change) * rate(position, terms.COINS) * (1.0 - road_left(position))


def coins_worth(position: Position, change: i64) -> float:
    return rules_of_thumb.coins_worth(position, change) + foresight(position, change)


def usefulness(position: Position) -> float:
    """An amulet needs some road on which to be used."""
    return min(1.0, 5.0 * road_left(position))


def gamble_worth(position: Position, stop: terms.Stop) -> float:
    wager, faces = die.wager(position, stop), position.components.crossroads.die
    total = 0.0
    for face in faces:
        total += coins_worth(position, face * wager.payout - wager.stake)
    return total / float(len(faces))


def legend_worth(position: Position, card: Card) -> float:
    legend, left = position.components.crossroads.legends[card], road_left(position)
    worth = float(legends.points(position, card)) + 0.4 + rate(position, terms.LEGENDS)
    if legend.scores == terms.PER_SOUVENIR:
        return worth + float(legend.points) * FUTURE_KEEPSAKES * left
    return worth + TOWARDS_SETS * left if legend.scores == terms.IN_SETS else worth


def best_legend_worth(position: Position) -> float:
    best, left = 0.0, position.legends
    while left:
        card = lowest(left)
        cost = stacks.price(position, card)
        if cost <= position.pawn.coins:
            best = max(best, legend_worth(position, card) + coins_worth(position, -cost))
        left = rest(left)
    return best


def calligraphy_worth(position: Position, card: Card) -> float:
    rates, left = position.components.crossroads.calligraphy[card].points, road_left(position)
    worth = TOWARDS_CHATTERBOX + rate(position, terms.CALLIGRAPHIES)
    for measure in range(len(rates)):
        if rates[measure]:
            worth += float(rates[measure]) * _likely_tally(position, measure, left)
    return worth


def _likely_tally(position: Position, measure: terms.Measure, left: float) -> float:
    if terms.CAME_LAST <= measure <= terms.CAME_EARLIER:
        return 0.5 if measure == terms.CAME_LAST else 0.25
    now = float(calligraphy.tally(position, position.pawn, measure))
    if measure == terms.COINS:
        return 2.0 * left + 0.7 * now * (1.0 - left)
    # The card counts itself, and most pawns win a contest.
    still_due = 1.0 if measure == terms.CALLIGRAPHIES or measure == terms.ACHIEVEMENTS else 0.0
    return now + still_due + MEASURES_TO_COME[measure] * left


def ware_worth(position: Position, subject: verbs.Subject) -> float:
    ware = stacks.ware(position, subject)
    paid = coins_worth(position, -ware.cost)
    if ware.stack == terms.LEGEND:
        return paid + legend_worth(position, ware.card)
    if ware.stack == terms.AMULET:
        return paid + AMULET_WORTH[ware.card] * usefulness(position)
    return paid + calligraphy_worth(position, ware.card)


def second_worth(position: Position, stop: terms.Stop) -> float:
    """It does not look into a secret stack."""
    figures, option = position.components.crossroads, options.second_option(stop)
    if option == terms.CHERRY_TREE:
        points = float(figures.cherry_points) + rate(position, terms.CHERRY_TREES)
        return points + coins_worth(position, figures.cherry_coins)
    if option == terms.BATHHOUSE:
        points = float(bathhouse.points(position)) + TOWARDS_BATHER
        return points + coins_worth(position, -figures.bathhouse_cost)
    if option == terms.GAMBLE:
        return gamble_worth(position, stop)
    if option == terms.LEGEND:
        return best_legend_worth(position)
    if option == terms.AMULET:
        return AMULET * usefulness(position) + coins_worth(position, -figures.amulet_cost)
    best_card = CALLIGRAPHY_BASE + CALLIGRAPHY_CARD * float(size(position.calligraphy.left))
    return best_card + coins_worth(position, -figures.calligraphy_cost)


def first_worth(position: Position, place: terms.Place) -> float:
    worth = rules_of_thumb.stop_worth(position, place)
    if position.components.road[place].stop == terms.FARM:
        return worth + foresight(position, position.components.farm_coins)
    return worth


def options_worth(position: Position, place: terms.Place) -> tuple[float, float]:
    """The better option's and the other's. One that is closed is worth nothing."""
    space, first, second = position.components.road[place], 0.0, 0.0
    if options.why_first_is_closed(position, space) is None:
        first = max(0.0, first_worth(position, place))
    if options.why_second_is_closed(position, space.stop) is None:
        second = max(0.0, second_worth(position, space.stop))
    return max(first, second), min(first, second)


def stop_worth(position: Position, place: terms.Place) -> float:
    pawn, stop = position.pawn, position.components.road[place].stop
    if stop == terms.INN:
        return 0.0
    worth, other = options_worth(position, place)
    if travelers.has_both_options(pawn, stop):
        worth += other
    if position.free_slots[place] == 0:
        worth -= KEPT_AMULET * usefulness(position)
    points = travelers.points_on_stopping(pawn, stop) + travelers.gift_on_stopping(pawn, stop)
    coins = travelers.coins_on_stopping(pawn, stop)
    return worth + float(points) + rules_of_thumb.SPARE_COIN * float(coins)


def move_worth(position: Position, place: terms.Place, skipped_slots: i64) -> float:
    gain = 0.0 if position.pawn.neutral else stop_worth(position, place)
    return gain - SKIPPED_SLOT * float(skipped_slots) / float(position.components.pawns)


def amulet_gain(position: Position, amulet: terms.Amulet) -> float:
    """How much better the best answer becomes."""
    kept = KEPT_AMULET * usefulness(position)
    if amulet == terms.HEALTH:
        place = position.pawn.place
        if travelers.has_both_options(position.pawn, position.components.road[place].stop):
            return -kept
        return options_worth(position, place)[1] - 2.0 * kept
    if amulet == terms.HOSPITALITY:
        return _saving_on_a_meal(position) - 2.0 * kept
    if amulet == terms.DEVOTION:
        return gift_worth(position, devotion.largest_gift(position)) - 2.0 * kept
    if amulet == terms.VITALITY:
        # It secures the next space. Nothing is left to secure before an inn.
        place = position.pawn.place + 1
        return 0.0 if place == road.next_inn(position) else 0.4 * stop_worth(position, place) - kept
    return rules_of_thumb.SPARE_COIN * 2.0


def _saving_on_a_meal(position: Position) -> float:
    """A guest who could not eat at all saves the whole meal."""
    saving = float(position.components.meal_points)
    for meal in position.meals.piles[MENU]:
        if not holds(position.pawn.meals, meal) and inn.why_barred(position, meal) is None:
            saving = min(saving, 0.6 - coins_worth(position, -inn.price(position, meal)))
    return saving


def choice_worth(position: Position, action: Action) -> float:
    """For any decision but a move, and any action but the use of an amulet."""
    verb, subject = position.phase, position.actions.meanings[action].subject
    if verb == verbs.USE or (verb == verbs.TAKE and subject == NONE):
        return 0.0
    if verb == verbs.CHOOSE:
        worth = _option_worth(position, subject)
    elif verb == verbs.TAKE:
        worth = ware_worth(position, subject)
    else:
        worth = rules_of_thumb.choice_worth(position, action) + _by_calligraphy(position, subject)
    if has(position.amulets_in_use, terms.DEVOTION):
        worth += gift_worth(position, devotion.gift(position, subject))
    return worth


def _option_worth(position: Position, option: terms.StopOption) -> float:
    stop = options.here(position).stop
    if option == terms.NO_OPTION:
        return 0.0
    if option == options.second_option(stop):
        return second_worth(position, stop)
    return first_worth(position, position.pawn.place)


def _by_calligraphy(position: Position, subject: verbs.Subject) -> float:
    """What the pawn's calligraphy adds to one of the base game's choices."""
    verb = position.phase
    if verb == verbs.EAT and subject != NONE:
        return foresight(position, -inn.price(position, subject)) - rate(
            position, terms.MISSED_MEALS
        )
    if verb == verbs.BUY:
        souvenirs = rate(position, terms.SOUVENIRS) * float(len(verbs.BASKETS[subject]))
        return souvenirs + foresight(position, -village.price(position, subject))
    return foresight(position, -subject) if verb == verbs.DONATE else 0.0
