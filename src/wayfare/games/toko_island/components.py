"""One set-up's components, as the flat tables that the rules read.

A *cell* is one layer of one recess. A recess's cells are consecutive, from the top down.
A *stack* is the tools of one type in one bay, which are interchangeable.
"""

from mypy_extensions import i64

from wayfare.games.toko_island.component_file import TokoFile
from wayfare.games.toko_island.terms import (
    LEVELS,
    MISSIONS,
    SIZES,
    TREASURES,
    ZONE_COUNT,
    ZONES,
)
from wayfare.kit import sets


class Components:
    def __init__(self, file: TokoFile, mission: i64, level: i64, special: i64) -> None:
        self.file = file
        self.mission = mission
        self.level = level
        self.special = special

        recesses = file.island.recesses
        self.recess_ids = [recess.id for recess in recesses]
        self.recess_zone = [ZONES.index(recess.zone) for recess in recesses]
        self.zone_recesses = [
            [number for number, recess in enumerate(recesses) if recess.zone == zone]
            for zone in ZONES
        ]
        self.cell_size = [SIZES.index(size) for recess in recesses for size in recess.layers]
        self.cell_recess = [number for number, recess in enumerate(recesses) for _ in recess.layers]
        self.first_cell = [self.cell_recess.index(number) for number in range(len(recesses))]
        self.end_cell = [*self.first_cell[1:], len(self.cell_recess)]
        # By size, then treasure.
        self.token_counts = [
            file.treasures.count(treasure, size) for size in SIZES for treasure in TREASURES
        ]

        bays = file.ship.bays
        self.tool_counts = file.tools.counts()
        self.slot_bay = [number for number, bay in enumerate(bays) for _ in range(bay.slots)]
        self.stack_tool = [tool for _ in bays for tool in range(ZONE_COUNT)]
        self.stack_actions = [bay.actions for bay in bays for _ in range(ZONE_COUNT)]

        cards = file.deck.of(MISSIONS[mission], LEVELS[level])
        self.card_count: i64 = len(cards)
        self.cards = list(range(len(cards)))
        self.card_ids = [card.id for card in cards]
        self.card_treasures: list[int] = [
            sets.set_of([TREASURES.index(treasure) for treasure in card.treasures])
            for card in cards
        ]

        goal = file.missions.goal(MISSIONS[mission])
        self.trophy: i64 = goal.trophy
        self.legendary: i64 = goal.legendary
        self.size_points = file.missions.kablik_points.by_size()

        self.rows: i64 = len(file.side_b.row_points)
        self.columns: i64 = len(file.side_b.column_points)
        self.space_size = [SIZES.index(size) for size in file.side_b.sizes()]
        self.size_spaces: list[int] = [
            sets.set_of([space for space, fits in enumerate(self.space_size) if fits == size])
            for size in range(len(SIZES))
        ]
        # Rows, then columns.
        self.line_spaces: list[int] = [sets.set_of(spaces) for spaces, _ in file.side_b.lines()]
        self.line_points = [points for _, points in file.side_b.lines()]

    def recess_id(self, cell: i64) -> str:
        return self.recess_ids[self.cell_recess[cell]]

    def layer(self, cell: i64) -> i64:
        """Counted from 1 at the top."""
        return cell - self.first_cell[self.cell_recess[cell]] + 1
