"""Crossroads' components, as the rules read them."""

from typing import get_args

from mypy_extensions import i64

from wayfare.games.tokaido.components import printed, terms
from wayfare.games.tokaido.components.printed import Ware
from wayfare.games.tokaido.components.schema import CrossroadsTables
from wayfare.kit.sets import set_of


class Crossroads:
    def __init__(self, tables: CrossroadsTables) -> None:
        self.tables = tables
        figures = tables.figures
        self.cherry_trees: i64 = figures.cherry_tree.copies
        self.cherry_points: i64 = figures.cherry_tree.points
        self.cherry_coins: i64 = figures.cherry_tree.coins
        self.bathhouses: i64 = figures.bathhouse.copies
        self.bathhouse_cost: i64 = figures.bathhouse.cost
        self.bathhouse_points: i64 = figures.bathhouse.points
        self.die = figures.die
        self.gaming_room = printed.Wager(figures.gaming_room.stake, figures.gaming_room.payout)
        self.inn_gamble = printed.Wager(figures.inn_gamble.stake, figures.inn_gamble.payout)

        scorings = get_args(terms.LegendScoringName)
        legends, scrolls = tables.legends.cards, tables.calligraphy.cards
        self.legends = [
            printed.LegendCard(card.id, scorings.index(card.scores), card.points)
            for card in legends
        ]
        self.calligraphy = [
            printed.CalligraphyCard(card.id, [card.points.get(name, 0) for name in terms.MEASURES])
            for card in scrolls
        ]
        self.amulets = [printed.Face(name) for name in terms.AMULETS]
        self.amulet_stack = set_of([terms.AMULETS.index(name) for name in tables.amulets.cards])
        self.amulet_cost: i64 = tables.amulets.cost
        self.calligraphy_cost: i64 = tables.calligraphy.cost
        # All that `take` can name.
        self.wares = [Ware(card.id, terms.LEGEND, at, card.cost) for at, card in enumerate(legends)]
        for at, face in enumerate(self.amulets):
            self.wares.append(Ware(face.id, terms.AMULET, at, self.amulet_cost))
        for at, card in enumerate(scrolls):
            self.wares.append(Ware(card.id, terms.CALLIGRAPHY, at, self.calligraphy_cost))
