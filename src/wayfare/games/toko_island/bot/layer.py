"""The hidden layer of a value network, in whole numbers.

Each feature adds its row of weights to the hidden units. Four units share a machine word, so a row
is eight additions, and compiled and plain Python agree to the last bit.
"""

from typing import Final

from mypy_extensions import i64

from wayfare.games.toko_island.bot.feature_sinks import FeatureSink

UNITS: Final = 32
UNITS_A_WORD: Final = 4
UNIT_BITS: Final = 15
UNIT_MASK: Final = (1 << UNIT_BITS) - 1
# A unit's bits hold its sum plus this, so that they are never negative.
UNIT_ZERO: Final = 1 << (UNIT_BITS - 1)


def _word(weights: list[int], index: int) -> i64:
    word: i64 = 0
    for unit in range(UNITS_A_WORD):
        weight: i64 = weights[index * UNITS_A_WORD + unit]
        word += weight * (1 << (UNIT_BITS * unit))
    return word


class Row:
    def __init__(self, weights: list[int]) -> None:
        self.w0 = _word(weights, 0)
        self.w1 = _word(weights, 1)
        self.w2 = _word(weights, 2)
        self.w3 = _word(weights, 3)
        self.w4 = _word(weights, 4)
        self.w5 = _word(weights, 5)
        self.w6 = _word(weights, 6)
        self.w7 = _word(weights, 7)


def bias_row(weights: list[int]) -> Row:
    return Row([weight + UNIT_ZERO for weight in weights])


class HiddenLayer(FeatureSink):
    """Sums the active features' rows. A game's own subclass turns the units into a value."""

    def __init__(self, rows: list[Row], bias: Row) -> None:
        self.rows = rows
        self.w0, self.w1, self.w2, self.w3 = bias.w0, bias.w1, bias.w2, bias.w3
        self.w4, self.w5, self.w6, self.w7 = bias.w4, bias.w5, bias.w6, bias.w7

    def activate(self, feature: i64) -> None:
        row = self.rows[feature]
        self.w0 += row.w0
        self.w1 += row.w1
        self.w2 += row.w2
        self.w3 += row.w3
        self.w4 += row.w4
        self.w5 += row.w5
        self.w6 += row.w6
        self.w7 += row.w7

    def weigh(self, unit: i64, activation: i64) -> None:
        raise NotImplementedError

    def forward(self) -> None:
        """Calls `weigh` for each unit whose sum is above zero."""
        self._forward_word(self.w0, 0)
        self._forward_word(self.w1, 1)
        self._forward_word(self.w2, 2)
        self._forward_word(self.w3, 3)
        self._forward_word(self.w4, 4)
        self._forward_word(self.w5, 5)
        self._forward_word(self.w6, 6)
        self._forward_word(self.w7, 7)

    def _forward_word(self, word: i64, index: i64) -> None:
        for unit in range(i64(UNITS_A_WORD)):
            activation = (word & UNIT_MASK) - UNIT_ZERO
            if activation > 0:
                self.weigh(index * UNITS_A_WORD + unit, activation)
            word >>= UNIT_BITS
