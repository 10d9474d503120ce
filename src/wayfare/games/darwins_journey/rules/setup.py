"""The set-up, each draw a chance step, and the choice of starting objectives."""

from typing import Any

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules import cleanup, crew_draft
from wayfare.games.darwins_journey.rules.alfred import setup as alfreds_setup
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.rules.player import Player, Worker
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit import sets
from wayfare.kit.actions import Meaning
from wayfare.kit.sequences import appended, replaced
from wayfare.kit.sets import excluding, first, including, set_of
from wayfare.kit.types import NONE, BitSet, Seat, Verb


def lay_out(position: Position) -> None:
    """Everything that needs no draw."""
    components = position.components
    position.players = [_new_player(position, seat) for seat in range(components.sides)]
    position.tasks = []
    position.locked = components.locked_spots
    position.scrolls = [NONE] * (len(components.scroll_costs) * terms.SCROLL_WIDTH)
    position.seal_supply = [components.seals_of_a_colour] * terms.COLOURS
    position.purple_seals = components.file.supply.purple_seals
    position.ribbon_takers = (NONE,) * len(components.ribbons)
    position.campers = ((),) * len(components.camps)
    position.museum = first(terms.SPECIMENS)
    position.row_coins = first(terms.MUSEUM_SIDE)
    position.undrawn_objectives = first(len(components.objectives))
    position.pair_takers = (NONE,) * components.sides
    position.hands = (0,) * components.players
    if position.game.options["first_game"]:
        file, fixed = components.file, components.file.first_game
        position.specials = tuple(
            map(list(file.specials.tiles).index, fixed.specials[: components.special_spots])
        )
        position.envelopes = tuple(map(list(file.correspondence.tiles).index, fixed.correspondence))
        position.goals = tuple(map(list(file.goals.tiles).index, fixed.goals))
        position.hands = ()
    if components.alfred is not None:
        alfreds_setup.lay_out(Alfred(position))


def _new_player(position: Position, seat: Seat) -> Player:
    components = position.components
    player = Player(seat)
    player.points = (0,) * (terms.FROM_KNOWLEDGE + 1)
    player.coins = components.file.player.coins
    player.knowledge = components.file.player.knowledge
    player.workers = [Worker((terms.PURPLE,)), *[Worker(())] * (terms.WORKERS - 1)]
    player.worker_spots = [NONE] * terms.WORKERS
    player.hired = player.ready = first(terms.FIFTH_WORKER)
    player.lenses_left = components.file.player.lenses
    player.tents_left = len(components.tent_rewards)
    player.stacks = (*[components.stack_size] * terms.STACKS, 0)
    player.sent = (0,) * terms.ENVELOPES
    # An explorer starts on the first island, and the ship at the start of the ocean.
    player.at = (0, *[NONE] * (components.ocean - 1), 0)
    player.slot_tiles = (NONE,) * len(components.slots)
    return player


def _pick_undrawn(position: Position, verb: Verb, drawn: tuple[i64, ...]) -> None:
    """From all that this verb can draw, less those that it has."""
    pile = first(position.actions.first(verb + 1) - position.actions.first(verb))
    for item in drawn:
        pile = excluding(pile, item)
    position.pick_from(verb, pile)


def find_draw(position: Position) -> bool:
    """Notes the draw that is due before the draft, if there is one."""
    if len(position.order) < position.components.players:
        _pick_undrawn(position, verbs.DRAW_SEAT, position.order)
    elif len(position.specials) < position.components.special_spots:
        _pick_undrawn(position, verbs.DRAW_SPECIAL, position.specials)
    elif len(position.envelopes) < terms.ENVELOPES:
        _pick_undrawn(position, verbs.DRAW_CORRESPONDENCE, position.envelopes)
    elif len(position.goals) < terms.ROUNDS:
        _pick_undrawn(position, verbs.DRAW_GOAL, position.goals)
    elif len(position.site_specimens) < len(position.components.sites):
        # Those that are not drawn for the map start in the museum.
        position.pick_from(verbs.DRAW_SPECIMEN, position.museum)
    elif crew_draft.has_begun(position) or not cleanup.find_refill(position):
        return crew_draft.find_draw(position)
    return True


