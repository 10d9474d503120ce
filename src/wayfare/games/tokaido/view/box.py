"""Tokaido on cardboard: the travelers and the starting line, and a pad for the collections."""

from collections import Counter
from typing import cast

from wayfare.core.box import Dealt, Totals, step_at_random
from wayfare.core.rng import Rng
from wayfare.core.score_pad import ScorePad, Sheet
from wayfare.core.state import State
from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.loaded import Components, ids
from wayfare.games.tokaido.rules import achievements, scoring, setup, travelers
from wayfare.games.tokaido.rules import pawn as deeds
from wayfare.games.tokaido.rules.actions import MAX_GIFT, SHOP_SIZE
from wayfare.games.tokaido.rules.crossroads import legends
from wayfare.games.tokaido.rules.pawn import Pawn
from wayfare.games.tokaido.rules.position import Position

MOST_COINS = 199
ARRIVALS: tuple[str, ...] = terms.MEASURES[terms.CAME_LAST : terms.CAME_EARLIER + 1]


class TokaidoBox:
    def deal(self, state: State, rng: Rng) -> list[Dealt]:
        position = cast(Position, state)
        components = position.components
        while setup.waiting_pawns(position):
            step_at_random(position, rng)
        hands = [setup.tiles_seen_by(position, seat) for seat in range(components.players)]
        line = sorted(position.pawns, key=lambda pawn: -pawn.slot)
        names = ["neutral" if pawn.neutral else str(pawn.number) for pawn in line]
        coins = [str(0 if pawn.neutral else components.line_coins[pawn.slot]) for pawn in line]
        return [
            Dealt("travelers", ids(components.travelers, hand), seat=seat, secret=True)
            for seat, hand in enumerate(hands)
            if hand
        ] + [Dealt("line", names, coins)]

    def add_up(self, state: State, pad: ScorePad) -> Totals:
        position = cast(Position, state)
        components, pawns = position.components, position.players()
        for pawn in pawns:
            position.pawn = pawn
            _read_collection(position, pad.next_sheet(), pawn)
        _check_supplies(components, pawns, pad)
        for neutral in position.pawns[components.players :]:
            neutral.gift = pad.shared.count(
                "temple.neutral", len(_places(components, terms.TEMPLE))
            )
        _award_panoramas(position, pad.shared)
        scoring.end_game(position)
        for pawn in pawns:
            pawn.points = sum(scoring.sources(position, pawn).values())
        won = [achievements.held(components, pawn) for pawn in pawns]
        sources = state.score_sources()
        return Totals(state.scores(), state.winners(), sources, state.characters(), won)


def _places(components: Components, stop: terms.Stop) -> list[int]:
    """The starting inn is no stop."""
    return [place for place, space in enumerate(components.road) if place and space.stop == stop]


def _room(components: Components, stop: terms.Stop) -> int:
    """How many times the pawns can stop at such spaces in all."""
    return sum(components.slots[place] for place in _places(components, stop))


def _givers(components: Components, reward: terms.Reward) -> list[int]:
    """What each encounter card of that kind gives."""
    met = (components.encounters[card] for card in components.encounter_deck)
    return [card.amount for card in met if card.gives == reward]


def _at_inns(components: Components, pawns: list[Pawn], power: terms.Power) -> int:
    """How often these pawns use a power that acts at each inn but the last."""
    return sum(pawn.power == power for pawn in pawns) * (len(_places(components, terms.INN)) - 1)


def _read_collection(position: Position, sheet: Sheet, pawn: Pawn) -> None:
    components = position.components
    tiles = [tile.id for tile in components.travelers]
    if components.has_travelers and (traveler := sheet.one("traveler.tile", tiles)):
        pawn.traveler = tiles.index(traveler)
        pawn.power = components.travelers[pawn.traveler].power
    _read_meals(components, sheet, pawn)
    _read_souvenirs(components, sheet, pawn)
    for panorama, parts in enumerate(components.panoramas):
        for _ in range(sheet.count(f"panoramas.{parts.id}", parts.parts)):
            pawn.add_part(panorama)
    _read_springs(components, sheet, pawn)
    _read_encounters(components, sheet, pawn)
    pawn.gift = sheet.count("temple.gift", _largest_gift(components, pawn))
    if components.has_crossroads:
        _read_crossroads(position, sheet, pawn)
    if travelers.points_on_stopping(pawn, terms.ENCOUNTER):
        # With an amulet of Health, one stop gives both a card and a calligraphy.
        stops, cards = _places(components, terms.ENCOUNTER), len(pawn.noted(deeds.MET))
        least, usual = max(cards, pawn.meetings - cards), pawn.meetings
        made = sheet.count(
            "crossroads.stops", len(stops), *(min(n, len(stops)) for n in (least, usual))
        )
        for place in stops[:made]:
            pawn.note(deeds.STOPPED_AT, place)


def _read_meals(components: Components, sheet: Sheet, pawn: Pawn) -> None:
    inns = _places(components, terms.INN)
    for place in inns:
        pawn.note(deeds.STOPPED_AT, place)
    costs = sorted({meal.cost for meal in components.meals})
    for cost in costs:
        # Nobody has the same dish twice.
        dishes = [at for at, meal in enumerate(components.meals) if meal.cost == cost]
        for meal in dishes[: sheet.count(f"meals.{cost}", min(len(dishes), len(inns)))]:
            pawn.add_meal(meal)
    sheet.check_together([f"meals.{cost}" for cost in costs], len(inns))


