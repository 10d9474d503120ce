"""How a game is set up: its seats, options and components, and the names of its actions."""

import operator
from collections.abc import Mapping, Sequence
from typing import ClassVar, SupportsIndex

from mypy_extensions import i64, mypyc_attr

from wayfare.core.errors import IllegalAction, OptionError
from wayfare.core.events import Json
from wayfare.core.info import GameInfo, OptionValue


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Setup:
    """The part of a `Game` that its states rely on.

    `components` is the text of a custom component file, or None for the standard set.
    """

    info: ClassVar[GameInfo]

    def __init__(
        self,
        players: object = None,
        options: Mapping[str, object] | None = None,
        components: str | None = None,
    ) -> None:
        count, values = self.info.checked_setup(players, options or {})
        self.players: i64 = count
        self.options: dict[str, OptionValue] = values
        self.custom_components = components
        self.components_id = "standard"
        self.num_actions: i64 = 0
        self.action_names: list[str] = []
        self._actions_by_name: dict[str, int] = {}

    def name_actions(self, players: Sequence[str], chance: Sequence[str]) -> None:
        """Numbers the players' actions from 0, and the chance outcomes after them."""
        self.num_actions = len(players)
        self.action_names = [*players, *chance]
        self._actions_by_name = {name: action for action, name in enumerate(self.action_names)}

    def action_name(self, action: SupportsIndex) -> str:
        number = operator.index(action)
        if not 0 <= number < len(self.action_names):
            raise IllegalAction(f"{self.info.title} has no action number {number}.")
        return self.action_names[number]

    def parse_action(self, name: str) -> int:
        action = self._actions_by_name.get(name)
        if action is None:
            raise IllegalAction(f"{self.info.title} has no action named {name[:80]!r}.")
        return action

    def check_seat(self, seat: i64) -> None:
        if not 0 <= seat < self.players:
            raise OptionError(f"This game has seats 0 to {self.players - 1}, not {seat}.")

    def board(self) -> Json:
        """The printed parts that a screen draws once: maps, cards, prices."""
        return {}
