"""Alfred's part of the set-up."""

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules.actions import DRAW_BONUS
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.rules.player import Worker
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.sets import first
from wayfare.kit.types import NONE, Card


def lay_out(alfred: Alfred) -> None:
    """Where his board differs from a player's. His first seals are not from the supply."""
    own, parts = alfred.own, alfred.parts
    alfred.position.order = (terms.ALFRED, 0)
    own.points = (0,) * len(terms.SCORE_SOURCES)
    own.coins = parts.coins
    own.knowledge = 0
    own.workers = [*[Worker((lead,)) for lead in parts.leads], Worker(())]
    own.tents_left = len(parts.tent_rewards)


def find_draw(position: Position) -> bool:
    """The last draw of the set-up lays his bonus cards."""
    position.pick_from(DRAW_BONUS, first(terms.BONUS_CARDS))
    return position.components.alfred is not None and position.first_bonus == NONE


def bonus_cards(alfred: Alfred) -> dict[str, int]:
    """The space that each lies over."""
    parts, first_bonus = alfred.parts, alfred.position.first_bonus
    if first_bonus == NONE:
        return {}
    return {parts.bonus_names[(first_bonus + i) % 2]: at for i, at in enumerate(parts.card_spaces)}


def lay_bonus_cards(alfred: Alfred, card: Card) -> None:
    alfred.position.first_bonus = card
    for name, space in bonus_cards(alfred).items():
        alfred.position.announce({"kind": "dealt", "what": "bonus", "item": name, "to": str(space)})
