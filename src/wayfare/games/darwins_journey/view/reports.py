"""What the lab asks of a position: a count of its pieces, and what each seat played with."""

from wayfare.games.darwins_journey.components.terms import WORKERS
from wayfare.games.darwins_journey.rules.events import crew_names
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.games.darwins_journey.view.text import caption
from wayfare.kit.sets import listed, size, union, without
from wayfare.kit.types import NONE


def pieces(position: Position) -> dict[str, int]:
    players = position.players
    rows = [worker for player in players for worker in player.workers]
    on_scrolls = len(position.scrolls) - position.scrolls.count(NONE)
    regular = sum(worker.size - worker.purple for worker in rows)
    held = sum(size(player.reserve) + size(player.slots_filled) for player in players)
    paired = len(position.pairs) - 2 * (len(players) - position.pair_takers.count(NONE))
    loose = union(position.undrawn_objectives, position.discarded_objectives)
    counts: dict[str, int] = {
        "seals": sum(position.seal_supply) + on_scrolls + regular + position.seals_boxed,
        "purple seals": position.purple_seals + sum(worker.purple for worker in rows),
        "objectives": size(union(loose, position.display)) + held + max(paired, 0),
    }
    for player in players:
        seat = player.seat
        pitched = sum(campers.count(seat) for campers in position.campers)
        placed = WORKERS - player.worker_spots.count(NONE)
        lenses_placed = size(without(player.lens_spots, position.locked))
        counts[f"stamps {seat}"] = sum(player.stacks) + sum(player.sent)
        counts[f"tents {seat}"] = player.tents_left + pitched
        counts[f"lenses {seat}"] = player.lenses_left + lenses_placed
        if not position.is_alfred(seat):
            counts[f"workers {seat}"] = size(player.ready) + placed + WORKERS - size(player.hired)
    return counts


def traits(position: Position) -> list[list[tuple[str, str]]]:
    components, board = position.components, position.game.board()
    specials = [caption(board, "specials", tile.name) for tile in components.specials]
    shared = [("special tile", specials[tile]) for tile in position.specials]
    for tile in position.envelopes:
        words = caption(board, "correspondence", components.correspondence[tile].name)
        shared.append(("correspondence tile", words))
    for tile in position.goals:
        shared.append(("Beagle goal", caption(board, "goals", components.goals[tile].name)))
    by_seat: list[list[tuple[str, str]]] = []
    for player in position.players[: components.players]:
        own = [("crew card", caption(board, "crew", n)) for n in crew_names(position, player.crew)]
        own += [("special tile used", specials[tile]) for tile in listed(player.tiles_used)]
        if player.starting_place != NONE:
            own.append(("starting place", str(player.starting_place + 1)))
        by_seat.append(own + shared)
    return by_seat


def characters(position: Position) -> list[list[str]]:
    seats = position.players[: position.components.players]
    return [crew_names(position, player.crew) for player in seats]
