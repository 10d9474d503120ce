"""The end of the journey: the last awards, the winners, and where each point came from."""

from wayfare.games.tokaido.components.terms import GIVES_POINTS, SOUVENIR_KINDS
from wayfare.games.tokaido.rules import achievements, temple, travelers, village
from wayfare.games.tokaido.rules.pawn import BATHED, COLLECTED, MET, Pawn
from wayfare.games.tokaido.rules.position import OVER, Position


def end_game(position: Position) -> None:
    achievements.award_contests(position)
    temple.reward_donors(position)
    position.phase = OVER


def winners(position: Position) -> list[int]:
    """Most points, then most achievements. After that the win is shared."""
    if position.phase != OVER:
        return []
    components, players = position.components, position.players()
    results = [(pawn.points, len(achievements.held(components, pawn))) for pawn in players]
    return [seat for seat, result in enumerate(results) if result == max(results)]


def sources(position: Position, pawn: Pawn) -> dict[str, int]:
    components = position.components
    met = [components.encounters[card] for card in pawn.noted(MET)]
    won = len(achievements.held(components, pawn))
    no_souvenirs = [0] * len(SOUVENIR_KINDS)
    bonuses = travelers.spring_and_achievement_bonus(pawn) * (pawn.baths + won)
    return {
        "meals": len(pawn.meals) * components.meal_points,
        "panoramas": sum(parts * (parts + 1) // 2 for parts in pawn.panorama_parts),
        "souvenirs": village.souvenir_points(components, no_souvenirs, pawn.noted(COLLECTED)),
        "springs": sum(components.springs[card].points for card in pawn.noted(BATHED)),
        "encounters": sum(card.amount for card in met if card.gives == GIVES_POINTS),
        "gifts": pawn.gift,
        "temple": temple.rank_points(position, pawn.gift) if position.phase == OVER else 0,
        "achievements": won * components.achievement_points,
        "traveler": bonuses + travelers.encounter_bonus(pawn) * pawn.meetings,
    }
