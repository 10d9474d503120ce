"""The final scoring, and who wins."""

from typing import Literal

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import rewards
from wayfare.games.darwins_journey.rules.gains import score
from wayfare.games.darwins_journey.rules.museum import multiplier
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import OVER, Position
from wayfare.kit.sets import covers, lowest, rest, size


def books(position: Position, player: Player) -> i64:
    return position.components.books_at[player.evolution] + player.extra_books


def _slot_points(position: Position, player: Player) -> i64:
    components = position.components
    slots = player.slots_claimed
    points: i64 = 0
    if covers(slots, components.last_slots):
        points = components.last_slots_points
    while slots:
        points += components.slots[lowest(slots)].points
        slots = rest(slots)
    return points


def _seal_points(position: Position, player: Player) -> i64:
    points: i64 = 0
    # Alfred's first worker has a row like the others.
    top: i64 = 0 if position.is_alfred(player.seat) else terms.FIRST_STUDENT
    for number in range(top, terms.LAST_STUDENT + 1):
        points += position.components.seal_points[player.workers[number].size]
    return points


def end_points(position: Position, player: Player, source: terms.ScoreSource) -> i64:
    """`source` is one of those from `FROM_OBJECTIVES` on."""
    if source == terms.FROM_OBJECTIVES:
        return _slot_points(position, player)
    if source == terms.FROM_SEALS:
        return _seal_points(position, player)
    if source == terms.FROM_TENTS:
        return i64(0) if player.tents_left else position.components.all_tents_points
    if source == terms.FROM_EVOLUTION:
        return books(position, player) * multiplier(position)
    if source == terms.FROM_COINS:
        return player.coins // position.components.coins_per_point
    return player.knowledge * position.components.knowledge_points


def secured_points(position: Position, player: Player) -> i64:
    """The final score if the player did nothing more, leaving out the envelopes."""
    points = player.score
    if position.phase != OVER:
        for source in range(terms.FROM_OBJECTIVES, terms.FROM_KNOWLEDGE + 1):
            points += end_points(position, player, source)
        for round_ in range(rewards.goals_scored(position) + 1, len(position.goals) + 1):
            points += rewards.goal_points(position, player, round_)
    return points


def placements_left(position: Position, player: Player) -> i64:
    return size(player.ready) + (terms.ROUNDS - position.round) * size(player.hired)


def score_end(position: Position) -> None:
    position.phase = OVER
    for source in range(terms.FROM_OBJECTIVES, terms.FROM_KNOWLEDGE + 1):
        points = [end_points(position, player, source) for player in position.players]
        for player in position.players:
            score(player, source, points[player.seat])
        if position.journal is not None:
            name, totals = terms.SCORE_SOURCES[source], _totals(position)
            position.announce(
                {"kind": "final_scored", "source": name, "points": points, "totals": totals}
            )
    if position.journal is not None:
        totals, won, tie_break = _totals(position), winners(position), _tie_break(position)
        position.announce(
            {"kind": "game_over", "scores": totals, "winners": won, "tie_break": tie_break}
        )


def _totals(position: Position) -> list[int]:
    return [player.score for player in position.players]


def scores(position: Position) -> list[int]:
    return _totals(position)[: position.components.players]


def _leaders(position: Position, criteria: int) -> list[int]:
    """The seats that lead on the first `criteria` of score, evolution and coins."""
    ranks = [[p.score, p.evolution, p.coins][:criteria] for p in position.players]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def winners(position: Position) -> list[int]:
    """To be level with Alfred in everything is to lose to him."""
    leaders = _leaders(position, 3) if position.phase == OVER else []
    return [] if position.components.players in leaders else leaders


def _tie_break(position: Position) -> Literal["evolution", "coins", "shared", "alfred"] | None:
    if len(_leaders(position, 1)) == 1:
        return None
    if len(_leaders(position, 2)) == 1:
        return "evolution"
    if len(_leaders(position, 3)) == 1:
        return "coins"
    return "shared" if position.components.alfred is None else "alfred"