def _read_souvenirs(components: Components, sheet: Sheet, pawn: Pawn) -> None:
    keys = [f"souvenirs.{name}" for name in terms.SOUVENIR_KINDS]
    for kind, key in enumerate(keys):
        cards = [at for at, card in enumerate(components.souvenirs) if card.kind == kind]
        for card in cards[: sheet.count(key, len(cards))]:
            pawn.add_keepsake(deeds.COLLECTED, card, kind)
    most = SHOP_SIZE * len(_places(components, terms.VILLAGE))
    most += len(_givers(components, terms.GIVES_SOUVENIR))
    sheet.check_together(keys, most + _at_inns(components, [pawn], terms.INN_SOUVENIR))


def _read_springs(components: Components, sheet: Sheet, pawn: Pawn) -> None:
    stops = len(_places(components, terms.HOT_SPRING))
    by_points = {spring.points: card for card, spring in enumerate(components.springs)}
    for points, card in sorted(by_points.items()):
        for _ in range(sheet.count(f"springs.{points}", stops)):
            pawn.note(deeds.BATHED, card)
            pawn.baths += 1
    sheet.check_together([f"springs.{points}" for points in by_points], stops)


def _encounter_key(components: Components, card: int) -> str:
    """Only those that give points need telling apart."""
    encounter = components.encounters[card]
    return f"encounters.{encounter.id if encounter.gives == terms.GIVES_POINTS else ''}"


def _read_encounters(components: Components, sheet: Sheet, pawn: Pawn) -> None:
    most = len(_places(components, terms.ENCOUNTER))
    most += _at_inns(components, [pawn], terms.INN_ENCOUNTER)
    by_key = {_encounter_key(components, card): card for card in components.encounter_deck}
    for key, card in sorted(by_key.items(), reverse=True):
        for _ in range(sheet.count(key, most)):
            pawn.note(deeds.MET, card)
            pawn.meetings += 1
    sheet.check_together(list(by_key), most)


def _largest_gift(components: Components, pawn: Pawn) -> int:
    each = MAX_GIFT + travelers.gift_bonus(pawn) + travelers.gift_on_stopping(pawn, terms.TEMPLE)
    if components.has_crossroads:
        # Each temple may sell an amulet of Devotion.
        prices = [one.cost for one in components.meals] + [one.cost for one in components.souvenirs]
        prices += [one.cost for one in components.crossroads.wares]
        each += max(components.crossroads.bathhouse_cost, *prices)
    given = sum(_givers(components, terms.GIVES_GIFT))
    return int(each * len(_places(components, terms.TEMPLE)) + given)


def _read_crossroads(position: Position, sheet: Sheet, pawn: Pawn) -> None:
    components, crossroads = position.components, position.components.crossroads
    for _ in range(sheet.count("crossroads.cherry_trees", crossroads.cherry_trees)):
        pawn.note(deeds.GOT, terms.CHERRY_TREE)
    for _ in range(sheet.count("crossroads.bathhouses", crossroads.bathhouses)):
        pawn.note(deeds.GOT, terms.BATHHOUSE)
        pawn.baths += 1
    for card in sheet.some("crossroads.legends", [one.id for one in crossroads.legends]):
        legends.acquire(position, card, 0)
    counted: set[int] = set()
    for card in sheet.some("crossroads.calligraphy", [one.id for one in crossroads.calligraphy]):
        position.calligraphy = position.calligraphy.taken(pawn.number, card)
        pawn.meetings += 1
        counted |= {at for at, rate in enumerate(crossroads.calligraphy[card].points) if rate}
    if terms.COINS in counted:
        pawn.coins = sheet.count("crossroads.coins", MOST_COINS)
    pawn.place = components.last_place
    if any(terms.MEASURES[measure] in ARRIVALS for measure in counted):
        arrival = sheet.one("crossroads.arrival", ARRIVALS) or ARRIVALS[-1]
        pawn.slot = components.pawns - 1 - ARRIVALS.index(arrival)


def _check_supplies(components: Components, pawns: list[Pawn], pad: ScorePad) -> None:
    supply = Counter(f"meals.{components.meals[card].cost}" for card in components.meal_deck)
    supply.update(f"souvenirs.{terms.SOUVENIR_KINDS[card.kind]}" for card in components.souvenirs)
    supply.update(f"springs.{components.springs[card].points}" for card in components.spring_deck)
    supply.update(_encounter_key(components, card) for card in components.encounter_deck)
    if components.has_crossroads:
        supply["crossroads.cherry_trees"] = components.crossroads.cherry_trees
        supply["crossroads.bathhouses"] = components.crossroads.bathhouses
    else:
        _check_room(components, pawns, pad, list(supply))
    for key, most in supply.items():
        pad.check_supply([key], most)
    for key in ("traveler.tile", "crossroads.legends", "crossroads.calligraphy"):
        pad.check_unique(key)


def _check_room(components: Components, pawns: list[Pawn], pad: ScorePad, keys: list[str]) -> None:
    """Not for Crossroads, whose amulets make more."""
    baths = _room(components, terms.HOT_SPRING)
    meetings = _room(components, terms.ENCOUNTER) + _at_inns(components, pawns, terms.INN_ENCOUNTER)
    for section, most in (("springs.", baths), ("encounters.", meetings)):
        pad.check_supply([key for key in keys if key.startswith(section)], most)
    bonus = sum(map(travelers.gift_bonus, pawns)) * len(_places(components, terms.TEMPLE))
    given = bonus + sum(_givers(components, terms.GIVES_GIFT))
    pad.check_supply(["temple.gift"], MAX_GIFT * _room(components, terms.TEMPLE) + given)


def _award_panoramas(position: Position, shared: Sheet) -> None:
    for panorama, cards in enumerate(position.components.panoramas):
        done = [one.number for one in position.pawns if one.panorama_parts[panorama] == cards.parts]
        first = shared.seat(f"first.{cards.id}", done) if done[1:] else next(iter(done), None)
        if first is not None:
            position.pawns[first].note(deeds.FINISHED_FIRST, panorama)
