"""The set-up and the cleanup's refills, each draw a chance step."""

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import actions as notation
from wayfare.games.darwins_journey.rules.actions import scroll_place
from wayfare.games.darwins_journey.rules.events import announce, confide
from wayfare.games.darwins_journey.rules.player import Player, Worker
from wayfare.games.darwins_journey.rules.position import CLEANUP, Position
from wayfare.kit.deck import even_outcomes, weighted_outcomes
from wayfare.kit.sets import add, added, appended, first, nth, only, size
from wayfare.kit.types import NONE


def lay_out(position: Position) -> None:
    """Everything that needs no draw."""
    parts = position.parts
    blank = Worker((), NONE)
    workers = (Worker((terms.PURPLE,), NONE), *[blank] * (terms.WORKERS - 1))
    for seat in range(parts.players):
        player = Player(seat)
        player.points = (0,) * terms.SOURCE_COUNT
        player.coins = parts.starting_coins
        player.knowledge = parts.starting_knowledge
        player.workers = workers
        player.worker_spots = [NONE] * terms.WORKERS
        player.hired = player.ready = first(terms.WORKERS - 1)
        player.lenses_left = parts.lenses
        player.tents_left = len(parts.tent_rewards)
        player.stacks = (*[parts.stack_size] * terms.STACKS, 0)
        player.sent = (0,) * terms.ENVELOPES
        player.at = (0, *[NONE] * (parts.ocean - 1), 0)
        player.slot_tiles = (NONE,) * len(parts.slots)
        position.players.append(player)
    position.locked = parts.locked_spots
    position.scrolls = [NONE] * (len(parts.scroll_costs) * terms.SCROLL_WIDTH)
    position.seal_supply = [parts.seals_of_a_colour] * terms.COLOURS
    position.purple_seals = parts.purple_seals
    position.ribbon_takers = (NONE,) * len(parts.ribbons)
    position.campers = ((),) * len(parts.camps)
    position.museum = first(terms.SPECIMENS)
    position.row_coins = first(terms.MUSEUM_SIDE)
    position.undrawn_objectives = first(len(parts.objectives))
    position.pair_takers = (NONE,) * parts.players
    position.hands = (0,) * parts.players


def lay_out_first_game(position: Position) -> None:
    file = position.parts.file
    fixed = file.first_game
    position.specials = tuple(list(file.specials.tiles).index(name) for name in fixed.specials)
    letters = list(file.correspondence.tiles)
    position.letters = tuple(letters.index(name) for name in fixed.correspondence)
    position.goals = tuple(list(file.goals.tiles).index(name) for name in fixed.goals)
    position.hands = ()


def _due(position: Position, verb: i64, pile: i64) -> bool:
    if verb != position.drawing:
        position.drawing = verb
        position.first_outcome = position.notation.start(verb)
    position.pile = pile
    return True


def _others(total: i64, drawn: tuple[i64, ...]) -> i64:
    pile = first(total)
    for item in drawn:
        pile &= ~only(item)
    return pile


def _first_gap(position: Position) -> i64:
    scrolls: list[i64] = position.scrolls
    for place, seal in enumerate(scrolls):
        if seal == NONE:
            return place
    return NONE


def _find_refill(position: Position) -> bool:
    for metal in range(terms.GOLD + 1):
        deck: i64 = position.parts.decks[metal]
        if size(position.display & deck) < terms.DISPLAYED_OF_A_METAL:
            return _due(position, notation.DRAW_OBJECTIVE, position.undrawn_objectives & deck)
    colours: i64 = 0
    if _first_gap(position) != NONE:
        supply: list[i64] = position.seal_supply
        for colour, seals in enumerate(supply):
            if seals:
                colours |= only(colour)
    return colours != 0 and _due(position, notation.DRAW_SEAL, colours)


