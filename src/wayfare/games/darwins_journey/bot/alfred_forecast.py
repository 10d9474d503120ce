"""What Alfred is likely to end with. He follows a procedure, so a few figures say most of it."""

from wayfare.games.darwins_journey.bot.rules_of_thumb import banked_points, placements_left
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules.position import OVER, Position


def final_score(position: Position) -> float:
    alfred = position.players[terms.ALFRED]
    banked = float(banked_points(position, alfred))
    if position.phase == OVER:
        return banked
    return banked + 5.0 * float(placements_left(position, alfred))
