"""Names for the kinds of integer that every game has. Each compiles to a machine word."""

from typing import Final, TypeAlias

from mypy_extensions import i64

Seat: TypeAlias = i64
# A row of the action table: a seat's action, or a draw.
Action: TypeAlias = i64
# A kind of action, such as moving or buying.
Verb: TypeAlias = i64
# A card's face, as its place in the list of its deck's faces.
Card: TypeAlias = i64
# Numbers below `sets.MAX_MEMBERS`, with one bit each. Use it through the functions of `sets`.
BitSet: TypeAlias = i64

# No seat, card or space, where `None` would box the integer.
NONE: Final = -1