def find_draw(position: Position) -> bool:
    """Notes the draw that is due, if there is one."""
    parts = position.parts
    if position.phase == CLEANUP:
        return _find_refill(position)
    if len(position.order) < parts.players:
        return _due(position, notation.DRAW_SEAT, _others(parts.players, position.order))
    if len(position.specials) < terms.SPECIAL_SPOTS:
        pile = _others(len(parts.specials), position.specials)
        return _due(position, notation.DRAW_SPECIAL, pile)
    if len(position.letters) < terms.ENVELOPES:
        return _due(position, notation.DRAW_LETTER, _others(len(parts.letters), position.letters))
    if len(position.goals) < terms.ROUNDS:
        return _due(position, notation.DRAW_GOAL, _others(len(parts.goals), position.goals))
    if len(position.site_specimens) < len(parts.sites):
        return _due(position, notation.DRAW_SPECIMEN, position.museum)
    if not has_dealt_crew(position) and _find_refill(position):
        return True
    if position.hands and size(position.hands[-1]) < terms.CREW_DEALT:
        return _due(position, notation.DRAW_CREW, undealt_crew(position))
    return False


def has_dealt_crew(position: Position) -> bool:
    """True from the first card dealt until the draft ends."""
    return len(position.hands) > 0 and position.hands[0] != 0


def find_pair_draw(position: Position) -> bool:
    """The starting objectives are revealed once the crew is known."""
    drawn = len(position.pairs)
    deck: i64 = position.parts.starting_decks[drawn % 2]
    pile = position.undrawn_objectives & deck
    return drawn < 2 * position.parts.players and _due(position, notation.DRAW_OBJECTIVE, pile)


def undealt_crew(position: Position) -> i64:
    pile = first(len(position.parts.crew))
    hands: tuple[i64, ...] = position.hands
    for cards in hands:
        pile &= ~cards
    return pile


def outcomes(position: Position) -> list[tuple[int, float]]:
    base = position.first_outcome
    if position.drawing == notation.DRAW_SEAL:
        return weighted_outcomes(position.seal_supply, base)
    return even_outcomes(position.pile, base)


def random_outcome(position: Position, rng: Rng) -> i64:
    base = position.first_outcome
    if position.drawing != notation.DRAW_SEAL:
        return base + nth(position.pile, rng.below(size(position.pile)))
    supply: list[i64] = position.seal_supply
    total: i64 = 0
    for seals in supply:
        total += seals
    left = rng.below(total)
    colour: i64 = NONE
    while left >= 0:
        colour += 1
        left -= supply[colour]
    return base + colour


def draw(position: Position, outcome: i64) -> None:
    verb, item = position.drawing, outcome - position.first_outcome
    if verb == notation.DRAW_CREW:
        hands: tuple[i64, ...] = position.hands
        seat: i64 = 0
        while size(hands[seat]) == terms.CREW_DEALT:
            seat += 1
        position.hands = added(position.hands, seat, only(item))
        confide(position, seat, "crew_dealt", only(item))
        return
    if position.journal is not None:
        _, what, name = position.notation.meanings[outcome].name.split()
        announce(position, "dealt", {"what": what, "item": name, "to": _place_for(position, item)})
    if verb == notation.DRAW_SEAL:
        position.scrolls[_first_gap(position)] = item
        add(position.seal_supply, item, -1)
    elif verb == notation.DRAW_OBJECTIVE:
        position.undrawn_objectives &= ~only(item)
        if position.parts.objectives[item].starting:
            position.pairs = appended(position.pairs, item)
        else:
            position.display |= only(item)
    elif verb == notation.DRAW_SPECIMEN:
        position.site_specimens = appended(position.site_specimens, item)
        position.museum &= ~only(item)
    elif verb == notation.DRAW_SEAT:
        position.players[item].starting_place = len(position.order)
        position.order = appended(position.order, item)
    elif verb == notation.DRAW_SPECIAL:
        position.specials = appended(position.specials, item)
    elif verb == notation.DRAW_LETTER:
        position.letters = appended(position.letters, item)
    else:
        position.goals = appended(position.goals, item)


def _place_for(position: Position, item: i64) -> str:
    verb = position.drawing
    if verb == notation.DRAW_SEAL:
        return scroll_place(_first_gap(position))
    if verb == notation.DRAW_OBJECTIVE:
        starting = position.parts.objectives[item].starting
        return f"pair {len(position.pairs) // 2 + 1}" if starting else "display"
    if verb == notation.DRAW_SPECIMEN:
        return position.parts.sites[len(position.site_specimens)].space.name
    if verb == notation.DRAW_SPECIAL:
        return f"special-{len(position.specials) + 1}"
    if verb == notation.DRAW_SEAT:
        return str(len(position.order) + 1)
    return str(len(position.letters if verb == notation.DRAW_LETTER else position.goals) + 1)
