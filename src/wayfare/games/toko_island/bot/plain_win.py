"""The chance of collecting every card, trophy or no, and its part in a forecast."""

from typing import Final

from wayfare.games.toko_island.bot.features import FeatureExtractor
from wayfare.games.toko_island.bot.network import POINTS_WEIGHT, Forecast, shipped_network
from wayfare.games.toko_island.bot.reach import trophy_is_gone
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.components.terms import COMPLETED, LAMARCK, SLOT_COUNT
from wayfare.games.toko_island.rules import actions as verbs
from wayfare.games.toko_island.rules import flow, scoring, treasure_cards
from wayfare.games.toko_island.rules.position import OVER, Position

# A network may give a trophy that is gone odds of up to this, which would outweigh the win.
DOUBTED_ODDS: Final = 0.25
# Below these odds of a trophy a win starts to count. At none, it is worth two points of those odds.
SLIM_ODDS: Final = 0.05
WIN_WEIGHT: Final = 0.02
# Points give way by this share, or a crew would risk the win for points that earn nothing.
POINTS_DROPPED: Final = 0.9


class PlainWin:
    """Lamarck's trophy asks only for the cards, so his network forecasts any mission's win."""

    def __init__(self, components: Components) -> None:
        self.network = shipped_network(LAMARCK)
        self.extractor = FeatureExtractor(components, for_points=False)

    def amend(self, value: Forecast, position: Position) -> None:
        """`position` is over, or is one that a network evaluates."""
        trophy_odds = self.extractor.trophy_odds
        easy = 0.0
        if position.phase != OVER:
            if 0.0 < value.trophy < DOUBTED_ODDS and trophy_is_gone(position, trophy_odds):
                value.trophy = value.legendary = 0.0
            else:
                easy = trophy_odds.easy_odds(position)
        if easy == 0.0 and value.trophy >= SLIM_ODDS:
            return
        win = self._odds(position)
        if easy > 0.0:
            # Herschel's network never met a board on which any win might do.
            value.trophy += easy * (win - value.trophy)
            value.legendary = min(value.legendary, value.trophy)
        share = max(0.0, 1.0 - value.trophy / SLIM_ODDS)
        dropped = POINTS_DROPPED * POINTS_WEIGHT * min(1.0, value.points)
        value.consolation = share * (WIN_WEIGHT * win - dropped)

    def _odds(self, position: Position) -> float:
        for slot in range(SLOT_COUNT):
            if position.phase != OVER and treasure_cards.has_find(position, slot):
                position = position.clone()
                flow.step(position, position.action(verbs.MOVE_ON, slot))
        if position.phase == OVER:
            return 1.0 if scoring.result(position) >= COMPLETED else 0.0
        return self.network.evaluate(position, self.extractor).trophy
