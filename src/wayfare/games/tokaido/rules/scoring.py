"""The end of the journey: the last awards, the winners, and where each point came from."""

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.loaded import Components
from wayfare.games.tokaido.rules import achievements, temple, travelers, village
from wayfare.games.tokaido.rules.crossroads import calligraphy, legends
from wayfare.games.tokaido.rules.pawn import BATHED, GOT, MET, STOPPED_AT, Pawn
from wayfare.games.tokaido.rules.position import OVER, Position


def end_game(position: Position) -> None:
    achievements.award_contests(position)
    temple.reward_donors(position)
    if position.components.has_crossroads:
        calligraphy.score_all(position)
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
    souvenirs = pawn.souvenirs_by_kind[: terms.LEGENDARY_KIND]
    found: dict[str, int] = {
        "meals": len(pawn.meals) * components.meal_points,
        "panoramas": sum(parts * (parts + 1) // 2 for parts in pawn.panorama_parts),
        "souvenirs": village.collection_points(components, souvenirs),
        "springs": sum(components.springs[card].points for card in pawn.noted(BATHED)),
        "encounters": sum(card.amount for card in met if card.gives == terms.GIVES_POINTS),
        "gifts": pawn.gift,
        "temple": temple.rank_points(position, pawn.gift) if position.phase == OVER else 0,
        "achievements": won * components.achievement_points,
        "traveler": _traveler_points(components, pawn, won),
    }
    return found | _crossroads_sources(position, pawn) if components.has_crossroads else found


def _traveler_points(components: Components, pawn: Pawn, achievements_won: int) -> int:
    points: int = travelers.spring_and_achievement_bonus(pawn) * (pawn.baths + achievements_won)
    points += travelers.encounter_bonus(pawn) * pawn.meetings
    for place in pawn.noted(STOPPED_AT):
        points += travelers.points_on_stopping(pawn, components.road[place].stop)
    for meal in pawn.meals:
        points += travelers.meal_bonus(pawn, components.meals[meal].cost)
    return points


def _crossroads_sources(position: Position, pawn: Pawn) -> dict[str, int]:
    figures = position.components.crossroads
    shown = calligraphy.held(position, pawn) if position.phase == OVER else []
    return {
        "cherry_trees": pawn.times(GOT, terms.CHERRY_TREE) * figures.cherry_points,
        "bathhouses": pawn.times(GOT, terms.BATHHOUSE) * figures.bathhouse_points,
        "legends": legends.total_points(position.components, pawn),
        "calligraphy": sum(calligraphy.points(position, pawn, card) for card in shown),
    }
