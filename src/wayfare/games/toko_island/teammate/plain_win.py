"""The chance of collecting every card, trophy or no, and its part in a forecast."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.toko_island import legality, missions, turn
from wayfare.games.toko_island.actions import MOVE_ON
from wayfare.games.toko_island.components import Components
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.teammate import forecast
from wayfare.games.toko_island.teammate.forecast import POINTS_WEIGHT, Forecast
from wayfare.games.toko_island.teammate.reach import trophy_is_gone
from wayfare.games.toko_island.teammate.reading import Reader
from wayfare.games.toko_island.terms import COMPLETED, EXTRA, LAMARCK, OVER, PILE

# A network may give a trophy that is gone odds of up to this, which would outweigh the win.
DOUBTED_ODDS: Final = 0.25
# Below these odds of a trophy a win starts to count. At none, it is worth two points of those odds.
SLIM_ODDS: Final = 0.05
WIN_WEIGHT: Final = 0.02
# Points give way by this share, or a crew would risk the win for points that earn nothing.
POINTS_DROPPED: Final = 0.9


class PlainWin:
    """Lamarck's trophy asks only for the cards, so his network forecasts any mission's win."""

    def __init__(self, parts: Components) -> None:
        self.network = forecast.shipped_network(LAMARCK)
        self.reader = Reader(parts, for_points=False)

    def amend(self, foreseen: Forecast, state: TokoState) -> None:
        """`state` is over, or is one that a network speaks for."""
        outlook = self.reader.outlook
        easy = 0.0
        if state.phase != OVER:
            if 0.0 < foreseen.trophy < DOUBTED_ODDS and trophy_is_gone(state, outlook):
                foreseen.trophy = foreseen.legendary = 0.0
            else:
                easy = outlook.easy_odds(state)
        if easy == 0.0 and foreseen.trophy >= SLIM_ODDS:
            return
        win = self._odds(state)
        if easy > 0.0:
            # Herschel's network never met a board on which any win might do.
            foreseen.trophy += easy * (win - foreseen.trophy)
            foreseen.legendary = min(foreseen.legendary, foreseen.trophy)
        share = max(0.0, 1.0 - foreseen.trophy / SLIM_ODDS)
        dropped = POINTS_DROPPED * POINTS_WEIGHT * min(1.0, foreseen.points)
        foreseen.consolation = share * (WIN_WEIGHT * win - dropped)

    def _odds(self, state: TokoState) -> float:
        for slot in range(i64(PILE), EXTRA + 1):
            if state.phase != OVER and legality.may_move_on(state, slot):
                state = state.clone()
                turn.step(state, MOVE_ON + slot)
        if state.phase == OVER:
            return 1.0 if missions.result(state) >= COMPLETED else 0.0
        return forecast.judge(state, self.reader, self.network).trophy
