"""The printed parts that a screen draws once."""

from typing import get_args

from wayfare.games.tokaido.components.loaded import Components
from wayfare.games.tokaido.components.schema import CrossroadsTables
from wayfare.games.tokaido.components.terms import StopName
from wayfare.games.tokaido.view.schema import TokaidoBoard, TokaidoCrossroads
from wayfare.kit.types import NONE


def build_board(components: Components) -> TokaidoBoard:
    file, panoramas = components.file, components.file.panoramas.ids()
    spaces = components.road[::-1] if components.backwards else components.road
    return {
        "spaces": [
            {
                "stop": get_args(StopName)[space.stop],
                "panorama": None if space.panorama == NONE else panoramas[space.panorama],
                "double": file.road.is_double(space.number),
                "slots": space.slots,
            }
            for space in spaces
        ],
        "start": components.road[0].number,
        "end": components.road[-1].number,
        "panoramas": {card.id: card.parts for card in file.panoramas.cards},
        "meals": {card.id: {"cost": card.cost, "copies": card.copies} for card in file.meals.cards},
        "souvenirs": {
            card.id: {"kind": card.kind, "cost": card.cost} for card in file.souvenirs.cards
        },
        "springs": {card.id: card.points for card in file.springs.cards},
        "encounters": {
            card.id: {"gives": card.gives, "amount": card.amount, "panorama": card.panorama}
            for card in file.encounters.cards
        },
        "travelers": {
            card.id: {"coins": card.coins, "power": card.power} for card in components.tiles
        },
        "menu_size": components.menu_size,
        "initiation_coins": None if components.has_travelers else components.initiation_coins,
        "farm_coins": components.farm_coins,
        "meal_points": components.meal_points,
        "achievement_points": components.achievement_points,
        "set_points": list(components.set_points),
        "temple_points": list(components.temple_points),
        "crossroads": _crossroads(components.crossroads.tables)
        if components.has_crossroads
        else None,
    }


def _crossroads(tables: CrossroadsTables) -> TokaidoCrossroads:
    figures = tables.figures.model_dump()
    return {
        "cherry_trees": figures["cherry_tree"],
        "bathhouses": figures["bathhouse"],
        "gaming_room": figures["gaming_room"],
        "inn_gamble": figures["inn_gamble"],
        "die": figures["die"],
        "legends": {
            card.id: {"cost": card.cost, "scores": card.scores, "points": card.points}
            for card in tables.legends.cards
        },
        "amulet_cost": tables.amulets.cost,
        "amulets": list(tables.amulets.cards),
        "calligraphy_cost": tables.calligraphy.cost,
        "calligraphy": {card.id: dict(card.points) for card in tables.calligraphy.cards},
    }
