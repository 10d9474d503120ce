"""What one seat sees, as `schema.DarwinView`. Only the draft is ever secret."""

from typing import Final

from mypy_extensions import i64

from wayfare.core.events import Json
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import actions as notation
from wayfare.games.darwins_journey.rules import (
    chain,
    correspondence,
    crew,
    flow,
    museum,
    objectives,
    scoring,
)
from wayfare.games.darwins_journey.rules import crew_draft as draft
from wayfare.games.darwins_journey.rules import placing as diaries
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules import setup as dealing
from wayfare.games.darwins_journey.rules.events import Data, crew_names, source_data, task_data
from wayfare.games.darwins_journey.rules.player import NO_LAG_CAP, Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.games.darwins_journey.view.board import colour_names
from wayfare.games.darwins_journey.view.options import movers_decision, public_decision
from wayfare.games.darwins_journey.view.promises import promised_task
from wayfare.kit.sets import has, listed, set_of, size
from wayfare.kit.types import NONE

PENDING_SHOWN: Final = 50


def _maybe(number: i64) -> int | None:
    return None if number == NONE else int(number)


def _specimen_names(position: Position, specimens: i64) -> list[str]:
    return [position.parts.specimens[index].name for index in listed(specimens)]


def _workers(position: Position, player: Player) -> list[Data]:
    parts = position.parts
    workers: list[Data] = []
    for number, worker in enumerate(player.workers):
        spot = player.worker_spots[number]
        is_student = terms.FIRST_STUDENT <= number <= terms.LAST_STUDENT
        workers.append(
            {
                "number": number + 1,
                "seals": colour_names(list(worker.seals)),
                "capacity": parts.seal_room if is_student else worker.size,
                "in_play": has(player.hired, number),
                "spot": None if spot == NONE else parts.spots[spot].name,
                "distinction": terms.DISTINCTIONS[diaries.distinction(parts, worker)],
                "crew": None if worker.crew == NONE else parts.crew[worker.crew].name,
            }
        )
    return workers


def _objectives(position: Position, player: Player, counts: list[int]) -> list[Data]:
    parts = position.parts
    claims: list[int] = []
    objectives.add_claims(position, player, notation.CLAIM, player.coins, claims)
    claimable = [position.notation.meanings[action].subject for action in claims]
    places = [(tile, NONE) for tile in listed(player.reserve)]
    places += [(player.slot_tiles[slot], slot) for slot in listed(player.slots_filled)]
    return [
        {
            "id": parts.objectives[tile].name,
            "slot": None if slot == NONE else parts.slots[slot].name,
            "claimed": not has(player.objectives, tile),
            "progress": [
                {"what": terms.COUNTED[need.what], "count": need.count, "have": counts[need.what]}
                for need in parts.objectives[tile].needs
            ],
            "met": objectives.is_met(position, player, tile),
            "claimable": tile in claimable,
        }
        for tile, slot in places
    ]


def _crew_card(position: Position, player: Player, card: i64) -> Data:
    printed = position.parts.crew[card]
    holders = [number + 1 for number, worker in enumerate(player.workers) if worker.crew == card]
    closest = NONE if holders else crew.closest_worker(position, player, card)
    data: Data = {
        "id": printed.name,
        "claimed_by": holders[0] if holders else None,
        "closest_worker": None,
        "missing": [] if holders else colour_names(printed.needs.colours),
        "short": 0 if holders else printed.needs.total,
        "claimable": False,
    }
    if closest != NONE:
        worker = player.workers[closest]
        data["closest_worker"] = closest + 1
        data["missing"] = colour_names(worker.missing(printed.needs))
        data["short"] = worker.short_of(printed.needs)
        data["claimable"] = data["short"] == 0
    return data


