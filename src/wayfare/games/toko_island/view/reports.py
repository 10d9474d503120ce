"""What the lab asks of a position: a count of its pieces, and what each seat played with."""

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.rules import digging
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit.types import NONE


def pieces(position: Position) -> dict[str, int]:
    live = [card for card in position.live if card is not None]
    tools_off_ship = len(position.dealt) - int(position.tools_left) + sum(position.undealt)
    counts = {
        "cards": len(position.deck + live + position.collected),
        "tools": sum(position.stock) + tools_off_ship,
    }
    tokens = digging.tokens_on_island(position) + digging.tokens_taken(position)
    for size, size_name in enumerate(terms.SIZES):
        faces = [token.face for token in tokens if token.size == size]
        for treasure, name in enumerate(terms.TREASURES):
            counts[f"{size_name} {name}"] = position.unseen[size][treasure] + faces.count(treasure)
    return counts


def traits(position: Position) -> list[list[tuple[str, str]]]:
    components = position.components
    deck = f"{terms.MISSIONS[components.mission]} {terms.LEVELS[components.level]}"
    token = "none" if components.special == NONE else terms.SPECIALS[components.special]
    return [[("deck", deck), ("token", token)] for _ in range(position.game.players)]
