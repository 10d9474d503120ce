"""The printed parts that a screen draws once."""

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.view import schema
from wayfare.games.toko_island.view.view import card_view, goal_view


def build_board(components: Components) -> schema.TokoBoard:
    file, mission = components.file, terms.MISSIONS[components.mission]
    return {
        "mission": mission,
        "level": terms.LEVELS[components.level],
        "goal": goal_view(components, mission),
        "goals": {other: goal_view(components, other) for other in terms.MISSIONS},
        "recesses": [
            {"id": recess.id, "zone": recess.zone, "layers": list(recess.layers)}
            for recess in file.island.recesses
        ],
        "bays": [{"actions": bay.actions, "slots": bay.slots} for bay in file.ship.bays],
        "tool_zones": dict(zip(terms.TOOLS, terms.ZONES, strict=True)),
        "cards": [card_view(card) for card in components.cards],
        "side": "b" if components.mission == terms.HERSCHEL else "a",
        "side_a": [_column(components, treasure) for treasure in terms.TREASURES],
        "side_b": {
            "grid": [list(row) for row in file.side_b.grid],
            "row_points": list(file.side_b.row_points),
            "column_points": list(file.side_b.column_points),
        },
        "kablik_points": dict(zip(terms.SIZES, components.size_points, strict=True)),
    }


def _column(components: Components, treasure: terms.TokoTreasure) -> schema.TokoColumn:
    count = components.file.treasures.count
    sizes = [size for size in reversed(terms.SIZES) for _ in range(count(treasure, size))]
    return {"treasure": treasure, "sizes": sizes}
