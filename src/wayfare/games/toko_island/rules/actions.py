"""The verbs, and the action table of one set-up."""

from typing import Final

from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.components.terms import SLOTS, TOOLS, TREASURES
from wayfare.kit.actions import ActionTable
from wayfare.kit.types import NONE

STOP: Final = 0
MOVE_ON: Final = 1
SERVE_CARD: Final = 2
CHOOSE_TOOL: Final = 3
CHOOSE_WITH_SPECIAL: Final = 4
TURN_TOKEN: Final = 5
COUNT_TOKEN: Final = 6
PLACE_TOKEN: Final = 7
DEAL_TOOL: Final = 8
DRAW_CARD: Final = 9
GIVE_FACE: Final = 10


def fill(actions: ActionTable, components: Components) -> None:
    places = [f"{components.recess_id(token)} {token.layer}" for token in components.tokens]
    spaces = [f"{space.row} {space.column}" for space in components.spaces]
    actions.add(STOP, "stop")
    actions.add_each(MOVE_ON, "move-on", SLOTS)
    actions.add_each(SERVE_CARD, "serve", SLOTS)
    # These two have the special token that is used as their detail.
    names = [f"tool {TOOLS[tool.zone]} {tool.actions}" for tool in components.tools]
    for number, name in enumerate(names):
        actions.add(CHOOSE_TOOL, name, number, NONE)
    for number, name in enumerate(names):
        actions.add(CHOOSE_WITH_SPECIAL, f"{name} special", number, components.special)
    actions.add_each(TURN_TOKEN, "turn", [recess.id for recess in components.recesses])
    actions.add_each(COUNT_TOKEN, "count", places)
    actions.add_each(PLACE_TOKEN, "place", spaces)
    actions.start_draws()
    actions.add_each(DEAL_TOOL, "deal", TOOLS)
    actions.add_each(DRAW_CARD, "draw", [card.id for card in components.cards])
    actions.add_each(GIVE_FACE, "face", TREASURES)