def _scores(position: Position, player: Player) -> Data:
    projected = list(player.points)
    goal: Data | None = None
    if position.phase != at.OVER:
        for source in range(terms.FROM_OBJECTIVES, terms.SOURCE_COUNT):
            projected[source] += int(scoring.end_points(position, player, source))
    if position.goals_scored() < position.round <= len(position.goals):
        goal = scoring.goal_account(position, player)
        projected[terms.FROM_GOALS] += int(scoring.goal_points(position, player, position.round))
    return {
        "score": player.score,
        "sources": {name: player.points[index] for index, name in enumerate(terms.SCORE_SOURCES)},
        "projected": sum(projected),
        "projected_sources": {name: projected[i] for i, name in enumerate(terms.SCORE_SOURCES)},
        "goal": goal,
    }


def _player(position: Position, player: Player) -> Data:
    tracks = position.parts.tracks
    counts = [int(scoring.count(position, player, what)) for what in range(len(terms.COUNTED))]
    return {
        "seat": player.seat,
        **_scores(position, player),
        "coins": player.coins,
        "knowledge": player.knowledge,
        "evolution": player.evolution,
        "books": scoring.books(position, player),
        "workers": _workers(position, player),
        "lenses": player.lenses_left,
        "tents": player.tents_left,
        "stacks": list(player.stacks[: terms.STACKS]),
        "used_stamps": player.stacks[terms.USED_STAMPS],
        "ship": tracks[-1].spaces[player.at[-1]].name,
        "explorers": {
            track.name: track.spaces[player.at[index]].name
            for index, track in enumerate(tracks[:-1])
            if player.at[index] != NONE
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


def _spots(position: Position) -> Data:
    standing: list[list[Data]] = [[] for _ in position.parts.spots]
    for player in position.players:
        for number, index in enumerate(player.worker_spots):
            if index != NONE:
                standing[index].append({"seat": player.seat, "worker": number + 1})
    return {
        spot.name: {
            "tile": position.tile_name(spot),
            "locked": has(position.locked, index),
            "lens": _maybe(diaries.lens_owner(position, index)),
            "workers": standing[index],
        }
        for index, spot in enumerate(position.parts.spots)
    }


def _envelope(position: Position, envelope: i64) -> Data:
    stamps = correspondence.stamps_on(position, envelope)
    ranked = position.counted if envelope == flow.open_envelope(position) else stamps
    dealt = envelope < len(position.letters)
    return {
        "tile": position.parts.letters[position.letters[envelope]].name if dealt else None,
        "stamps": list(stamps),
        "first": correspondence.seats_in_place(position, ranked, 1),
        "second": correspondence.seats_in_place(position, ranked, 2),
    }


def _draft(position: Position, seat: int | None) -> Data | None:
    if not dealing.has_dealt_crew(position):
        return None
    pick = draft.current_pick(position)
    counts = [len(draft.kept_by(position, player.seat)) for player in position.players]
    data: Data = {"pick": pick + 1, "hand": [], "kept": [], "passed": [], "kept_counts": counts}
    if seat is not None:
        data["hand"] = crew_names(position, draft.cards_held(position, seat))
        data["kept"] = crew_names(position, set_of(draft.kept_by(position, seat)))
        passed = [draft.cards_passed(position, seat, earlier) for earlier in range(pick)]
        data["passed"] = [crew_names(position, cards) for cards in passed]
    return data


def _pending_task(position: Position, index: i64, group: i64) -> Data:
    task = position.tasks[index]
    bound: str | None = None
    if task.bound != NONE:
        by_post = task.effect.kind == fx.STAMPS
        bound = str(task.bound + 1) if by_post else position.parts.tracks[task.bound].name
    return {
        "effect": task_data(position, task) if group else promised_task(position, task),
        "source": source_data(task.effect.source),
        "group": group,
        "active": position.asking == at.ASK_TARGET and index == position.focus,
        "bound_to": bound,
    }


def _pending(position: Position) -> list[Data]:
    pending: list[Data] = []
    end: i64 = len(position.tasks)
    group: i64 = 0
    while end > 0 and len(pending) < PENDING_SHOWN:
        start = chain.group_below(position, end)
        pending += [_pending_task(position, index, group) for index in range(start, end)]
        end = start
        group += 1
    return pending[:PENDING_SHOWN]


def _reward_step(position: Position) -> str | None:
    if position.phase != at.REWARDS:
        return None
    if position.reward_step == at.BEFORE_ENVELOPES:
        return "before_envelopes"
    if position.reward_step == at.BEFORE_GOAL:
        return "before_goal"
    return "after_goal" if position.reward_step == at.AFTER_GOAL else "envelope"


def _chart(position: Position) -> Data:
    parts = position.parts
    return {
        "goals": [parts.goals[goal].name for goal in position.goals],
        "goals_scored": position.goals_scored(),
        "beagle": parts.tracks[-1].spaces[parts.beagle_spaces[position.round - 1]].name,
        "specimens": {
            parts.sites[site].space.name: parts.specimens[specimen].name
            for site, specimen in enumerate(position.site_specimens)
        },
        "ribbons_taken": {
            parts.ribbons[ribbon].name: seat
            for ribbon, seat in enumerate(position.ribbon_takers)
            if seat != NONE
        },
        "camps": {camp.name: list(position.campers[i]) for i, camp in enumerate(parts.camps)},
    }


def _supplies(position: Position) -> Data:
    parts = position.parts
    seals = [None if seal == NONE else terms.SEAL_NAMES[seal] for seal in position.scrolls]
    width = terms.SCROLL_WIDTH
    # Until every site has its specimen, nobody knows which ones start in the museum.
    is_stocked = len(position.site_specimens) == len(parts.sites)
    return {
        "scrolls": [seals[start : start + width] for start in range(0, len(seals), width)],
        "seal_supply": sum(position.seal_supply),
        "purple_seals": position.purple_seals,
        "museum": {
            "displayed": _specimen_names(position, position.museum if is_stocked else 0),
            "delivered": _specimen_names(position, museum.delivered(position)),
            "row_coins": [has(position.row_coins, row) for row in range(terms.MUSEUM_SIDE)],
            "multiplier": museum.multiplier(position) if is_stocked else parts.museum_base,
        },
        "display": [parts.objectives[tile].name for tile in listed(position.display)],
        "objective_decks": {
            name: size(position.undrawn_objectives & parts.decks[metal])
            for metal, name in enumerate(terms.METALS)
        },
        "pairs": [
            {
                "number": pair + 1,
                "objectives": draft.pair_names(position, pair),
                "taken_by": _maybe(position.pair_takers[pair]),
            }
            for pair in range(len(position.pairs) // 2)
        ],
    }


def _public_view(position: Position) -> Data:
    envelope = flow.open_envelope(position)
    sections = position.parts.sections
    return {
        "phase": at.PHASES[position.phase],
        "reward_step": _reward_step(position),
        "reward_envelope": None if envelope == NONE else int(envelope + 1),
        "round": position.round,
        "to_move": int(position.mover) if position.mover >= 0 else None,
        "turn_order": list(position.order),
        "next_order": list(position.reserved_order),
        "players": [_player(position, player) for player in position.players],
        "spots": _spots(position),
        "occupied_sections": [sections[index] for index in listed(position.occupied_sections)],
        "envelopes": [_envelope(position, index) for index in range(terms.ENVELOPES)],
        **_chart(position),
        **_supplies(position),
        "pending": _pending(position),
        "decision": public_decision(position),
        "winners": position.winners(),
    }


def views_for(position: Position, seats: list[int | None]) -> list[Json]:
    public = _public_view(position)
    views: list[Json] = []
    for seat in seats:
        view = {**public, "seat": seat, "draft": _draft(position, seat)}
        if seat is not None and seat == position.mover:
            view["decision"] = movers_decision(position, public["decision"])
        views.append(view)
    return views
