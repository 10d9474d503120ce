"""Alfred's printed parts, as a screen draws them."""

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.alfred import AlfredParts
from wayfare.games.darwins_journey.components.effects import Effects
from wayfare.games.darwins_journey.rules.alfred.turns import option_data
from wayfare.games.darwins_journey.rules.event_types import DarwinEffect
from wayfare.games.darwins_journey.rules.events import printed_effects
from wayfare.games.darwins_journey.view.schema.board import DarwinAlfredBoard


def _lists(rewards: list[Effects]) -> list[list[DarwinEffect]]:
    return [printed_effects(reward) for reward in rewards]


def alfred_board(parts: AlfredParts) -> DarwinAlfredBoard:
    return {
        "level": parts.level,
        "cards": {
            name: [option_data(option) for option in card]
            for name, card in zip(parts.card_names, parts.cards, strict=True)
        },
        "rows": [
            {"lead": terms.COLOUR_NAMES[lead], "bracket": bracket}
            for lead, bracket in zip(parts.leads, parts.brackets, strict=True)
        ],
        "row_size": len(parts.seal_rewards[0]),
        "seal_rewards": _lists(parts.seal_rewards[0]),
        "bonus_spaces": parts.bonus_spaces,
        "card_spaces": list(parts.card_spaces),
        "bonus_cards": dict(zip(parts.bonus_names, map(_lists, parts.bonus_cards), strict=True)),
        "lap_points": parts.lap_points,
        "goal_rate": parts.goal_rate,
        "max_coins": parts.max_coins,
        "knowledge_coins": parts.knowledge_coins,
        "seal_price": parts.seal_price,
        "most_of_a_colour": parts.most_of_a_colour,
        "rest": printed_effects(parts.rest),
        "special": printed_effects(parts.special),
        "objective": printed_effects(parts.objective),
        "stacks": _lists(parts.stack_rewards),
        "tents": _lists(parts.tent_rewards),
    }