def find_pair_draw(position: Position) -> bool:
    """A silver and a gold starting objective for each player are shown once the crew is known."""
    deck = position.components.starting_decks[len(position.pairs) % 2]
    position.pick_from(verbs.DRAW_OBJECTIVE, sets.common(position.undrawn_objectives, deck))
    return len(position.pairs) < 2 * position.components.sides


def draw(position: Position, meaning: Meaning) -> None:
    """Puts what was drawn face up in its place, in the set-up or a clean-up."""
    verb, item = meaning.verb, meaning.subject
    if position.journal is not None:
        words: list[Any] = meaning.name.split()
        to = _place_for(position, meaning)
        position.announce({"kind": "dealt", "what": words[1], "item": words[2], "to": to})
    if verb == verbs.DRAW_SEAL:
        cleanup.refill_scroll(position, item)
    elif verb == verbs.DRAW_OBJECTIVE:
        position.undrawn_objectives = excluding(position.undrawn_objectives, item)
        if position.components.objectives[item].starting:
            position.pairs = appended(position.pairs, item)
        else:
            position.display = including(position.display, item)
    elif verb == verbs.DRAW_SPECIMEN:
        position.site_specimens = appended(position.site_specimens, item)
        position.museum = excluding(position.museum, item)
    elif verb == verbs.DRAW_SEAT:
        position.players[item].starting_place = len(position.order)
        position.order = appended(position.order, item)
    elif verb == verbs.DRAW_SPECIAL:
        position.specials = appended(position.specials, item)
    elif verb == verbs.DRAW_CORRESPONDENCE:
        position.envelopes = appended(position.envelopes, item)
    else:
        position.goals = appended(position.goals, item)


def _place_for(position: Position, meaning: Meaning) -> str:
    verb = meaning.verb
    if verb == verbs.DRAW_SEAL:
        return verbs.scroll_place(position.scrolls.index(NONE))
    if verb == verbs.DRAW_OBJECTIVE:
        starting = position.components.objectives[meaning.subject].starting
        return f"pair {len(position.pairs) // 2 + 1}" if starting else "display"
    if verb == verbs.DRAW_SPECIMEN:
        return position.components.sites[len(position.site_specimens)].name
    if verb == verbs.DRAW_SPECIAL:
        return f"special-{len(position.specials) + 1}"
    if verb == verbs.DRAW_SEAT:
        return str(len(position.order) + 1)
    return str(len(position.envelopes if verb == verbs.DRAW_CORRESPONDENCE else position.goals) + 1)


def free_pairs(position: Position) -> BitSet:
    return set_of([pair for pair, taker in enumerate(position.pair_takers) if taker == NONE])


def pair_names(position: Position, pair: i64) -> list[str]:
    tiles = position.pairs[2 * pair : 2 * pair + 2]
    return [position.components.objectives[tile].name for tile in tiles]


def give_last_pair(position: Position) -> None:
    """It goes to the first in the turn order, but Alfred has no use for objectives."""
    seat, pair = position.order[0], sets.lowest(free_pairs(position))
    if position.is_alfred(seat):
        tiles = set_of(list(position.pairs[2 * pair : 2 * pair + 2]))
        position.discarded_objectives = sets.union(position.discarded_objectives, tiles)
        position.pair_takers = replaced(position.pair_takers, pair, seat)
    else:
        take_pair(position, position.players[seat], pair)
    position.pairs = ()


def take_pair(position: Position, player: Player, pair: i64) -> None:
    position.pair_takers = replaced(position.pair_takers, pair, player.seat)
    silver, gold = position.pairs[2 * pair], position.pairs[2 * pair + 1]
    player.objectives = player.reserve = including(sets.only(silver), gold)
    if position.journal is not None:
        names = pair_names(position, pair)
        position.announce({"kind": "pair_taken", "seat": player.seat, "objectives": names})
