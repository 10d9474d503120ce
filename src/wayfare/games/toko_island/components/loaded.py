"""The components of one set-up, as the rules read them."""

from collections.abc import Mapping

from mypy_extensions import i64

from wayfare.games.toko_island.components import printed, terms
from wayfare.games.toko_island.components.printed import Line, Recess, Token, Tool, TreasureCard
from wayfare.games.toko_island.components.schema import TokoFile
from wayfare.games.toko_island.components.terms import SIZES, TREASURES, ZONE_COUNT, ZONES
from wayfare.kit import sets
from wayfare.kit.types import NONE


class Components:
    def __init__(self, file: TokoFile, options: Mapping[str, object]) -> None:
        self.file = file
        self.mission: terms.Mission = terms.MISSIONS.index(options["mission"])
        self.level: terms.Level = terms.LEVELS.index(options["level"])
        token = options["token"]
        self.special: terms.Special = NONE if token is None else terms.SPECIALS.index(token)
        self.memory_aid = bool(options["memory_aid"])

        self.recesses = [
            Recess(number, one.id, ZONES.index(one.zone), [SIZES.index(s) for s in one.layers])
            for number, one in enumerate(file.island.recesses)
        ]
        self.zone_recesses = [
            [recess for recess in self.recesses if recess.zone == zone]
            for zone in range(ZONE_COUNT)
        ]
        # By place, and then each recess's top one, as they lie at the start.
        self.tokens = _tokens(self.recesses)
        self.tops: list[Token | None] = [token for token in self.tokens if token.layer == 1]
        # By size, then treasure.
        self.token_counts: list[list[i64]] = [
            [file.treasures.count(treasure, size) for treasure in TREASURES] for size in SIZES
        ]

        self.tool_counts: list[i64] = file.tools.counts()
        self.tools: list[Tool] = []
        # By tool, how many slots its bay has.
        self.bay_slots: list[i64] = []
        # For each slot of the ship, what a rake, a shovel and a pickaxe would be there.
        self.ship_slots: list[list[Tool]] = []
        for bay in file.ship.bays:
            kinds = [Tool(len(self.tools) + zone, zone, bay.actions) for zone in range(ZONE_COUNT)]
            self.tools += kinds
            self.bay_slots += [bay.slots] * ZONE_COUNT
            self.ship_slots += [kinds] * bay.slots

        mission = terms.MISSIONS[self.mission]
        self.cards: list[TreasureCard] = []
        for card in file.deck.of(mission, terms.LEVELS[self.level]):
            shown = sets.set_of([TREASURES.index(treasure) for treasure in card.treasures])
            self.cards.append(TreasureCard(len(self.cards), card.id, shown, shown))
        self.trophy: i64 = file.missions.goal(mission).trophy
        self.legendary: i64 = file.missions.goal(mission).legendary
        self.size_points: list[i64] = file.missions.kablik_points.by_size()

        side, width = file.side_b, len(file.side_b.column_points)
        self.spaces = [
            printed.Space(number, number // width + 1, number % width + 1, SIZES.index(size))
            for number, size in enumerate(side.sizes())
        ]
        self.size_spaces: list[terms.Spaces] = [
            sets.set_of([space.number for space in self.spaces if space.size == size])
            for size in range(len(SIZES))
        ]
        self.rows = [Line(sets.set_of(spaces), points) for spaces, points in side.rows()]
        self.columns = [Line(sets.set_of(spaces), points) for spaces, points in side.columns()]

    def recess_id(self, token: Token) -> str:
        return self.recesses[token.recess].id


def _tokens(recesses: list[Recess]) -> list[Token]:
    tokens: list[Token] = []
    for recess in recesses:
        top = len(tokens)
        token: Token | None = None
        for depth in reversed(range(len(recess.sizes))):
            token = Token(top + depth, recess.number, depth + 1, recess.sizes[depth], NONE, token)
            tokens.insert(top, token)
    return tokens
