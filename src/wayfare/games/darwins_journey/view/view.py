"""What one seat sees. Only the draft is ever secret."""

from typing import Final

from mypy_extensions import i64

from wayfare.core.events import Json
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import (
    crew,
    crew_draft,
    museum,
    navigation,
    objectives,
    placing,
    rewards,
    scoring,
    setup,
)
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.rules.events import crew_names, source_data, task_data
from wayfare.games.darwins_journey.rules.player import NO_LAG_CAP, Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.games.darwins_journey.view.alfred.view import alfred_view
from wayfare.games.darwins_journey.view.options import movers_decision, public_decision
from wayfare.games.darwins_journey.view.promises import promised_task
from wayfare.games.darwins_journey.view.schema import view as schema
from wayfare.kit.pending import group_below
from wayfare.kit.sets import common, has, listed, set_of, size
from wayfare.kit.types import NONE, BitSet, Card

PENDING_SHOWN: Final = 50
REWARD_STEPS: Final[dict[int, schema.DarwinRewardStep]] = {
    at.BEFORE_ENVELOPES: "before_envelopes",
    at.BEFORE_GOAL: "before_goal",
    at.AFTER_GOAL: "after_goal",
}


def build_views(position: Position, seats: list[int | None]) -> list[Json]:
    """The views share all that is public."""
    public = _public_view(position)
    views: list[Json] = []
    for seat in seats:
        view: schema.DarwinView = {**public, "seat": seat, "draft": _draft(position, seat)}
        if seat == position.mover and public["decision"] is not None:
            view["decision"] = movers_decision(position, public["decision"])
        views.append(view)
    return views


