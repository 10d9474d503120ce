"""What objectives and goals count, the Beagle goals, and the final scoring."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules.correspondence import empty_stacks
from wayfare.games.darwins_journey.rules.events import Data, announce, report
from wayfare.games.darwins_journey.rules.gains import score
from wayfare.games.darwins_journey.rules.movement import markers_passed
from wayfare.games.darwins_journey.rules.museum import multiplier
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.sets import lowest, rest, size


def count(position: Position, player: Player, what: i64) -> i64:
    """`what` is an index into `terms.COUNTED`."""
    if what < terms.COLOURS:
        seals: i64 = 0
        for number in range(terms.FIRST_STUDENT, terms.LAST_STUDENT + 1):
            seals += player.workers[number].count(what)
        return seals
    if what < terms.COUNT_EMPTY_STACKS:
        group: i64 = position.parts.specimens_counted[what]
        return size(player.researched & group)
    if what == terms.COUNT_EMPTY_STACKS:
        return empty_stacks(player)
    if what == terms.COUNT_LENSES:
        return size(player.lens_spots)
    if what == terms.COUNT_TENTS:
        return size(player.camps)
    if what == terms.COUNT_OBJECTIVES:
        return size(player.slots_claimed)
    if what == terms.COUNT_EVOLUTION:
        return player.evolution
    if what == terms.COUNT_SHIP:
        return 1 if markers_passed(position, player) >= position.round else 0
    if what == terms.COUNT_COINS:
        return player.coins
    return player.score if what == terms.COUNT_VP else player.knowledge


def lag(position: Position, player: Player, round_: i64) -> i64:
    total: i64 = 0
    marker = markers_passed(position, player)
    while marker < round_:
        worth: i64 = position.parts.lag_markers[marker]
        total += min(worth, player.lag_cap)
        marker += 1
    return total


def goal_points(position: Position, player: Player, round_: i64) -> i64:
    """What a round's goal would give as things stand."""
    goal = position.parts.goals[position.goals[round_ - 1]]
    points = count(position, player, goal.what) * goal.points - lag(position, player, round_)
    return max(points, 0)


def goal_account(position: Position, player: Player) -> Data:
    goal = position.parts.goals[position.goals[position.round - 1]]
    counted = count(position, player, goal.what)
    return {
        "count": counted,
        "points": counted * goal.points,
        "lag": lag(position, player, position.round),
        "total": goal_points(position, player, position.round),
    }


def score_goal(position: Position) -> None:
    for seat in position.order:
        player = position.players[seat]
        if position.journal is not None:
            goal = position.parts.goals[position.goals[position.round - 1]]
            facts = {"round": position.round, "goal": goal.name, **goal_account(position, player)}
            report(position, player, "goal_scored", facts)
        score(player, terms.FROM_GOALS, goal_points(position, player, position.round))


def books(position: Position, player: Player) -> i64:
    reached: i64 = position.parts.books_at[player.evolution]
    return reached + player.extra_books


def end_points(position: Position, player: Player, source: i64) -> i64:
    """`source` is one of the score sources from `FROM_OBJECTIVES` on."""
    parts = position.parts
    points: i64 = 0
    if source == terms.FROM_OBJECTIVES:
        slots = player.slots_claimed
        if parts.last_slots & ~slots == 0:
            points = parts.last_slots_points
        while slots:
            points += parts.slots[lowest(slots)].points
            slots = rest(slots)
    elif source == terms.FROM_SEALS:
        for number in range(terms.FIRST_STUDENT, terms.LAST_STUDENT + 1):
            for_worker: i64 = parts.seal_points[player.workers[number].size]
            points += for_worker
    elif source == terms.FROM_TENTS:
        points = 0 if player.tents_left else parts.all_tents_points
    elif source == terms.FROM_EVOLUTION:
        points = books(position, player) * multiplier(position)
    elif source == terms.FROM_COINS:
        points = player.coins // parts.coins_per_point
    else:
        points = player.knowledge * parts.knowledge_points
    return points


def score_end(position: Position) -> None:
    players = position.players
    for source in range(terms.FROM_OBJECTIVES, terms.SOURCE_COUNT):
        points = [end_points(position, player, source) for player in players]
        for player in players:
            score(player, source, points[player.seat])
        if position.journal is not None:
            totals = [player.score for player in players]
            facts = {"source": terms.SCORE_SOURCES[source], "points": points, "totals": totals}
            announce(position, "final_scored", facts)
    if position.journal is not None:
        result = {
            "scores": [player.score for player in players],
            "winners": leaders(position, 3),
            "tie_break": _tie_break(position),
        }
        announce(position, "game_over", result)


def leaders(position: Position, criteria: int) -> list[int]:
    """The seats that lead on the first `criteria` of score, evolution and coins."""
    ranks = [
        [player.score, player.evolution, player.coins][:criteria] for player in position.players
    ]
    best = max(ranks)
    return [seat for seat, rank in enumerate(ranks) if rank == best]


def _tie_break(position: Position) -> str | None:
    for criteria, name in enumerate([None, "evolution", "coins"]):
        if len(leaders(position, criteria + 1)) == 1:
            return name
    return "shared"
