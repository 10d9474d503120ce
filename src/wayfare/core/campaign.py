"""The rules of a trophy book that a crew fills over many games."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from wayfare.core.info import OptionValue
from wayfare.core.state import State


@dataclass(frozen=True)
class Trophy:
    """A `box` trophy was won on cardboard."""

    id: str
    shiny: bool
    aided: bool
    box: bool = False


class Campaign(Protocol):
    """`held` is always the ids of the trophies in the crew's book."""

    def trophy_ids(self) -> list[str]:
        """Every place in the book, in reading order."""

    def award(self, state: State) -> Trophy | None:
        """The trophy that this finished game earns."""

    def unlocked(self, held: Collection[str]) -> list[str]:
        """The rewards that these trophies have earned."""

    def check_options(self, options: Mapping[str, OptionValue], held: Collection[str]) -> None:
        """Raises `OptionError` for a set-up that uses a reward not yet earned."""

    def next_options(
        self, options: Mapping[str, OptionValue], held: Collection[str], earned: Sequence[str] = ()
    ) -> dict[str, OptionValue] | None:
        """The set-up to offer after a game with `options`; None when the book is full.

        It takes along a reward that the game has just `earned`.
        """