def _public_view(position: Position) -> schema.DarwinView:
    components = position.components
    envelope = rewards.open_envelope(position)
    step = REWARD_STEPS.get(position.reward_step, "envelope")
    seals = [None if seal == NONE else terms.COLOUR_NAMES[seal] for seal in position.scrolls]
    width, sections = terms.SCROLL_WIDTH, components.sections.items()
    players = [_player(position, player) for player in position.players]
    alfred = None if components.alfred is None else alfred_view(Alfred(position), players.pop())
    return {
        "phase": at.PHASES[position.phase],
        "reward_step": step if position.phase == at.REWARDS else None,
        "reward_envelope": None if envelope == NONE else int(envelope + 1),
        "round": position.round,
        "seat": None,
        "to_move": int(position.mover) if position.mover >= 0 else None,
        "turn_order": list(position.order),
        "next_order": list(position.reserved_order),
        "players": players,
        "alfred": alfred,
        "spots": _spots(position),
        "occupied_sections": [name for name, s in sections if common(s, position.occupied_spots)],
        "scrolls": [seals[start : start + width] for start in range(0, len(seals), width)],
        "seal_supply": sum(position.seal_supply),
        "purple_seals": position.purple_seals,
        "envelopes": [_envelope(position, index) for index in range(terms.ENVELOPES)],
        "goals": [components.goals[goal].name for goal in position.goals],
        "goals_scored": rewards.goals_scored(position),
        "beagle": components.tracks[-1].spaces[navigation.beagle_space(position)].name,
        "specimens": {
            components.sites[site].name: components.specimens[specimen].name
            for site, specimen in enumerate(position.site_specimens)
        },
        "ribbons_taken": {
            components.ribbons[ribbon].name: seat
            for ribbon, seat in enumerate(position.ribbon_takers)
            if seat != NONE
        },
        "camps": {camp.name: list(position.campers[i]) for i, camp in enumerate(components.camps)},
        "museum": _museum(position),
        "display": [components.objectives[tile].name for tile in listed(position.display)],
        "objective_decks": {
            name: size(common(position.undrawn_objectives, components.decks[metal]))
            for metal, name in enumerate(terms.METALS)
        },
        "pairs": [_pair(position, pair) for pair in range(len(position.pairs) // 2)],
        "draft": None,
        "pending": _pending(position),
        "decision": public_decision(position),
        "winners": scoring.winners(position),
    }


def _maybe(number: i64) -> int | None:
    return None if number == NONE else int(number)


def _specimen_names(position: Position, specimens: BitSet) -> list[str]:
    return [position.components.specimens[index].name for index in listed(specimens)]


def _by_source(points: list[int]) -> dict[terms.DarwinScoreSource, int]:
    return {terms.SCORE_SOURCES[source]: total for source, total in enumerate(points)}


def _player(position: Position, player: Player) -> schema.DarwinPlayer:
    tracks = position.components.tracks
    counts = [int(objectives.count(position, player, what)) for what in range(len(terms.COUNTED))]
    goal = None
    projected = list(player.points)
    if position.phase != at.OVER:
        for source in range(terms.FROM_OBJECTIVES, terms.FROM_KNOWLEDGE + 1):
            projected[source] += scoring.end_points(position, player, source)
    if rewards.goals_scored(position) < position.round <= len(position.goals):
        goal = rewards.goal_score(position, player)
        projected[terms.FROM_GOALS] += goal["total"]
    return {
        "seat": player.seat,
        "score": player.score,
        "sources": _by_source(list(player.points)),
        "projected": sum(projected),
        "projected_sources": _by_source(projected),
        "goal": goal,
        "coins": player.coins,
        "knowledge": player.knowledge,
        "evolution": player.evolution,
        "books": scoring.books(position, player),
        "workers": [_worker(position, player, number) for number in range(terms.WORKERS)],
        "lenses": player.lenses_left,
        "tents": player.tents_left,
        "stacks": list(player.stacks[: terms.STACKS]),
        "used_stamps": player.stacks[terms.USED_STAMPS],
        "ship": tracks[-1].spaces[player.at[-1]].name,
        "explorers": {
            island.name: island.spaces[player.at[island.index]].name
            for island in tracks[:-1]
            if player.at[island.index] != NONE
        },
        "researched": _specimen_names(position, player.researched),
        "objectives": _objectives(position, player, counts),
        "crew": [_crew_card(position, player, card) for card in listed(player.crew)],
        "perks": {
            "free_scrolls": player.free_scrolls,
            "books": player.extra_books,
            "penalty_cut": player.penalty_cut,
            "lag_cap": None if player.lag_cap == NO_LAG_CAP else int(player.lag_cap),
        },
        "counts": {name: counts[what] for what, name in enumerate(terms.COUNTED)},
    }


def _worker(position: Position, player: Player, number: terms.WorkerIndex) -> schema.DarwinWorker:
    components = position.components
    worker, spot = player.workers[number], player.worker_spots[number]
    is_student = terms.FIRST_STUDENT <= number <= terms.LAST_STUDENT
    return {
        "number": number + 1,
        "seals": [terms.SEAL_NAMES[seal] for seal in worker.seals],
        "capacity": components.seal_room if is_student else worker.size,
        "in_play": has(player.hired, number),
        "spot": None if spot == NONE else components.spots[spot].name,
        "distinction": terms.DISTINCTIONS[placing.distinction(position, worker)],
        "crew": None if worker.crew == NONE else components.crew[worker.crew].name,
    }


def _objectives(
    position: Position, player: Player, counts: list[int]
) -> list[schema.DarwinHeldObjective]:
    components = position.components
    claims: list[int] = []
    objectives.add_claims(position, player, player.coins, claims)
    claimable = [position.actions.meanings[action].subject for action in claims]
    places = [(tile, NONE) for tile in listed(player.reserve)]
    places += [(player.slot_tiles[slot], slot) for slot in listed(player.slots_filled)]
    return [
        {
            "id": components.objectives[tile].name,
            "slot": None if slot == NONE else components.slots[slot].name,
            "claimed": not has(player.objectives, tile),
            "progress": [
                {"what": terms.COUNTED[need.what], "count": need.count, "have": counts[need.what]}
                for need in components.objectives[tile].needs
            ],
            "met": objectives.is_met(position, player, tile),
            "claimable": tile in claimable,
        }
        for tile, slot in places
    ]


def _crew_card(position: Position, player: Player, card: Card) -> schema.DarwinHeldCrew:
    printed = position.components.crew[card]
    holders = [number + 1 for number, worker in enumerate(player.workers) if worker.crew == card]
    closest = NONE if holders else crew.closest_worker(position, player, card)
    missing = [] if holders else list(printed.needs.seals)
    short: i64 = len(missing)
    if closest != NONE:
        missing = player.workers[closest].missing(printed.needs)
        short = player.workers[closest].short_of(printed.needs)
    return {
        "id": printed.name,
        "claimed_by": holders[0] if holders else None,
        "closest_worker": None if closest == NONE else int(closest + 1),
        "missing": [terms.COLOUR_NAMES[colour] for colour in missing],
        "short": short,
        "claimable": closest != NONE and crew.can_claim(player.workers[closest], printed),
    }


def _spots(position: Position) -> dict[str, schema.DarwinSpotState]:
    standing: list[list[schema.DarwinPlacedWorker]] = [[] for _ in position.components.spots]
    for player in position.players:
        for number, index in enumerate(player.worker_spots):
            if index != NONE:
                standing[index].append({"seat": player.seat, "worker": number + 1})
    return {
        spot.name: {
            "tile": position.tile_name(spot),
            "locked": has(position.locked, spot.index),
            "lens": _maybe(placing.lens_owner(position, spot)),
            "workers": standing[spot.index],
        }
        for spot in position.components.spots
    }


def _envelope(position: Position, envelope: terms.Envelope) -> schema.DarwinEnvelope:
    stamps = rewards.stamps_on(position, envelope)
    ranked = position.counted if envelope == rewards.open_envelope(position) else stamps
    dealt = envelope < len(position.envelopes)
    return {
        "tile": rewards.tile_on(position, envelope).name if dealt else None,
        "stamps": list(stamps),
        "first": list(rewards.seats_in_place(position, ranked, 1)),
        "second": list(rewards.seats_in_place(position, ranked, 2)),
    }


def _museum(position: Position) -> schema.DarwinMuseum:
    # Until every site has its specimen, nobody knows which ones start in the museum.
    is_stocked = len(position.site_specimens) == len(position.components.sites)
    multiplier = museum.multiplier(position) if is_stocked else position.components.museum_base
    return {
        "displayed": _specimen_names(position, position.museum) if is_stocked else [],
        "delivered": _specimen_names(position, museum.delivered(position)),
        "row_coins": [has(position.row_coins, row) for row in range(terms.MUSEUM_SIDE)],
        "multiplier": multiplier,
    }


def _pair(position: Position, pair: i64) -> schema.DarwinPair:
    tiles, taker = setup.pair_names(position, pair), position.pair_takers[pair]
    return {"number": pair + 1, "objectives": tiles, "taken_by": _maybe(taker)}


def _draft(position: Position, seat: int | None) -> schema.DarwinDraft | None:
    if not crew_draft.has_begun(position):
        return None
    pick = crew_draft.current_pick(position)
    counts = [len(crew_draft.kept_by(position, s)) for s in range(position.components.players)]
    if not crew_draft.is_secret(position):
        seat = 0
    if seat is None:
        return {"pick": pick + 1, "hand": [], "kept": [], "passed": [], "kept_counts": counts}
    earlier = range(crew_draft.picks_passed(position))
    passed = [crew_draft.cards_passed(position, seat, each) for each in earlier]
    return {
        "pick": pick + 1,
        "hand": crew_names(position, crew_draft.cards_held(position, seat)),
        "kept": crew_names(position, set_of(crew_draft.kept_by(position, seat))),
        "passed": [crew_names(position, cards) for cards in passed],
        "kept_counts": counts,
    }


def _pending_task(position: Position, index: i64, group: i64) -> schema.DarwinPending:
    task = position.tasks[index]
    bound: str | None = None
    if task.bound != NONE:
        by_post = task.effect.kind == fx.STAMPS
        bound = str(task.bound + 1) if by_post else position.components.tracks[task.bound].name
    return {
        "effect": task_data(position, task) if group else promised_task(position, task),
        "source": source_data(task.effect.source),
        "group": group,
        "active": position.asking == at.ASK_TARGET and index == position.focus,
        "bound_to": bound,
    }


def _pending(position: Position) -> list[schema.DarwinPending]:
    pending: list[schema.DarwinPending] = []
    end: i64 = len(position.tasks)
    group: i64 = 0
    while end > 0 and len(pending) < PENDING_SHOWN:
        start = group_below(position.tasks, end)
        pending += [_pending_task(position, index, group) for index in range(start, end)]
        end = start
        group += 1
    return pending[:PENDING_SHOWN]
